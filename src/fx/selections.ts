import type { Selection } from './expr';
import { oneOf, type Field, type Fields, type Shape } from './fields';

/** The fields of a `card_filter` slot. A card must pass all that are given. */
export const FILTER_FIELDS = {
  tags: {
    type: 'tags',
    label: 'Has any of these tags',
    hint: 'Types and keywords are tags too.',
    shown: true,
  },
  without_tags: { type: 'tags', label: 'Has none of these tags' },
  designs: { type: 'designs', label: 'Is one of these cards' },
  without_designs: { type: 'designs', label: 'Is none of these cards' },
  space: { type: 'count', label: 'Lies in space', hint: 'Of a row or grid.' },
  on_top: { type: 'flag', label: 'Is on top of its pile' },
  condition: { type: 'condition', label: 'And also' },
} as const satisfies Fields;

export const WHERE = { type: 'condition', label: 'Only where' } as const;

/** Cards from `zones` (ids, or the `$name` of a chosen zone) or from a named result, top first. */
export const SELECTION_FIELDS = {
  zones: { type: 'zones', label: 'In', joined: 'and', shown: true, when: oneOf('cards', undefined) },
  owner: { type: 'player', label: 'Whose', hint: 'Yours, if left empty.' },
  cards: {
    type: 'card_name',
    label: 'Or among',
    hint: 'Cards that an earlier step named.',
    when: oneOf('zones', undefined),
  },
  where: WHERE,
  count: { type: 'count', label: 'How many', min: 0, hint: 'Every match, if left empty.' },
  /** Which ones `count` keeps, and their order. */
  pick: {
    type: 'choice',
    label: 'Which ones',
    choices: {
      top: 'from the top',
      bottom: 'from the bottom',
      random: 'at random',
      highest: 'with the highest',
      lowest: 'with the lowest',
    },
  },
  /** Read with each candidate as `$card`. */
  by: { type: 'count', label: 'Ranked by', shown: true, when: oneOf('pick', 'highest', 'lowest') },
} as const satisfies Fields;

export const SELECTION = {
  fields: SELECTION_FIELDS,
  mistakes: ({ zones, cards, pick, by }, { inFormula }) => [
    (zones === undefined) === (cards === undefined) &&
      'A selection of cards needs either "zones" or "cards".',
    (pick === 'highest' || pick === 'lowest') &&
      by === undefined &&
      `Picking the ${pick} cards needs "by", to rank them.`,
    pick === 'random' && inFormula && 'A formula cannot pick cards at random.',
  ],
} satisfies Shape<Fields, Selection>;

const ANY = { shown: true, empty: 'Any' };

/**
 * Which events count. `action` comes after each verb has resolved and, with no `verb`, after each
 * automatic part of a turn too. An event's player is who played, acted or began the turn; for
 * `move`, who owns the card afterwards or else before; for `adjust`, who owns the tracker.
 */
export const EVENT_FIELDS = {
  event: {
    type: 'choice',
    label: 'Event',
    required: true,
    choices: {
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
    },
  },
  /** Seen from the listener. */
  by: { type: 'player', label: 'By', hint: 'Anyone, if left empty.' },
  /** Tested on the event's card as `$card`. */
  where: { ...WHERE, when: oneOf('event', 'play', 'move', 'adjust', 'action', undefined) },
  from: { type: 'zones', label: 'From', when: oneOf('event', 'move', undefined) },
  /** `move` enters one of these zones; `shuffle` and `refill_failed` happen to one. */
  to: { type: 'zones', label: 'To', when: oneOf('event', 'move', 'shuffle', 'refill_failed', undefined) },
  tracker: { type: 'tracker', label: 'Tracker', ...ANY, when: oneOf('event', 'adjust') },
  verb: { type: 'verb', label: 'Verb', ...ANY, when: oneOf('event', 'action') },
  phase: { type: 'phase', label: 'Phase', ...ANY, when: oneOf('event', 'phase_start', 'phase_end') },
} as const satisfies Fields;

/** A preset's slot has a `filter`, which compiles to `where`. */
function withFilter(fields: Fields, label: string): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([key, field]) =>
      key === 'where' ? ['filter', { ...field, type: 'card_filter', label }] : [key, field],
    ),
  );
}

export const SELECTION_SLOTS = withFilter(SELECTION_FIELDS, 'Only');
export const EVENT_SLOTS = withFilter(EVENT_FIELDS, 'Only for');

export const selectionFields = ({ raw }: Field): Fields => (raw ? SELECTION_FIELDS : SELECTION_SLOTS);
export const eventFields = ({ raw }: Field): Fields => (raw ? EVENT_FIELDS : EVENT_SLOTS);
