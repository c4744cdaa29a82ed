import { EVENTS } from '../../fx/expr';
import { isKeyed, itemOf, wordsOf, type Field, type Fields, type FieldType } from '../../fx/fields';
import { EVENT_FIELDS, SELECTION_FIELDS } from '../../fx/selections';
import { POSITIONS } from '../../fx/slots';
import { LEVELS } from '../../fx/value';
import { STEP_BLOCKS } from '../steps';
import { z } from '../zod';
import type { Block } from './blocks';
import { OFFER_BLOCKS } from './offers';
import { GAME } from './sections';
import { fallbackOf, keysInOrder, mustBeGiven } from './structure';

const text = z.string();
const ids = z.array(text);
const anything = z.unknown().optional();
const params = z.record(text, z.unknown()).optional();
const presetUse = z.looseObject({ preset: text, params });
const halves = z.looseObject({
  expr: anything,
  text: text.optional(),
  authored: z.looseObject({ level: z.enum(LEVELS).optional(), preset: text.optional(), params }).optional(),
});
const value = z.union([z.number(), halves]);
const formula = z.unknown().refine((given) => given !== undefined, 'This must be filled in.');

export const stepsSchema: z.ZodType<unknown[]> = z.lazy(() => z.array(unionOf(STEP_BLOCKS)));
export const offerSchema: z.ZodType = z.lazy(() => unionOf(OFFER_BLOCKS));

type Schemas = Partial<Record<FieldType, z.ZodType>>;

/** A type that none of these tables has is text. */
const PLAIN: Schemas = {
  flag: z.boolean(),
  position: z.enum(POSITIONS),
  color: z.string().regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as "#3366cc".'),
  literal: z.union([text, z.number()], 'Expected an id, a number or "decline".'),
  setting: z.union([z.int(), text, ids], 'Expected a whole number, an id or a list of ids.'),
  chosen: z.union([text, z.number(), ids]),
  any: z.unknown(),
};

/** In a section, each of these has a reader of its own, which knows the presets and so words its errors better. */
export const HANDED_ON: Schemas = {
  count: value,
  condition: z.union([z.boolean(), halves]),
  uses: z.union([z.literal('unlimited'), value]),
  attribute_value: z.union([text, z.number(), z.boolean(), halves]),
  preset: presetUse,
  card_filter: z.looseObject({}),
  effects: z.array(z.looseObject({ authored: presetUse.optional(), steps: stepsSchema.optional() })),
  costs: z.array(z.looseObject({ tracker: text, amount: value.optional() })),
  event: z.looseObject({ event: z.enum(EVENTS) }),
  steps: stepsSchema,
  offer: offerSchema,
};

/** Shapes only: `checks/steps.ts` looks into the formulas, ids and names. */
const IN_STEPS: Schemas = {
  count: formula,
  condition: formula,
  cards: z.lazy(() =>
    z.union(
      [text, stepObject(SELECTION_FIELDS)],
      'Expected a name such as "$chosen", or a selection of cards.',
    ),
  ),
  event: z.lazy(() => stepObject(EVENT_FIELDS)),
  steps: stepsSchema,
};

export function schemaOf(field: Field, inSteps = false): z.ZodType {
  const { type, choices, fields = {}, min, max, single } = field;
  const item = itemOf(field);
  if (type === 'group') return inSteps ? stepObject(fields) : fileObject(field);
  if (item && isKeyed(field)) return z.record(text, schemaOf(item, inSteps));
  if (item) {
    const list = z.array(schemaOf(item, inSteps));
    return single ? z.union([text, list]) : min ? list.min(min) : list;
  }
  if (choices) return z.enum(wordsOf(choices));
  if (type !== 'whole') return (inSteps ? IN_STEPS : HANDED_ON)[type] ?? PLAIN[type] ?? text;
  const whole = min === undefined ? z.int() : z.int().min(min);
  return max === undefined ? whole : whole.max(max);
}

function fileObject(group: Field): z.ZodObject {
  const entries = keysInOrder(group).map((key) => {
    const field = group.fields![key];
    const [schema, fallback] = [schemaOf(field), fallbackOf(field)];
    if (mustBeGiven(field)) return [key, schema];
    return [key, fallback === undefined ? schema.optional() : schema.default(fallback)];
  });
  return z.looseObject(Object.fromEntries(entries));
}

function stepObject(fields: Fields, is: Block['is'] = {}): z.ZodObject {
  const tags = Object.entries(is).map(([key, word]) => [key, z.literal(word)]);
  const entries = Object.entries(fields).map(([key, field]) => {
    const schema = schemaOf(field, true);
    return [key, field.required && !field.when ? schema : schema.optional()];
  });
  return z.strictObject(Object.fromEntries([...tags, ...entries]));
}

/** Blocks told apart by the first of their keys, and those that share it by the next. */
function unionOf(blocks: readonly Block[], depth = 0): z.ZodType {
  const key = Object.keys(blocks[0].is).at(depth);
  if (key === undefined) return stepObject(blocks[0].fields, blocks[0].is);
  const words = [...new Set(blocks.map(({ is }) => is[key]))];
  const kinds = words.map((word) => blocks.filter(({ is }) => is[key] === word));
  return z.discriminatedUnion(key, kinds.map((kind) => unionOf(kind, depth + 1)) as [z.ZodObject]);
}

export const gameJsonSchema = (): object => z.toJSONSchema(schemaOf(GAME), { io: 'input', reused: 'ref' });
