import { isObject, own, sortedJson } from '../fx/json';
import { compileGame, type CompiledGame } from './compile';
import type { Definition } from './definition';
import type { Draft } from './draft';
import { isHandedOn, unwrapped, z } from './schema/base';
import { gameSchema } from './schema/file';

export interface PartHashes {
  rules: string;
  bots: string;
  presentation: string;
}

const SHOWN_FIELDS = [
  'label',
  'unit',
  'brief',
  'credit',
  'notes',
  'color',
  'text',
  'shorthand',
  'image',
  'goals',
  'profiles',
  'experiments',
  'approximations',
];
const WORDING = ['label', 'prompt', 'path'];

/** 64 bits in hex, from two multiply-and-shift lanes. It detects change; it does not resist forgery. */
export function hashOf(value: unknown): string {
  const text = sortedJson(value);
  let [a, b] = [0x811c9dc5, 0x27d4eb2f];
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    a = Math.imul(a ^ code, 0x9e3779b1);
    a ^= a >>> 15;
    b = Math.imul(b + code, 0x85ebca6b);
    b ^= b >>> 13;
  }
  return [a, b].map((lane) => (lane >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Compiled data without its wording. An attribute may be called anything, `label` included. */
export function unworded(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(unworded);
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([key]) => !WORDING.includes(key));
  return Object.fromEntries(kept.map(([key, part]) => [key, key === 'attributes' ? part : unworded(part)]));
}

/** Splits a draft by the schema, so that an id or attribute called `color` is not taken for a colour. */
function withoutShown(
  value: unknown,
  schema: z.ZodType | undefined,
  path: string,
  shown: Map<string, unknown>,
): unknown {
  const inner = schema && unwrapped(schema);
  if (!inner || isHandedOn(inner)) return value;
  if (inner instanceof z.ZodArray && Array.isArray(value)) {
    return value.map((item, index) =>
      withoutShown(item, inner.element as z.ZodType, `${path}.${index}`, shown),
    );
  }
  if (!isObject(value) || !(inner instanceof z.ZodObject || inner instanceof z.ZodRecord)) return value;
  const entries = Object.entries(value).flatMap(([key, part]) => {
    const field = (inner instanceof z.ZodRecord ? inner.valueType : own(inner.shape, key)) as
      z.ZodType | undefined;
    const isShown = inner instanceof z.ZodObject && (!field || SHOWN_FIELDS.includes(key));
    if (isShown) shown.set(`${path}.${key}`, part);
    return isShown ? [] : [[key, withoutShown(part, field, `${path}.${key}`, shown)]];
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
  const { bots = null, tags, ...rules } = withoutShown(draft, gameSchema, '', shown) as Draft;
  const parts = definition ? (unworded(splitDefinition(definition, draft)) as Draft) : { rules, bots };
  return {
    rules: hashOf(parts.rules),
    bots: hashOf(parts.bots),
    presentation: hashOf(Object.fromEntries(shown)),
  };
}
