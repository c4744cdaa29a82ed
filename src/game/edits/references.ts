import type { IdKind } from '../../fx/context';
import type { Field } from '../../fx/fields';
import type { Draft } from '../draft';
import { GAME } from '../format/sections';
import { visit, type Visitor } from '../format/visit';
import type { Keys } from './keys';

/** The draft with every mention of an id put through `id`. What does not change is shared. */
export const mapReferences = (draft: Draft, id: Visitor['id']): Draft => visit(draft, GAME, { id });

/** The same for names, wording, and the ids that things are given. */
export const mapWords = (draft: Draft, change: (text: string, field: Field, keys: Keys) => string): Draft =>
  visit(draft, GAME, {
    value: (text, field, keys) =>
      typeof text === 'string' && ['text', 'prose', 'word'].includes(field.type)
        ? change(text, field, keys)
        : text,
  });

/** A card type or a keyword is a tag too. */
const refersTo = (mentioned: IdKind, kind: IdKind): boolean =>
  mentioned === kind || (mentioned === 'tag' && (kind === 'card_type' || kind === 'keyword'));

/** Every place that mentions one of the ids, itself or by a preset's default. */
export function findUses(draft: Draft, kind: IdKind, ids: ReadonlySet<string>): Keys[] {
  const uses: Keys[] = [];
  mapReferences(draft, (mentioned, other, keys) => {
    if (ids.has(other) && refersTo(mentioned, kind) && uses.at(-1) !== keys) uses.push(keys);
    return other;
  });
  return uses;
}

export function mentionedIds(draft: Draft, kind: IdKind): Set<string> {
  const ids = new Set<string>();
  mapReferences(draft, (mentioned, id) => (refersTo(mentioned, kind) && ids.add(id), id));
  return ids;
}

export const renameReferences = (draft: Draft, kind: IdKind, from: string, to: string): Draft =>
  mapReferences(draft, (mentioned, id) => (id === from && refersTo(mentioned, kind) ? to : id));
