import { LIMITS } from '../game/limits';
import { placeOf } from './text';

/** Why a file cannot be read. `message` is whole, and includes the place when there is one. */
export interface Refusal {
  ok: false;
  message: string;
  line?: number;
  column?: number;
}

const MEGABYTE = 1024 * 1024;

export function refuse(message: string): Refusal {
  return { ok: false, message };
}

export function refuseAt(text: string, offset: number, cause: string): Refusal {
  const { line, column } = placeOf(text, offset);
  return { ok: false, message: `Line ${line}, column ${column}: ${cause}`, line, column };
}

/** Needs only the size, so that a huge file can be refused unread. */
export function refuseOversized(bytes: number): Refusal | null {
  if (bytes <= LIMITS.fileBytes) return null;
  const size = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  return refuse(`The file is ${size} MB, over the limit of ${LIMITS.fileBytes / MEGABYTE} MB.`);
}
