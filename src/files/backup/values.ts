import { isObject } from '../../fx/json';
import { fromBase64, toBase64 } from '../../game/base64';

/** Marks what JSON cannot hold. An object that has this key itself is wrapped, so that nothing is mistaken. */
const MARK = '$backup';

const ARRAYS = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

const mapValues = (object: object, change: (value: unknown) => unknown): object =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Turns what IndexedDB stores into plain JSON. */
export async function toPlain(root: unknown): Promise<unknown> {
  const reads: Promise<unknown>[] = [];
  const mark = (kind: string, value: unknown): object => ({ [MARK]: kind, value });

  function plain(value: unknown): unknown {
    if (typeof value === 'number' && !Number.isFinite(value)) return mark('number', String(value));
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof Blob) {
      const marked = { [MARK]: 'blob', type: value.type, value: '' };
      reads.push(value.arrayBuffer().then((bytes) => (marked.value = toBase64(new Uint8Array(bytes)))));
      return marked;
    }
    if (value instanceof Date) return mark('date', value.getTime());
    if (value instanceof Map) return mark('map', plain([...value]));
    if (value instanceof Set) return mark('set', plain([...value]));
    if (value instanceof ArrayBuffer) return mark('bytes', toBase64(new Uint8Array(value)));
    if (ArrayBuffer.isView(value)) {
      return mark(
        value.constructor.name,
        toBase64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)),
      );
    }
    return Object.hasOwn(value, MARK) ? mark('object', mapValues(value, plain)) : mapValues(value, plain);
  }

  const result = plain(root);
  await Promise.all(reads);
  return result;
}

/** Throws for a mark that is damaged. */
export function fromPlain(plain: unknown): unknown {
  if (Array.isArray(plain)) return plain.map(fromPlain);
  if (!isObject(plain)) return plain;
  if (!Object.hasOwn(plain, MARK)) return mapValues(plain, fromPlain);
  const { [MARK]: kind, value, type } = plain;
  const bytes = (): ArrayBuffer => fromBase64(value as string).buffer;
  switch (kind) {
    case 'number':
      return Number(value);
    case 'blob':
      return new Blob([bytes()], { type: type as string });
    case 'date':
      return new Date(value as number);
    case 'map':
      return new Map(fromPlain(value) as [unknown, unknown][]);
    case 'set':
      return new Set(fromPlain(value) as unknown[]);
    case 'bytes':
      return bytes();
    case 'object':
      return mapValues(value as object, fromPlain);
    default:
      if (!Object.hasOwn(ARRAYS, kind as string)) throw new Error('Unknown kind of value');
      return new ARRAYS[kind as keyof typeof ARRAYS](bytes());
  }
}
