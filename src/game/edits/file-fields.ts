import type { IdKind } from '../../fx/context';
import { oneOf, type Field, type Fields } from '../../fx/fields';
import { LIMITS } from '../limits';
import {
  CARD_FIELDS,
  CARD_TYPE_FIELDS,
  COLOR,
  DECK_FIELDS,
  EFFECTS,
  KEYWORD_FIELDS,
  NAME,
  NOTES,
} from './card-fields';
import type { Keys } from './keys';

const flag = (label: string, hint?: string): Field => ({ type: 'flag', label, hint, shown: true });
const whole = (label: string, more: Partial<Field> = {}): Field => ({
  type: 'whole',
  label,
  shown: true,
  ...more,
});
const group = (label: string, fields: Fields): Field => ({ type: 'group', label, required: true, fields });
const seats = (label: string): Field => whole(label, { min: 1, max: LIMITS.players });

/** The first choice is the default. */
function choice(label: string, choices: Record<string, string>, hint?: string): Field {
  return { type: 'choice', label, choices, default: Object.keys(choices)[0], hint };
}

const ZONE_FIELDS: Fields = {
  label: NAME,
  scope: choice('Belongs to', { player: 'each player', shared: 'the table' }),
  visibility: choice('Seen by', {
    all: 'everyone',
    owner: 'its owner',
    nobody: 'nobody',
    top: 'everyone, top card only',
  }),
  shuffled: flag('Shuffled at the start'),
  in_play: flag('In play', 'Abilities of cards here work.'),
  out_of_game: flag('Out of the game', 'Cards here belong to nobody.'),
  piles: flag('One pile for each card', 'Like a supply of stacks.'),
  refill: {
    type: 'group',
    label: 'Refill',
    hint: 'Topped up after every action.',
    blank: { target: 5 },
    fields: {
      from: { type: 'zone', label: 'Refill from', required: true },
      target: { type: 'count', label: 'Up to', required: true, min: 0 },
    },
  },
  recycle: {
    type: 'group',
    label: 'Recycle',
    hint: 'Another zone is shuffled into this one.',
    blank: {},
    fields: {
      from: { type: 'zone', label: 'Recycle from', required: true },
      when: choice('When', { on_demand: 'a card is needed', on_empty: 'it runs out' }),
      keep: whole('Top cards left behind', { default: 0, min: 0, rare: true, shown: false }),
    },
  },
  notes: NOTES,
};

const TRACKER_FIELDS: Fields = {
  label: NAME,
  scope: choice('Belongs to', { player: 'each player', shared: 'the table', card: 'each card' }),
  visibility: choice('Seen by', { all: 'everyone', owner: 'its owner', nobody: 'nobody' }),
  reset: choice('Resets', { never: 'never', turn: 'after each turn', round: 'after each round' }),
  start: { type: 'count', label: 'Starts at', default: 0 },
  min: { type: 'count', label: 'Min', shown: true, empty: 'None' },
  max: { type: 'count', label: 'Max', shown: true, empty: 'None' },
  unit: { type: 'text', label: 'Singular name', hint: 'For “1 Coin” beside “2 Coins”.' },
  notes: NOTES,
};

const PHASE_FIELDS: Fields = {
  label: NAME,
  automatic: flag('Automatic', 'It offers no verbs, and passes by itself.'),
  on_enter: { ...EFFECTS, label: 'As it starts' },
  on_exit: { ...EFFECTS, label: 'As it ends' },
  notes: NOTES,
};

export const VERB_BINDINGS: Fields = {
  phase_types: { type: 'phases', label: 'Allowed phases', shown: true, empty: 'Every phase' },
  uses_per_turn: { type: 'count', label: 'Uses per turn', shown: true, min: 0, empty: 'Any' },
  requires: { type: 'condition', label: 'Requires', shown: true, empty: 'Nothing' },
  play_costs: { type: 'costs', label: 'Costs', shown: true },
  category: {
    type: 'choice',
    label: 'Hint for bots',
    empty: 'As its preset',
    choices: {
      attack: 'it attacks',
      acquire: 'it acquires',
      gain: 'it only gains',
      remove: 'it removes',
      flow: 'it moves the game on',
    },
  },
  core: { type: 'flag', label: 'Verify expects it to be used' },
  notes: NOTES,
};

