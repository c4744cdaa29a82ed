import { isObject, own, type JsonObject } from '../../fx/json';
import { asObject } from './keys';

/** What changed between two JSON values, itself JSON. A list is replaced whole; a null part is a removed key. */
export type Patch = { set: unknown } | { parts: Part[]; order?: string[] };
type Part = [key: string, Patch | null];

/** Undefined when nothing changed. Quick on values that share their unchanged parts. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!isObject(before) || !isObject(after)) {
    const alike = Array.isArray(after) && JSON.stringify(before) === JSON.stringify(after);
    return alike ? undefined : { set: after };
  }
  const has = (object: JsonObject) => (key: string) => own(object, key) !== undefined;
  const [earlier, order] = [before, after].map((object) => Object.keys(object).filter(has(object)));
  const parts = [...new Set([...earlier, ...order])].flatMap((key): Part[] => {
    const part = has(after)(key) ? diff(own(before, key), after[key]) : null;
    return part === undefined ? [] : [[key, part]];
  });
  if (earlier.filter(has(after)).some((key, index) => key !== order[index])) return { parts, order };
  return parts.length > 0 ? { parts } : undefined;
}

/** On a value other than the one that the patch was made from, it changes what it names and keeps the rest. */
export function applyPatch<Value>(value: Value, patch: Patch | undefined): Value {
  if (!patch) return value;
  if ('set' in patch) return patch.set as Value;
  const entries = new Map(Object.entries(asObject(value)));
  for (const [key, part] of patch.parts) {
    if (part === null) entries.delete(key);
    else entries.set(key, applyPatch(entries.get(key), part));
  }
  const keys = new Set([...(patch.order ?? []).filter((key) => entries.has(key)), ...entries.keys()]);
  return Object.fromEntries([...keys].map((key) => [key, entries.get(key)])) as Value;
}
