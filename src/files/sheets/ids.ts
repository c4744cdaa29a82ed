import { idMistake } from '../../fx/context';
import { entriesOf, isObject, own, type JsonObject } from '../../fx/json';
import { asObject } from '../../game/edits/keys';

export const objectAt = (parent: JsonObject, key: string): JsonObject => asObject(own(parent, key));

/** A valid id that reads like the label. */
export function slug(label: string, fallback: string): string {
  const plain = label
    .slice(0, 200)
    .normalize('NFKD')
    .replace(/(?<=[a-z])\p{M}+|['’]/giu, '')
    .normalize('NFC');
  const id = [...(plain.toLowerCase().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('_')]
    .slice(0, 60)
    .join('');
  if (id === '') return fallback;
  return idMistake(id) || id === 'exhausted' ? `${id}_${fallback}` : id;
}

export function freeId(base: string, isTaken: (id: string) => boolean): string {
  let id = base;
  for (let number = 2; isTaken(id); number++) id = `${base}_${number}`;
  return id;
}

/** Names match whatever their case and spacing. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .replaceAll('’', "'")
    .trim();

export const labelOf = (id: string, entry: unknown): string =>
  isObject(entry) && typeof entry.label === 'string' && entry.label.trim() ? entry.label.trim() : id;

/** The id in a section that a cell means, by id or by label. */
export function findEntry(section: unknown, text: string): string | undefined {
  if (isObject(section) && Object.hasOwn(section, text)) return text;
  const key = nameKey(text);
  return entriesOf(section).find(
    ([id, entry]) => nameKey(labelOf(id, entry)) === key || nameKey(id) === key,
  )?.[0];
}

export const attributeIds = (draft: JsonObject): string[] => [
  ...new Set([
    ...entriesOf(draft.cards).flatMap(([, card]) => Object.keys(objectAt(asObject(card), 'attributes'))),
    ...Object.keys(objectAt(draft, 'card_attributes')),
  ]),
];