/** A verb with no preset holds these itself. */
export const RAW_VERB: Fields = {
  offer: { type: 'offer', label: 'Offered as', default: { kind: 'none' } },
  steps: { type: 'steps', label: 'Steps', required: true },
};

const TRIGGER_FIELDS: Fields = {
  label: NAME,
  on: { type: 'event', label: 'When', required: true },
  if: { type: 'condition', label: 'Only if' },
  effects: EFFECTS,
  notes: NOTES,
};

const ENDING_FIELDS: Fields = {
  label: NAME,
  timing: choice('Checked', {
    immediately: 'at once',
    turn_end: 'after each turn',
    round_end: 'after each round',
  }),
  result: choice('Result', {
    highest_score: 'the highest score wins',
    player_wins: 'that player wins',
    player_loses: 'that player loses',
    survivors_win: 'whoever is still in wins',
    everyone_wins: 'everyone wins',
    nobody_wins: 'nobody wins',
  }),
  when: {
    type: 'condition',
    label: 'Ends when',
    shown: true,
    empty: 'An effect says so',
    hint: 'Each player reads this for themselves; it is enough that it holds for one.',
  },
  notes: NOTES,
};

const OPTION_FIELDS: Fields = {
  label: NAME,
  type: {
    type: 'choice',
    label: 'Kind',
    required: true,
    choices: { number: 'a number', choice: 'one of several choices', cards: 'which cards are used' },
  },
  min: whole('Min', { default: 0, when: oneOf('type', 'number') }),
  max: whole('Max', { default: 100, when: oneOf('type', 'number') }),
  tag: { type: 'tag', label: 'Among cards tagged', required: true, when: oneOf('type', 'cards') },
  count: whole('How many', { min: 1, empty: 'All', when: oneOf('type', 'cards') }),
  choices: {
    type: 'list',
    label: 'Choices',
    noun: 'choice',
    shown: true,
    when: oneOf('type', 'choice'),
    blank: { id: 'choice' },
    fields: {
      label: NAME,
      value: whole('Number that ƒx reads', { empty: 'Its place, from 0' }),
      id: { type: 'word', label: 'Id', required: true },
    },
  },
};

/** What an option's `default` is depends on its kind. */
function optionFields({ type, choices }: Record<string, unknown>): Fields {
  const listed = (Array.isArray(choices) ? choices : []).map(
    (entry) => Object(entry) as Record<string, string>,
  );
  const usual: Field =
    type === 'cards'
      ? { type: 'designs', label: 'Usually', empty: 'Picked at random' }
      : type === 'choice'
        ? {
            type: 'choice',
            label: 'Usually',
            empty: 'The first',
            choices: Object.fromEntries(listed.map(({ id, label }) => [id, String(label || id)])),
          }
        : whole('Usually', { empty: 'The minimum' });
  return { ...OPTION_FIELDS, default: { ...usual, shown: true }, notes: NOTES };
}

const STRATEGY_FIELDS: Fields = {
  label: NAME,
  rules: {
    type: 'list',
    label: 'Rules, in order',
    noun: 'rule',
    shown: true,
    hint: 'The first rule that matches a legal action decides. If none does, Baseline decides.',
    blank: {},
    fields: {
      verb: { type: 'verb', label: 'Verb', shown: true, when: oneOf('choice', undefined) },
      choice: { type: 'raiser', label: 'In a choice raised by', when: oneOf('verb', undefined) },
      card: { type: 'design', label: 'Card', shown: true, empty: 'Any' },
      ability: { type: 'ability', label: 'Ability' },
      option: { type: 'literal', label: 'Option', hint: 'An option’s id, a number, or “decline”.' },
      player: { type: 'player', label: 'Aimed at' },
      max_owned: whole('While it owns fewer than', { min: 0, shown: false }),
      when: { type: 'condition', label: 'Only while' },
    },
  },
  notes: NOTES,
};

/** A part of the file that holds named entries. */
export interface Section {
  keys: Keys;
  noun: string;
  /** What refers to an entry as. Nothing refers to a trigger or a strategy. */
  kind?: IdKind;
  /** A list whose entries carry their ids, because their order matters. */
  ordered?: boolean;
  fields: (entry: Record<string, unknown>) => Fields;
  blank?: Record<string, unknown>;
}

function section(key: string, noun: string, kind: IdKind | undefined, fields: Fields, more = {}): Section {
  return { keys: key.split('.'), noun, kind, fields: () => fields, ...more };
}

