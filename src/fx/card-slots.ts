import type { Context } from './context';
import { countedCards, fillSummary } from './english';
import type { EventKind, Expr } from './expr';
import { isObject, own, show, withoutUndefined } from './json';
import { readSlots } from './read-slots';
import { EVENT_SLOTS, FILTER_FIELDS, SELECTION_SLOTS } from './selections';
import { INVALID, fail, type Filled, type FilledSlots, type Slots } from './slots';
import { expandTemplate } from './template';

const FILTER_TEMPLATE = {
  '@all': [
    { '@if': 'tags', then: { has_tag: { tags: '@{tags}' } } },
    { '@if': 'without_tags', then: { '!': [{ has_tag: { tags: '@{without_tags}' } }] } },
    { '@if': 'designs', then: { is_design: { designs: '@{designs}' } } },
    { '@if': 'without_designs', then: { '!': [{ is_design: { designs: '@{without_designs}' } }] } },
    '@{condition}',
  ],
};

export function readCardFilter(input: unknown, path: string, context: Context): Filled {
  const fields = readSlots(FILTER_FIELDS, input, path, context);
  const kind = fillSummary('[without_tags|non-@{without_tags} ][tags|@{tags} ][designs|@{designs} ]', fields);
  const rest = fillSummary(
    '[without_designs| other than @{without_designs}][condition| (where @{condition})]',
    fields,
  );
  return {
    value: expandTemplate(FILTER_TEMPLATE, fields),
    text: `${kind}card${rest}`,
    many: `${kind}cards${rest}`,
  };
}

const NAME_ENGLISH: Record<string, string> = {
  $source: 'this card',
  $card: 'the card',
  $outer: 'the other card',
  $event: 'that card',
  $host: 'the card that this is attached to',
  $group: 'the group',
  $each: 'that card',
};

export function readCardName(input: unknown, path: string, context: Context): Filled {
  if (typeof input !== 'string' || !/^\$./.test(input)) {
    return fail(context, path, `Expected a name such as "$source" or "$chosen", but found ${show(input)}.`);
  }
  const noun = `the ${input.slice(1).replaceAll('_', ' ')} card`;
  const fixed = own(NAME_ENGLISH, input);
  return { value: input, text: fixed ?? noun, many: fixed ?? `${noun}s` };
}

/** A selection or an event as steps hold it, with its filter as `where`. */
function compiled(fields: FilledSlots): Expr {
  const values = Object.entries(fields).map(([key, { value }]) => [key === 'filter' ? 'where' : key, value]);
  return withoutUndefined(Object.fromEntries(values));
}

function describeSelection(fields: FilledSlots): string {
  const { count = INVALID, filter } = fields;
  const place = '[cards|@{cards.many}|[owner|@{owner.whose} ]@{zones}]';
  if (count.value === undefined) return fillSummary(`the @{filter.many} [cards|among|in] ${place}`, fields);
  const rest = `[pick=highest| @{pick} @{by} in|[pick=lowest| @{pick} @{by} in|[pick=random| at random from| from the [pick=bottom|bottom|top] of]]] ${place}`;
  return countedCards(count, filter) + fillSummary(rest, fields);
}

export function readCards(input: unknown, path: string, context: Context): Filled {
  if (!isObject(input)) return readCardName(input, path, context);
  const before = context.errorCount();
  const fields = readSlots(SELECTION_SLOTS as Slots, input, path, context);
  if (context.errorCount() > before) return INVALID;
  if ((fields.zones?.value === undefined) === (fields.cards?.value === undefined)) {
    return fail(context, path, 'Say where the cards are, with either "zones" or "cards".');
  }
  const text = describeSelection(fields);
  return { value: compiled(fields), text, many: text.replace(/^the /, '') };
}

const EVENT_ENGLISH: Record<EventKind, string> = {
  play: '[by|@{by} [by=player|play|plays] @{filter.a}|@{filter.a} is played]',
  move: '@{filter.a}[by| of [by=player|yours|@{by.whose}]] moves[from| from @{from}][to| to @{to}]',
  adjust: '[by|@{by.whose} ][tracker|@{tracker}|any tracker] changes',
  action: '[by|@{by}|a player] [by=player|take|takes] [verb|the action @{verb}|an action]',
  shuffle: '[to|@{to}|a zone] is shuffled',
  refill_failed: '[to|@{to}|a zone] cannot be refilled',
  phase_start: '[by|@{by.whose}|any] [phase|@{phase} ]phase starts',
  phase_end: '[by|@{by.whose}|any] [phase|@{phase} ]phase ends',
  turn_start: '[by|@{by.whose}|a] turn starts',
  turn_end: '[by|@{by.whose}|a] turn ends',
  round_start: 'a round starts',
  round_end: 'a round ends',
  eliminated: '[by|@{by}|a player] [by=player|are|is] eliminated',
};

/** With `self`, the English is about the listening card alone. */
export function readEvent(input: unknown, path: string, context: Context, self = false): Filled {
  const fields = readSlots(EVENT_SLOTS as Slots, input, path, context);
  const english = own<string>(EVENT_ENGLISH, String(fields.event?.value));
  if (english === undefined) return INVALID;
  const summary = self ? english.replaceAll('@{filter.a}', 'this card') : english;
  const text = fillSummary(summary, fields).replace(/^each (opponent|other player)/, 'any $1');
  return { value: compiled(fields), text };
}
