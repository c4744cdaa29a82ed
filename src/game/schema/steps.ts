import { KIND_OF_IDS, wordsOf, type Field, type Fields } from '../../fx/fields';
import { EVENT_FIELDS, SELECTION_FIELDS } from '../../fx/selections';
import { POSITIONS } from '../../fx/slots';
import type { Block } from '../format/blocks';
import { OFFER_BLOCKS } from '../format/offers';
import { STEP_BLOCKS } from '../steps';
import { z } from './base';

// Shapes only: `checks/steps.ts` looks into the formulas, ids and names.
const formula = z.unknown().refine((value) => value !== undefined, 'This must be filled in.');
const ids = z.array(z.string());

function schemaOf({ type, choices, fields = {}, single, min = 0 }: Field): z.ZodType {
  if (choices) return z.enum(wordsOf(choices));
  if (KIND_OF_IDS[type]) return single ? z.union([z.string(), ids]) : ids;
  switch (type) {
    case 'count':
    case 'condition':
      return formula;
    case 'flag':
      return z.boolean();
    case 'position':
      return z.enum(POSITIONS);
    case 'cards':
      return cards;
    case 'event':
      return objectOf(EVENT_FIELDS);
    case 'steps':
      return stepsSchema;
    case 'group':
      return objectOf(fields);
    case 'list':
      return z.array(objectOf(fields)).min(min);
    default:
      return z.string();
  }
}

function objectOf(fields: Fields, is: Block['is'] = {}): z.ZodObject {
  return z.strictObject(
    Object.fromEntries([
      ...Object.entries(is).map(([key, word]) => [key, z.literal(word)]),
      ...Object.entries(fields).map(([key, field]) => [
        key,
        field.required && !field.when ? schemaOf(field) : schemaOf(field).optional(),
      ]),
    ]),
  );
}

/** Blocks told apart by the first of their keys, and those that share it by the next. */
function unionOf(blocks: readonly Block[], depth = 0): z.ZodType {
  const key = Object.keys(blocks[0].is).at(depth);
  if (key === undefined) return objectOf(blocks[0].fields, blocks[0].is);
  const words = [...new Set(blocks.map(({ is }) => is[key]))];
  const kinds = words.map((word) => blocks.filter(({ is }) => is[key] === word));
  return z.discriminatedUnion(key, kinds.map((kind) => unionOf(kind, depth + 1)) as [z.ZodObject]);
}

const cards = z.union(
  [z.string(), objectOf(SELECTION_FIELDS)],
  'Expected a name such as "$chosen", or a selection of cards.',
);
export const stepsSchema: z.ZodType<unknown[]> = z.lazy(() => z.array(unionOf(STEP_BLOCKS)));
export const offerSchema = unionOf(OFFER_BLOCKS);
