import { isKeyed, itemOf, type Field } from '../fx/fields';
import { hashOf } from '../fx/hash';
import { isObject, own } from '../fx/json';
import { compileGame, type CompiledGame } from './compile';
import type { Definition } from './definition';
import type { Draft } from './draft';
import { mapParts } from './edits/keys';
import { GAME } from './format/sections';

export interface PartHashes {
  rules: string;
  bots: string;
  presentation: string;
}

const WORDING = ['label', 'prompt', 'path'];
/** These hold the designer's own ids as keys, and an id may be any of those words. */
const KEYED_BY_ID = ['attributes', 'facts'];

/** Compiled data without its wording. */
export function unworded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unworded);
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !WORDING.includes(key));
  return Object.fromEntries(
    kept.map(([key, part]) => [key, KEYED_BY_ID.includes(key) ? part : unworded(part)]),
  );
}

/** The value without its presentation and its unknown keys, which go to `shown` by path. */
function withoutShown(value: unknown, field: Field, path: string, shown: Map<string, unknown>): unknown {
  const item = itemOf(field);
  if (item && isKeyed(field) !== Array.isArray(value))
    return mapParts(value, (part, key) => withoutShown(part, item, `${path}.${key}`, shown));
  if (field.type !== 'group' || !isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, part]) => {
    const inner = own(field.fields ?? {}, key);
    if (inner && !inner.presentation) return [[key, withoutShown(part, inner, `${path}.${key}`, shown)]];
    shown.set(`${path}.${key}`, part);
    return [];
  });
  return Object.fromEntries(entries);
}

function splitDefinition(
  { bots, verbs, ...rest }: Definition,
  draft: Draft,
): { rules: unknown; bots: unknown } {
  const { derived, ...settings } = bots;
  const given = isObject(draft.bots) ? draft.bots : {};
  const hints = verbs.map(({ id, category, core }) => ({ id, category, core }));
  // What is derived from the rules changes with them, and is no change to the bots.
  const score_state = given.score_state === undefined ? null : bots.score_state;
  const progress = given.progress === undefined ? null : bots.progress;
  return {
    rules: { ...rest, verbs: verbs.map(({ category, core, ...verb }) => verb) },
    bots: { ...settings, score_state, progress, hints },
  };
}

/** The `rules` of `hashParts`, for a game that is already compiled. */
export const hashRules = (definition: Definition): string =>
  hashOf(unworded(splitDefinition(definition, {}).rules));

/**
 * One hash for each part of a game. Those of rules and bots follow what is compiled, so spelling,
 * key order and defaults do not count. A draft with errors is hashed as it is written.
 */
export function hashParts(draft: Draft, { definition }: CompiledGame = compileGame(draft)): PartHashes {
  const shown = new Map<string, unknown>();
  const { bots = null, tags, ...rules } = withoutShown(draft, GAME, '', shown) as Draft;
  const parts = definition ? (unworded(splitDefinition(definition, draft)) as Draft) : { rules, bots };
  return {
    rules: hashOf(parts.rules),
    bots: hashOf(parts.bots),
    presentation: hashOf(Object.fromEntries(shown)),
  };
}
