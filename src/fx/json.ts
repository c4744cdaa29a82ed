export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that a user named, without reaching inherited ones such as `constructor`. */
export function own<T>(object: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

export function entriesOf(value: unknown): [string, unknown][] {
  return isObject(value) ? Object.entries(value) : [];
}

export function byKey(a: readonly [string, unknown], b: readonly [string, unknown]): number {
  return a[0] < b[0] ? -1 : a[0] > b[0] ? 1 : 0;
}

export function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** JSON with every object's keys sorted, so that equal data gives equal text. */
export function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(byKey)) : part,
  );
}

/** Whether two values hold the same data. Does no more work than `stored` is large. */
export function sameJson(stored: unknown, fresh: unknown): boolean {
  if (typeof stored !== 'object' || typeof fresh !== 'object' || !stored || !fresh) return stored === fresh;
  const entries = Object.entries(stored);
  if (Array.isArray(stored) !== Array.isArray(fresh) || entries.length !== Object.keys(fresh).length)
    return false;
  return entries.every(([key, part]) => sameJson(part, own(fresh as JsonObject, key)));
}

/** `String` that is safe on any JSON: an object can have a `toString` key of its own. */
export function wordOf(value: unknown): string {
  return typeof value === 'string' ? value : show(value);
}

export const MAX_NESTING = 64;

/** The keys that lead to something nested deeper than `limit`. Never looks further, so cycles are safe. */
export function findTooDeep(value: unknown, limit: number = MAX_NESTING): string[] | undefined {
  if (typeof value !== 'object' || value === null) return undefined;
  if (limit === 0) return [];
  for (const [key, part] of Object.entries(value)) {
    const rest = findTooDeep(part, limit - 1);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

export function joinPath(path: string, key: string | number): string {
  return path === '' ? String(key) : `${path}.${key}`;
}

/** A short picture of a value, for messages. */
export function show(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (value === undefined || value === null) return 'nothing';
  if (typeof value !== 'string') return String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}
