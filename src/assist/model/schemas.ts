import { isObject, type JsonObject } from '../../fx/json';
import { VERB_PRESETS } from '../../game/catalog';
import { mapParts } from '../../game/edits/keys';
import { ABILITY_FIELDS } from '../../game/format/cards';
import { TRACKER_FIELDS, ZONE_FIELDS } from '../../game/format/entries';
import { z } from '../../game/zod';
import type { Task } from '../suggestion';
import { RAW_PRESET } from '../typed-values';

/*
 * One shape serves twice. Sent, it is closed, with every field required. Read, it forgives what a chat window
 * or a small model gets wrong without harm, so that a wrong word costs one item and not the whole answer.
 */

const text = z.string().default('');
const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
const oneOf = (words: readonly string[]) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .meta({ enum: [...words] });
const choiceOf = ({ choices }: { choices: object }) => oneOf(Object.keys(choices));
const scalarToText = (value: unknown): unknown =>
  typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;

export const OFFERED_VERBS = [...VERB_PRESETS.values()].filter(({ id }) => id !== RAW_PRESET);

const setting = z.strictObject({
  name: z.string(),
  value: z.preprocess(scalarToText, z.string()),
  reason: text,
});
const entry = { id: z.string(), label: text, reason: text };

const parts = {
  new_zones: list(
    z.strictObject({
      ...entry,
      scope: choiceOf(ZONE_FIELDS.scope),
      visibility: choiceOf(ZONE_FIELDS.visibility),
      in_play: z.boolean().default(false),
      out_of_game: z.boolean().default(false),
    }),
  ),
  new_trackers: list(
    z.strictObject({
      ...entry,
      scope: choiceOf(TRACKER_FIELDS.scope),
      start: z.coerce.number().default(0),
      reset: choiceOf(TRACKER_FIELDS.reset),
    }),
  ),
};
const notes = list(z.string());
const setup = { slots: z.array(setting), bindings: list(setting) };
const ability = z.strictObject({
  kind: choiceOf(ABILITY_FIELDS.kind),
  label: text,
  settings: list(setting),
  effects: z.string(),
});

export const ANSWERS = {
  verb: z.strictObject({ ...parts, ...setup, notes }),
  game: z.strictObject({
    ...parts,
    verbs: z.array(z.strictObject({ ...entry, preset: oneOf(OFFERED_VERBS.map(({ id }) => id)), ...setup })),
    notes,
  }),
  cards: z.strictObject({
    ...parts,
    cards: z.array(z.strictObject({ id: z.string(), abilities: z.array(ability), approximations: notes })),
    notes,
  }),
  strategy: z.strictObject({
    label: text,
    rules: z.array(z.strictObject({ rule: z.string(), reason: text })),
    notes,
  }),
} satisfies Record<Task['kind'], z.ZodType>;

export type Answer<Kind extends Task['kind']> = z.output<(typeof ANSWERS)[Kind]>;
export type Setting = z.output<typeof setting>;

function portable(schema: unknown): unknown {
  if (!isObject(schema)) return schema;
  const kept = Object.entries(schema).filter(([key]) => key !== '$schema' && key !== 'default');
  const inside = (key: string, part: unknown): unknown =>
    key === 'properties' ? mapParts(part, portable) : portable(part);
  return Object.fromEntries(kept.map(([key, part]) => [key, inside(key, part)]));
}

/** In the subset of JSON Schema that every provider takes: no unions, bounds, references or optional fields. */
export const schemaFor = (kind: Task['kind']): JsonObject =>
  portable(z.toJSONSchema(ANSWERS[kind])) as JsonObject;
