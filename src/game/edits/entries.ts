import { idMistake, labelOf, type IdKind } from '../../fx/context';
import { withoutUndefined, type JsonObject } from '../../fx/json';
import type { Draft } from '../draft';
import { SECTIONS, type Section } from '../format/sections';
import { DELETED_NAMES, labelsOf, stemOf } from '../labels';
import {
  asList,
  asObject,
  asText,
  getAt,
  insertAt,
  isWithin,
  pathOf,
  removeAt,
  updateAt,
  type Keys,
} from './keys';
import { findUses, mentionedIds } from './references';

export interface Entry {
  id: string;
  label: string;
  keys: Keys;
  value: JsonObject;
}

/** The section that holds this place, if one does. */
export const sectionAt = (keys: Keys): Section | undefined =>
  Object.values<Section>(SECTIONS).find((section) => section.keys.every((key, depth) => keys[depth] === key));

/** An attribute exists once a card has it, with an entry of its own or without. */
function attributesIn(draft: Draft): Entry[] {
  return [...labelsOf(draft).attribute.keys()].map((id) => {
    const keys = [...SECTIONS.attributes.keys, id];
    const value = asObject(getAt(draft, keys));
    return { id, label: labelOf(id, value), keys, value };
  });
}

export function entriesIn(draft: Draft, section: Section): Entry[] {
  if (section === SECTIONS.attributes) return attributesIn(draft);
  const holder = getAt(draft, section.keys);
  const pairs: [string | number, unknown][] = section.ordered
    ? [...asList(holder).entries()]
    : Object.entries(asObject(holder));
  return pairs.map(([key, entry]) => {
    const value = asObject(entry);
    const id = typeof key === 'string' ? key : asText(value.id);
    return { id, label: labelOf(id, value), keys: [...section.keys, key], value };
  });
}

/** An id for something named `name`, which `isTaken` does not refuse. */
export function freeId(name: string, noun: string, isTaken: (id: string) => boolean): string {
  const word = stemOf(name) || stemOf(noun);
  // An object puts keys that are whole numbers first, which would upset the designer's order.
  const stem = /^\d+$/.test(word) ? `${stemOf(noun)}_${word}` : word;
  let id = stem;
  for (let number = 2; isTaken(id) || idMistake(id); number++) id = `${stem}_${number}`;
  return id;
}

/** Types, keywords and tags share one set of ids, since all three are tags. */
export function takenIn(draft: Draft, section: Section): (id: string) => boolean {
  const tagLike: Section[] = [SECTIONS.card_types, SECTIONS.keywords, SECTIONS.tags];
  const rivals = tagLike.includes(section) ? tagLike : [section];
  const ids = new Set(rivals.flatMap((rival) => entriesIn(draft, rival).map(({ id }) => id)));
  return (id) => ids.has(id);
}

/** Something made again under the name of a deleted one takes its id, and so mends the rules that need it. */
export function freeIdIn(draft: Draft, section: Section, name: string): string {
  const isTaken = takenIn(draft, section);
  const deleted = asObject(section.kind && getAt(draft, [DELETED_NAMES, section.kind]));
  const revived = Object.keys(deleted).find((id) => deleted[id] === name && !isTaken(id) && !idMistake(id));
  return revived ?? freeId(name, section.noun, isTaken);
}

/** Notes the labels of deleted things, for messages to name them by. `undefined` forgets one. */
function withDeletedNames(draft: Draft, kind: IdKind, names: Record<string, string | undefined>): Draft {
  const unlessEmpty = (object: unknown): unknown =>
    Object.keys(asObject(object)).length > 0 ? object : undefined;
  const noted = updateAt(draft, [DELETED_NAMES, kind], (known) =>
    unlessEmpty(withoutUndefined({ ...asObject(known), ...names })),
  );
  return noted === draft ? draft : updateAt(noted, [DELETED_NAMES], unlessEmpty);
}

/** At the end of its section, or else at `index`. */
export function addEntry(
  draft: Draft,
  section: Section,
  id: string,
  entry: JsonObject,
  index = Infinity,
): Draft {
  const revived = section.kind ? withDeletedNames(draft, section.kind, { [id]: undefined }) : draft;
  if (section.ordered) return insertAt(revived, section.keys, { ...entry, id }, index);
  return updateAt(revived, section.keys, (holder) =>
    Object.fromEntries(Object.entries(asObject(holder)).toSpliced(index, 0, [id, entry])),
  );
}

/** The copy follows the original. */
export function duplicateEntry(
  draft: Draft,
  section: Section,
  { id, label, value }: Entry,
  copyId: string,
): Draft {
  const index = entriesIn(draft, section).findIndex((entry) => entry.id === id);
  // A sheet's next import must not take the copy for the original's row.
  const { from_sheet, ...copied } = value;
  return addEntry(draft, section, copyId, { ...copied, label: `${label} copy` }, index + 1);
}

/** The places outside the entries that mention any of them. */
export function usesOf(draft: Draft, { kind }: Section, entries: readonly Entry[]): Keys[] {
  if (!kind) return [];
  const homes = entries.map(({ keys }) => pathOf(keys));
  return findUses(draft, kind, new Set(entries.map(({ id }) => id))).filter(
    (keys) => !homes.some((home) => isWithin(pathOf(keys), home)),
  );
}

/**
 * Deletes entries, and takes them off the lists that merely hold them: a deck's cards, or a card's type,
 * keywords, tags and attributes. A rule that mentions one is left as it is, for the designer to decide about.
 */
export function deleteEntries(draft: Draft, section: Section, entries: readonly Entry[]): Draft {
  const ids = new Set<unknown>(entries.map(({ id }) => id));
  const unlisted = usesOf(draft, section, entries).reduce((result, keys) => {
    if (!isMembership(section, keys)) return result;
    if (keys[2] !== 'tags') return removeAt(result, keys);
    return updateAt(result, keys, (tags) => asList(tags).filter((tag) => !ids.has(tag)));
  }, draft);
  const without = section.ordered
    ? entries.toReversed().reduce((result, { keys }) => removeAt(result, keys), unlisted)
    : updateAt(unlisted, section.keys, (holder) =>
        Object.fromEntries(Object.entries(asObject(holder)).filter(([id]) => !ids.has(id))),
      );
  const { kind } = section;
  if (!kind) return without;
  const mentioned = mentionedIds(without, kind);
  const known = {
    ...asObject(getAt(draft, [DELETED_NAMES, kind])),
    ...Object.fromEntries(entries.map(({ id, label }) => [id, label])),
  };
  const names = Object.entries(known).map(([id, label]) => [id, mentioned.has(id) ? label : undefined]);
  return withDeletedNames(without, kind, Object.fromEntries(names));
}

/** Whether this use goes away with what it mentions. */
export function isMembership({ kind }: Section, keys: Keys): boolean {
  const [top, , field] = keys;
  if (top === 'decks') return kind === 'design' && field === 'cards' && keys.length === 4;
  if (kind === 'attribute') return field === 'attributes' && keys.length === 4;
  if (top === 'cards' && field === 'keywords') return kind === 'keyword' && keys.length === 4;
  return ['cards', 'card_types', 'keywords'].includes(String(top)) && (field === 'type' || field === 'tags');
}

/** An item for a list, with an id that no other item has, if it has an id at all. */
export function withFreeId(item: unknown, items: readonly unknown[]): unknown {
  const { id } = asObject(item);
  if (typeof id !== 'string') return item;
  return {
    ...asObject(item),
    id: freeId(id, 'item', (free) => items.some((other) => asObject(other).id === free)),
  };
}
