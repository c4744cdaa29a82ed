import { sameJson } from '../../fx/json';
import { canonicalGame } from '../canonical';
import type { Draft } from '../draft';
import { authoredOnly } from '../edits/authored';
import { getAt, setAt } from '../edits/keys';
import { diff } from '../edits/patch';

/** One place where two drafts differ. A missing side means that the key is absent there. */
export interface Leaf {
  path: string;
  before?: unknown;
  after?: unknown;
}

/** The lab's own records in a game file. They are no part of a version. */
const RECORDS = ['experiments', 'goals', 'profiles', 'rule_tests'];

export const keysOf = (path: string): string[] => (path === '' ? [] : path.split('.'));

/** The draft in one spelling, so that an export and an import leave no difference. */
export function comparable(draft: Draft): Draft {
  const rules = Object.entries(draft).filter(([key]) => !RECORDS.includes(key));
  return authoredOnly(canonicalGame(Object.fromEntries(rules)));
}

/** `version`, with the lab's records of `game`. */
export const withRecordsOf = (game: Draft, version: Draft): Draft =>
  RECORDS.reduce((draft, key) => setAt(draft, [key], game[key]), version);

/** The smallest places that a patch changes. A list that changes its length is one place. */
export function findLeaves(before: unknown, after: unknown, path = ''): Leaf[] {
  if (sameJson(before, after)) return [];
  const areLists = Array.isArray(before) && Array.isArray(after) && before.length === after.length;
  const patch = areLists ? diff({ ...before }, { ...after }) : diff(before, after);
  const keys = patch && 'parts' in patch ? patch.parts.map(([key]) => key) : undefined;
  if (keys?.every((key) => key !== '' && !key.includes('.'))) {
    return keys.flatMap((key) =>
      findLeaves(getAt(before, [key]), getAt(after, [key]), path === '' ? key : `${path}.${key}`),
    );
  }
  return [{ path, ...(before !== undefined && { before }), ...(after !== undefined && { after }) }];
}

export type Side = 'before' | 'after';

/** Values are copied: an export would add compiled halves to any object that the log shared with the game. */
export const applyLeaves = (draft: Draft, leaves: readonly Leaf[], side: Side): Draft =>
  leaves.reduce((edited, leaf) => setAt(edited, keysOf(leaf.path), structuredClone(leaf[side])), draft);

/** The first of `leaves` that `draft`, already `comparable`, does not have as on that side. */
export const findMismatch = (draft: Draft, leaves: readonly Leaf[], side: Side): Leaf | undefined =>
  leaves.find((leaf) => !sameJson(getAt(draft, keysOf(leaf.path)), leaf[side]));
