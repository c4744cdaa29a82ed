import { isKeyed, itemOf, type Field } from '../fx/fields';
import { byKey, isObject, own, type JsonObject } from '../fx/json';
import { levelOf } from '../fx/value';
import { compileWithHalves } from './compile';
import { readDraft, type Draft } from './draft';
import { mapParts } from './edits/keys';
import { GAME } from './format/sections';
import { keysInOrder } from './format/structure';

type Halves = ReadonlyMap<object, JsonObject> | undefined;

const FREE_FORM_ORDER = 'expr authored level preset params do kind what event id label'.split(' ');

/** An object with its fresh halves. Inside `params` a half is refreshed, but never added. */
function withHalves(value: JsonObject, halves: Halves, inParams: boolean): JsonObject {
  const fresh = halves?.get(value);
  if (!fresh || (inParams && Object.keys(fresh).every((key) => value[key] === undefined))) return value;
  if (!('expr' in fresh)) return { ...value, ...fresh };
  return { ...value, ...fresh, authored: { ...(value.authored as object), level: levelOf(value.authored) } };
}

/** `field` is undefined wherever the descriptors have no say in the order of keys. */
function arrange(value: unknown, field: Field | undefined, halves: Halves, inParams: boolean): unknown {
  const item = field && itemOf(field);
  if (Array.isArray(value) || (item && isKeyed(field)))
    return mapParts(value, (part) => arrange(part, item, halves, inParams));
  if (!isObject(value)) return value;
  const group = field?.type === 'group' ? field : undefined;
  const order = group ? keysInOrder(group) : FREE_FORM_ORDER;
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const entries = Object.entries(withHalves(value, halves, inParams)).sort(
    (a, b) => rank(a[0]) - rank(b[0]) || byKey(a, b),
  );
  return Object.fromEntries(
    entries.map(([key, part]) => [
      key,
      arrange(part, own(group?.fields ?? {}, key), halves, inParams || key === 'params'),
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
  return arrange(read.draft, GAME, compileWithHalves(read.draft).halves, false) as Draft;
}

/** The text of the canonical game file. Exporting what it holds gives the same bytes. */
export function exportGame(draft: Draft): string {
  return `${JSON.stringify(canonicalGame(draft), null, 2)}\n`;
}
