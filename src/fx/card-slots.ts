import type { Context } from './context';
import { countedCards, fillSummary } from './english';
import type { EventKind, PICKS } from './expr';
import { isObject, own, show } from './json';
import { readSlots } from './read-slots';
import { INVALID, fail, type Filled, type FilledSlots, type Slots } from './slots';
import { expandTemplate } from './template';

/** The fields of a `card_filter` slot. A card must pass all that are given. */
export const FILTER_FIELDS: Slots = {
  tags: { type: 'tags', label: 'Has any of these tags', hint: 'Types and keywords are tags too.' },
  without_tags: { type: 'tags', label: 'Has none of these tags' },
  designs: { type: 'designs', label: 'Is one of these cards' },
  without_designs: { type: 'designs', label: 'Is none of these cards' },
  condition: { type: 'condition', label: 'And also' },
};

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

const PICK_ENGLISH: Record<(typeof PICKS)[number], string> = {
  top: 'from the top',
  bottom: 'from the bottom',
  random: 'at random',
  highest: 'with the highest',
  lowest: 'with the lowest',
};

/** The fields of a `cards` slot, when it is not simply a `$name`. */
export const SELECTION_FIELDS: Slots = {
  zones: { type: 'zones', label: 'In', joined: 'and' },
  owner: { type: 'player', label: 'Whose', hint: 'Yours, if left empty.' },
  cards: { type: 'card_name', label: 'Or among', hint: 'Cards that an earlier step named.' },
  filter: { type: 'card_filter', label: 'Only' },
  count: { type: 'count', label: 'How many', min: 0, hint: 'Every match, if left empty.' },
  pick: { type: 'choice', label: 'Which ones', choices: PICK_ENGLISH },
  by: { type: 'count', label: 'Ranked by' },
};

const SELECTION_TEMPLATE = {
  zones: '@{zones}',
  owner: '@{owner}',
  cards: '@{cards}',
  where: '@{filter}',
  count: '@{count}',
  pick: '@{pick}',
  by: '@{by}',
};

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
  const fields = readSlots(SELECTION_FIELDS, input, path, context);
  if (context.errorCount() > before) return INVALID;
  if ((fields.zones?.value === undefined) === (fields.cards?.value === undefined)) {
    return fail(context, path, 'Say where the cards are, with either "zones" or "cards".');
  }
  const text = describeSelection(fields);
  return { value: expandTemplate(SELECTION_TEMPLATE, fields), text, many: text.replace(/^the /, '') };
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

const EVENT_CHOICES: Record<EventKind, string> = {
  play: 'a card is played',
  move: 'a card moves',
  adjust: 'a tracker changes',
  action: 'an action is taken',
  shuffle: 'a zone is shuffled',
  refill_failed: 'a zone cannot be refilled',
  phase_start: 'a phase starts',
  phase_end: 'a phase ends',
  turn_start: 'a turn starts',
  turn_end: 'a turn ends',
  round_start: 'a round starts',
  round_end: 'a round ends',
  eliminated: 'a player is eliminated',
};

/** The fields of an `event` slot. */
export const EVENT_FIELDS: Slots = {
  event: { type: 'choice', label: 'When', required: true, choices: EVENT_CHOICES },
  by: { type: 'player', label: 'By', hint: 'Anyone, if left empty.' },
  filter: { type: 'card_filter', label: 'Only for' },
  from: { type: 'zones', label: 'From' },
  to: { type: 'zones', label: 'To' },
  tracker: { type: 'tracker', label: 'Tracker' },
  verb: { type: 'verb', label: 'Verb' },
  phase: { type: 'phase', label: 'Phase' },
};

const EVENT_TEMPLATE = {
  event: '@{event}',
  by: '@{by}',
  where: '@{filter}',
  from: '@{from}',
  to: '@{to}',
  tracker: '@{tracker}',
  verb: '@{verb}',
  phase: '@{phase}',
};

/** With `self`, the English is about the listening card alone. */
export function readEvent(input: unknown, path: string, context: Context, self = false): Filled {
  const fields = readSlots(EVENT_FIELDS, input, path, context);
  const english = own<string>(EVENT_ENGLISH, String(fields.event?.value));
  if (english === undefined) return INVALID;
  const summary = self ? english.replaceAll('@{filter.a}', 'this card') : english;
  const text = fillSummary(summary, fields).replace(/^each (opponent|other player)/, 'any $1');
  return { value: expandTemplate(EVENT_TEMPLATE, fields), text };
}
