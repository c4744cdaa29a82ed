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

/** Null within the limit. `subject` ends in its verb. */
export function refuseOver(limit: number, bytes: number, subject = 'The file is'): Refusal | null {
  if (bytes <= limit) return null;
  const size = Math.ceil((bytes / MEGABYTE) * 10) / 10;
  return refuse(`${subject} ${size} MB, over the limit of ${limit / MEGABYTE} MB.`);
}

/** Needs only the size, so that a huge file can be refused unread. */
export const refuseOversized = (bytes: number): Refusal | null => refuseOver(LIMITS.fileBytes, bytes);

/** The same for a game file, which may hold pictures too. */
export function refuseOversizedGame(bytes: number): Refusal | null {
  const refusal = refuseOver(LIMITS.fileBytes + LIMITS.pictureBytes, bytes);
  const [game, pictures] = [LIMITS.fileBytes / MEGABYTE, LIMITS.pictureBytes / MEGABYTE];
  return (
    refusal && refuse(`${refusal.message} That is ${game} MB for a game and ${pictures} MB for its pictures.`)
  );
}