export const SECTIONS = {
  options: section('options', 'option', 'option', {}, { fields: optionFields, blank: { type: 'number' } }),
  zones: section('zones', 'zone', 'zone', ZONE_FIELDS),
  trackers: section('trackers', 'tracker', 'tracker', TRACKER_FIELDS),
  phases: section('phases', 'phase', 'phase', PHASE_FIELDS, { ordered: true }),
  tags: section('tags', 'tag', 'tag', { label: NAME, color: { ...COLOR, shown: true }, notes: NOTES }),
  attributes: section('card_attributes', 'attribute', 'attribute', {
    label: NAME,
    corner: flag('Printed in the corner', 'If no attribute has this, the one with the id “cost” is.'),
    notes: NOTES,
  }),
  card_types: section('card_types', 'card type', 'card_type', CARD_TYPE_FIELDS),
  keywords: section('keywords', 'keyword', 'keyword', KEYWORD_FIELDS),
  cards: section('cards', 'card', 'design', CARD_FIELDS),
  decks: section('decks', 'deck', 'deck', DECK_FIELDS),
  verbs: section('action_definitions', 'verb', 'verb', VERB_BINDINGS),
  triggers: section('triggers', 'trigger', undefined, TRIGGER_FIELDS, {
    blank: { on: { event: 'turn_start' } },
  }),
  endings: section('endings', 'ending', 'ending', ENDING_FIELDS, { ordered: true }),
  strategies: section('bots.strategies', 'strategy', undefined, STRATEGY_FIELDS, { blank: { rules: [] } }),
} satisfies Record<string, Section>;

export const sectionOfKind = (kind: IdKind): Section | undefined =>
  Object.values(SECTIONS).find((candidate) => candidate.kind === kind);

const SCORE_HINT = 'Derived from the rules, if left empty.';

/** All of the file that is not a section. */
export const GAME_FIELDS = {
  label: NAME,
  brief: { type: 'prose', label: 'Brief', shown: true, hint: 'What the game is about, in a few sentences.' },
  credit: { type: 'prose', label: 'Credit' },
  notes: NOTES,
  approximations: {
    type: 'list',
    label: 'Departures from its source',
    noun: 'departure',
    hint: 'Where the game knowingly differs from rules that it models.',
    blank: { message: '' },
    fields: {
      message: { type: 'prose', label: 'What differs', required: true },
      path: { type: 'text', label: 'Where', hint: 'A path such as cards.scout.' },
    },
  },
  players: group('Players', {
    min: { ...seats('Fewest players'), empty: '2' },
    max: { ...seats('Most players'), empty: 'The fewest' },
    default: { ...seats('Usual number'), empty: 'The fewest' },
    sides: choice('They play', { rivals: 'against each other', teams: 'in teams', cooperative: 'together' }),
    teams: whole('Teams', { default: 2, min: 2, max: LIMITS.players, when: oneOf('sides', 'teams') }),
    decks: {
      type: 'decks',
      label: 'Deck of each seat',
      empty: 'Every deck in turn',
      hint: 'In seat order; a short list repeats.',
    },
  }),
  setup: { ...EFFECTS, label: 'Game setup' },
  round_setup: { ...EFFECTS, label: 'Round setup' },
  scoring: group('Scoring', {
    score: { type: 'count', label: 'Score', default: 0, hint: 'Each player works it out; higher is better.' },
    tie_breaks: { type: 'counts', label: 'Tie-breaks', noun: 'tie-break', shown: true },
  }),
  limits: group('Limits', {
    turns: whole('Turns in a game', { default: 300, min: 1, max: 10_000 }),
    actions_per_turn: whole('Actions in a turn', { default: 300, min: 1, max: 10_000 }),
    steps_per_action: whole('Steps in an action', { default: 10_000, min: 1, max: 1_000_000 }),
    created_cards: whole('Cards that effects create', { default: 200, min: 0, max: LIMITS.physicalCards }),
  }),
  bots: group('Bots', {
    score_state: {
      type: 'count',
      label: 'Worth of a position',
      shown: true,
      empty: 'Derived',
      hint: SCORE_HINT,
    },
    progress: {
      type: 'count',
      label: 'Progress towards the end',
      shown: true,
      empty: 'Derived',
      hint: `From 0 to 1. ${SCORE_HINT}`,
    },
    gain_first: { type: 'flag', label: 'Baseline takes actions that only gain first', default: true },
  }),
} satisfies Fields;
