import { isObject, own, type JsonObject } from '../../fx/json';
import type { Draft } from '../draft';

/** The way to one place in a draft. Joined with dots, it is the path that problems use. */
export type Keys = readonly (string | number)[];

/** Every edit gives a new draft, which shares all that it left alone with the old one. */
export type Edit = (draft: Draft) => Draft;

export const pathOf = (keys: Keys): string => keys.join('.');

export const isWithin = (path: string, outer: string): boolean => `${path}.`.startsWith(`${outer}.`);

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');

/** Ids are written as a list, or as one text with commas. */
export function asIds(value: unknown): string[] {
  const ids = typeof value === 'string' ? value.split(',').map((id) => id.trim()) : asList(value);
  return ids.filter((id): id is string => typeof id === 'string' && id !== '');
}

function partOf(value: unknown, key: string | number): unknown {
  if (Array.isArray(value)) return value[Number(key)];
  return isObject(value) ? own(value, String(key)) : undefined;
}

export const getAt = (root: unknown, keys: Keys): unknown => keys.reduce(partOf, root);

function withPart(root: unknown, keys: Keys, depth: number, value: unknown): unknown {
  if (depth === keys.length) return value;
  const key = keys[depth];
  const before = partOf(root, key);
  const after = withPart(before, keys, depth + 1, value);
  if (after === before) return root;
  if (typeof key === 'number' || (Array.isArray(root) && /^\d+$/.test(key))) {
    const list = [...asList(root)];
    list[Number(key)] = after ?? null;
    return list;
  }
  // A computed key makes an own property even of `__proto__`.
  const object = { ...asObject(root), [key]: after };
  if (after === undefined) delete object[key];
  return object;
}

/** Makes whatever is missing on the way. `undefined` removes a key, and leaves `null` in a list. */
export const setAt = <Root>(root: Root, keys: Keys, value: unknown): Root =>
  withPart(root, keys, 0, value) as Root;

export const updateAt = (draft: Draft, keys: Keys, change: (value: unknown) => unknown): Draft =>
  setAt(draft, keys, change(getAt(draft, keys)));

/** At the end of the list, unless `index` is given. */
export const insertAt = (draft: Draft, keys: Keys, item: unknown, index = Infinity): Draft =>
  updateAt(draft, keys, (list) => asList(list).toSpliced(index, 0, item));

/** Removes an item from its list, or an entry from its object. */
export function removeAt(draft: Draft, keys: Keys): Draft {
  const [holder, key] = [keys.slice(0, -1), keys[keys.length - 1]];
  if (typeof key !== 'number') return setAt(draft, keys, undefined);
  return updateAt(draft, holder, (list) => asList(list).toSpliced(key, 1));
}

/** Moves an item of a list, or an entry of an object, `by` places. */
export function moveAt(draft: Draft, keys: Keys, by: number): Draft {
  const key = keys[keys.length - 1];
  const moved = <Item>(items: Item[], from: number): Item[] =>
    items.toSpliced(from, 1).toSpliced(Math.max(0, from + by), 0, items[from]);
  return updateAt(draft, keys.slice(0, -1), (holder) => {
    if (typeof key === 'number') return moved(asList(holder), key);
    const object = asObject(holder);
    return Object.fromEntries(moved(Object.entries(object), Object.keys(object).indexOf(key)));
  });
}

/** Maps a list or an object, and gives the very same one back if nothing in it changed. */
export function mapParts(value: unknown, change: (part: unknown, key: string | number) => unknown): unknown {
  if (Array.isArray(value)) {
    const list = value.map((part, index) => change(part, index));
    return list.some((part, index) => part !== value[index]) ? list : value;
  }
  if (!isObject(value)) return value;
  const entries = Object.keys(value).map((key) => [key, change(value[key], key)] as const);
  return entries.some(([key, part]) => part !== value[key]) ? Object.fromEntries(entries) : value;
}
