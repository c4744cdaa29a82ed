import { isObject } from '../../fx/json';
import { fromBase64, toBase64 } from '../../game/base64';

/** Marks the two things that the library holds and JSON cannot: bytes, and numbers that are not finite. */
const MARK = '$backup';

const mapValues = (object: object, change: (value: unknown) => unknown): object =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

export function toPlain(value: unknown): unknown {
  if (typeof value === 'number' && !Number.isFinite(value)) return { [MARK]: 'number', value: String(value) };
  if (value instanceof ArrayBuffer) return { [MARK]: 'bytes', value: toBase64(new Uint8Array(value)) };
  if (Array.isArray(value)) return value.map(toPlain);
  if (!isObject(value)) return value;
  const plain = mapValues(value, toPlain);
  // An object that has the mark's key itself is wrapped, so that it is not taken for one.
  return Object.hasOwn(value, MARK) ? { [MARK]: 'object', value: plain } : plain;
}

/** Throws for a mark that is damaged. Version 1 wrote pictures as Blobs. */
export function fromPlain(plain: unknown): unknown {
  if (Array.isArray(plain)) return plain.map(fromPlain);
  if (!isObject(plain)) return plain;
  const { [MARK]: kind, value, type } = plain;
  if (kind === undefined) return mapValues(plain, fromPlain);
  if (kind === 'object') return mapValues(value as object, fromPlain);
  if (kind === 'number') return Number(value);
  if (kind === 'bytes') return fromBase64(value as string).buffer;
  if (kind === 'blob') return new Blob([fromBase64(value as string)], { type: type as string });
  throw new Error('Unknown kind of value');
}
