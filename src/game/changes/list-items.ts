import { isObject } from '../../fx/json';
import type { Draft } from '../draft';
import { getAt, pathOf } from '../edits/keys';
import { hashOf } from '../../fx/hash';
import { keysOf } from './leaves';

/*
 * A path names an item of a list by its position, which another item may take later. A fingerprint finds
 * the item again: its id, or else a hash of its words, so that tuning a number leaves it the same.
 */

function wordsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [];
}

const fingerprintOf = (item: unknown): string =>
  isObject(item) && typeof item.id === 'string' ? item.id : hashOf(wordsIn(item).sort());

/** One for each item of a list that `path` goes into, outermost first. */
export function fingerprintsAlong(draft: Draft, path: string): string[] {
  const keys = keysOf(path);
  return keys.slice(0, -1).flatMap((key, depth) => {
    const holder = getAt(draft, keys.slice(0, depth));
    return Array.isArray(holder) ? fingerprintOf(holder[Number(key)]) : [];
  });
}

/** Where `path` leads since its lists were edited. It `isSure` if the innermost item was recognised. */
export function followItems(
  draft: Draft,
  path: string,
  fingerprints: string[] = [],
): { path: string; isSure: boolean } {
  const keys = keysOf(path);
  const waiting = [...fingerprints];
  let isSure = true;
  for (let depth = 0; depth < keys.length && waiting.length > 0; depth++) {
    const holder = getAt(draft, keys.slice(0, depth));
    if (!Array.isArray(holder)) continue;
    const wanted = waiting.shift();
    const places = holder.flatMap((item, index) => (fingerprintOf(item) === wanted ? `${index}` : []));
    if (places.length === 1) keys[depth] = places[0];
    isSure = places.includes(keys[depth]);
  }
  return { path: pathOf(keys), isSure };
}
