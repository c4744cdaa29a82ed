import type { Context } from './context';
import type { Expr } from './expr';
import { isObject, show, withoutUndefined } from './json';
import { readSlots } from './read-slots';
import { EVENT_SLOTS, FILTER_FIELDS, SELECTION_SLOTS } from './selections';
import { INVALID, fail, type Filled, type FilledSlots, type Slots } from './slots';
import { expandTemplate } from './template';
import { fillCards, fillKind, wordEvent } from './wording/nouns';

const FILTER_TEMPLATE = {
  '@all': [
    { '@if': 'tags', then: { has_tag: { tags: '@{tags}' } } },
    { '@if': 'without_tags', then: { '!': [{ has_tag: { tags: '@{without_tags}' } }] } },
    { '@if': 'designs', then: { is_design: { designs: '@{designs}' } } },
    { '@if': 'without_designs', then: { '!': [{ is_design: { designs: '@{without_designs}' } }] } },
    { '@if': 'space', then: { '==': [{ space_of: {} }, '@{space}'] } },
    { '@if': 'on_top', then: { on_top: {} } },
    '@{condition}',
  ],
};

export function readCardFilter(input: unknown, path: string, context: Context): Filled {
  const before = context.errorCount();
  const fields = readSlots(FILTER_FIELDS, input, path, context);
  const isValid = context.errorCount() === before;
  return isValid ? fillKind(expandTemplate(FILTER_TEMPLATE, fields), context) : { ...INVALID, many: '?' };
}

export function readCardName(input: unknown, path: string, context: Context): Filled {
  if (typeof input !== 'string' || !/^\$./.test(input)) {
    return fail(context, path, `Expected a name such as "$source" or "$chosen", but found ${show(input)}.`);
  }
  return fillCards(input, context);
}

/** A selection or an event as steps hold it, with its filter as `where`. */
function compiled(fields: FilledSlots): Expr {
  const values = Object.entries(fields).map(([key, { value }]) => [key === 'filter' ? 'where' : key, value]);
  return withoutUndefined(Object.fromEntries(values));
}

export function readCards(input: unknown, path: string, context: Context): Filled {
  if (!isObject(input)) return readCardName(input, path, context);
  const before = context.errorCount();
  const fields = readSlots(SELECTION_SLOTS as Slots, input, path, context);
  if (context.errorCount() > before) return INVALID;
  if ((fields.zones?.value === undefined) === (fields.cards?.value === undefined)) {
    return fail(context, path, 'Say where the cards are, with either "zones" or "cards".');
  }
  return { ...fillCards(compiled(fields), context), value: compiled(fields) };
}

/** With `self`, the English is about the listening card alone. */
export function readEvent(input: unknown, path: string, context: Context, self = false): Filled {
  const fields = readSlots(EVENT_SLOTS as Slots, input, path, context);
  if (fields.event?.value === undefined) return INVALID;
  return { value: compiled(fields), text: wordEvent(compiled(fields), context, self) };
}
