import { byKey, isObject, own, type JsonObject } from '../fx/json';
import { levelOf } from '../fx/value';
import { compileWithHalves } from './compile';
import { readDraft, type Draft } from './draft';
import { isHandedOn, unwrapped, z } from './schema/base';
import { gameSchema } from './schema/file';

type Halves = ReadonlyMap<object, JsonObject> | undefined;

const FREE_FORM_ORDER = [
  'expr',
  'authored',
  'level',
  'preset',
  'params',
  'do',
  'kind',
  'what',
  'event',
  'id',
  'label',
];

/** An object with its fresh halves. Inside `params` a half is refreshed, but never added. */
function withHalves(value: JsonObject, halves: Halves, inParams: boolean): JsonObject {
  const fresh = halves?.get(value);
  if (!fresh || (inParams && Object.keys(fresh).every((key) => value[key] === undefined))) return value;
  if (!('expr' in fresh)) return { ...value, ...fresh };
  return { ...value, ...fresh, authored: { ...(value.authored as object), level: levelOf(value.authored) } };
}

/** `schema` is undefined wherever the file's schema has no say in the order of keys. */
function arrange(value: unknown, schema: z.ZodType | undefined, halves: Halves, inParams: boolean): unknown {
  const inner = schema && unwrapped(schema);
  const known = inner && !isHandedOn(inner) ? inner : undefined;
  if (Array.isArray(value)) {
    const item = known instanceof z.ZodArray ? (known.element as z.ZodType) : undefined;
    return value.map((part) => arrange(part, item, halves, inParams));
  }
  if (!isObject(value)) return value;
  if (known instanceof z.ZodRecord) {
    const entry = known.valueType as z.ZodType;
    return Object.fromEntries(
      Object.entries(value).map(([id, part]) => [id, arrange(part, entry, halves, inParams)]),
    );
  }
  const shape: Record<string, z.ZodType> | undefined = known instanceof z.ZodObject ? known.shape : undefined;
  const order = shape ? Object.keys(shape) : FREE_FORM_ORDER;
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const entries = Object.entries(withHalves(value, halves, inParams)).sort(
    (a, b) => rank(a[0]) - rank(b[0]) || byKey(a, b),
  );
  return Object.fromEntries(
    entries.map(([key, part]) => [
      key,
      arrange(part, shape && own(shape, key), halves, inParams || key === 'params'),
    ]),
  );
}

/**
 * The draft with every compiled half made afresh and its fields in a fixed order. Cards and other
 * entries keep the designer's order; unknown keys and whatever has errors stay as they are.
 */
export function canonicalGame(draft: Draft): Draft {
  const read = readDraft(draft);
  if (!read.ok) return draft;
  return arrange(read.draft, gameSchema, compileWithHalves(read.draft).halves, false) as Draft;
}

/** The text of the canonical game file. Exporting what it holds gives the same bytes. */
export function exportGame(draft: Draft): string {
  return `${JSON.stringify(canonicalGame(draft), null, 2)}\n`;
}
