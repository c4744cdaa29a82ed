import { oneOf, type Field, type Fields } from '../../fx/fields';
import type { JsonObject } from '../../fx/json';
import { OWNERS } from '../../fx/read-slots';
import { asList, asObject, asText } from '../edits/keys';
import { LIMITS } from '../limits';
import { BACK, ICON } from './card-style';
import { EFFECTS, NAME, NOTES, OWN_WORDING } from './cards';

export const ID = { type: 'word', label: 'Id', required: true } as const;

export const checkbox = (label: string, hint?: string) =>
  ({ type: 'flag', label, hint, shown: true }) as const;

/** The first choice is the default. */
export const choice = <const Choices extends Record<string, string>>(label: string, choices: Choices) =>
  ({ type: 'choice', label, choices, default: Object.keys(choices)[0] }) as const;

const VIEWERS = { all: 'everyone', owner: 'its owner', nobody: 'nobody' };

export const ZONE_FIELDS = {
  label: NAME,
  scope: choice('Belongs to', OWNERS),
  visibility: choice('Seen by', {
    ...VIEWERS,
    top: 'everyone, top card only',
    others: 'everyone but its owner',
  }),
  /** Once, before `setup`. */
  shuffled: checkbox('Shuffled at the start'),
  in_play: checkbox('In play', 'Abilities of cards here work.'),
  out_of_game: checkbox('Out of the game', 'Cards here belong to nobody.'),
  piles: checkbox('One pile for each card', 'Like a supply of stacks.'),
  row: {
    type: 'group',
    label: 'Row or grid',
    hint: 'Numbered spaces that each hold a pile: lanes, slots, or a pile for each colour.',
    blank: {},
    fields: {
      by: { type: 'attribute', label: 'A pile for each', shown: true, when: oneOf('spaces', undefined) },
      spaces: {
        type: 'whole',
        label: 'Spaces',
        shown: true,
        empty: 'As many as are needed',
        min: 1,
        max: LIMITS.spaces,
        when: oneOf('by', undefined),
      },
      columns: { type: 'whole', label: 'Columns', empty: 'One line', min: 1, max: LIMITS.spaces },
    },
  },
  /** Falling short raises `refill_failed`. */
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
      keep: {
        type: 'whole',
        label: 'Top cards left behind',
        default: 0,
        min: 0,
        max: LIMITS.physicalCards,
        rare: true,
      },
    },
  },
  back: { ...BACK, hint: 'For the cards that start here.' },
  notes: NOTES,
} as const satisfies Fields;

export const TRACKER_FIELDS = {
  label: NAME,
  scope: choice('Belongs to', { ...OWNERS, card: 'each card' }),
  visibility: choice('Seen by', VIEWERS),
  reset: choice('Resets', { never: 'never', turn: 'after each turn', round: 'after each round' }),
  kept: {
    type: 'flag',
    label: 'Kept when the card moves',
    hint: 'Otherwise it starts again whenever its card changes zone, unless both zones are in play.',
    optional: true,
    shown: true,
    when: ({ scope }) => scope === 'card',
  },
  /** Read by the tracker's player. A card tracker starts again, read on its card, when marks end, unless kept. */
  start: { type: 'count', label: 'Starts at', default: 0 },
  min: { type: 'count', label: 'Min', shown: true, empty: 'None' },
  max: { type: 'count', label: 'Max', shown: true, empty: 'None' },
  words_of: {
    type: 'attribute',
    label: 'Stands for a word of',
    hint: 'Such as the suit that is trumps. 1 is the first word in alphabetical order, and 0 is none.',
    optional: true,
  },
  resource: {
    type: 'group',
    label: 'Resource',
    hint: 'Cards print a price in it, or it helps to pay one.',
    blank: {},
    when: ({ scope }) => scope !== 'card',
    fields: {
      price: { type: 'attribute', label: 'Printed on cards as', shown: true },
      /** Read by the payer, with the card as `$card`. */
      discount: { type: 'count', label: 'Discount on each card', shown: true, empty: 'None' },
      kind: choice('It', {
        plain: 'pays only for itself',
        wild: 'pays for any resource',
        generic: 'can be paid with any resource',
      }),
      cards: {
        type: 'group',
        label: 'Paid with cards',
        hint: 'When the tracker falls short, cards make up the rest.',
        blank: {},
        fields: {
          zones: { type: 'zones', label: 'Cards in', required: true },
          gives: { type: 'attribute', label: 'Each gives its', shown: true, empty: 'One' },
          to: { type: 'zone', label: 'Used cards go to', shown: true, empty: 'They are exhausted' },
        },
      },
    },
  },
  unit: { type: 'text', label: 'Singular name', hint: 'For “1 Coin” beside “2 Coins”.', presentation: true },
  icon: ICON,
  notes: NOTES,
} as const satisfies Fields;

export const PHASE_FIELDS = {
  id: { ...ID, noForm: true },
  label: NAME,
  automatic: checkbox('Automatic', 'It offers no verbs, and passes by itself.'),
  on_enter: { ...EFFECTS, label: 'As it starts' },
  on_exit: { ...EFFECTS, label: 'As it ends' },
  notes: NOTES,
} as const satisfies Fields;

/** Like `play_costs`, `requires` is read without a candidate. */
export const VERB_BINDINGS = {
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
  core: { type: 'flag', label: 'Verify expects it to be used', optional: true },
  text: { ...OWN_WORDING, hint: 'Replaces the generated text of what it does. It changes no rule.' },
  notes: NOTES,
} as const satisfies Fields;

/** A verb with no preset holds these itself. */
export const RAW_VERB = {
  offer: { type: 'offer', label: 'Offered as', default: { kind: 'none' } },
  steps: { type: 'steps', label: 'Steps', required: true, when: ({ authored }) => !authored },
} as const satisfies Fields;

export const VERB_FIELDS = {
  label: NAME,
  enabled: { type: 'flag', label: 'Enabled', default: true },
  authored: { type: 'preset', label: 'Preset' },
  ...VERB_BINDINGS,
  ...RAW_VERB,
} as const satisfies Fields;

export const TRIGGER_FIELDS = {
  label: NAME,
  on: { type: 'event', label: 'When', required: true },
  if: { type: 'condition', label: 'Only if' },
  effects: EFFECTS,
  notes: NOTES,
} as const satisfies Fields;

export const ENDING_FIELDS = {
  id: { ...ID, noForm: true },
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
  last_turns: {
    type: 'choice',
    label: 'Before it ends',
    optional: true,
    shown: true,
    empty: 'Nobody gets another turn',
    when: ({ timing }) => timing !== 'round_end',
    choices: {
      equal: 'play goes on until all have had equal turns',
      others: 'each other player takes one more turn',
      everyone: 'every player takes one more turn',
    },
  },
  notes: NOTES,
} as const satisfies Fields;

/** What an option's `default` is depends on its kind. */
function usualSetting({ type, choices }: JsonObject): Partial<Field> {
  if (type === 'cards') return { type: 'designs', empty: 'Picked at random' };
  if (type !== 'choice') return { type: 'whole', empty: 'The minimum' };
  const named = asList(choices)
    .map(asObject)
    .map(({ id, label }) => [asText(id), String(label || id)]);
  return { type: 'choice', empty: 'The first', choices: Object.fromEntries(named) };
}

export const OPTION_FIELDS = {
  label: NAME,
  type: {
    type: 'choice',
    label: 'Kind',
    required: true,
    choices: { number: 'a number', choice: 'one of several choices', cards: 'which cards are used' },
  },
  min: { type: 'whole', label: 'Min', default: 0, when: oneOf('type', 'number') },
  max: { type: 'whole', label: 'Max', default: 100, when: oneOf('type', 'number') },
  tag: { type: 'tag', label: 'Among cards tagged', required: true, when: oneOf('type', 'cards') },
  count: {
    type: 'whole',
    label: 'How many',
    shown: true,
    min: 1,
    max: LIMITS.designs,
    empty: 'All',
    when: oneOf('type', 'cards'),
  },
  choices: {
    type: 'list',
    label: 'Choices',
    noun: 'choice',
    shown: true,
    when: oneOf('type', 'choice'),
    blank: { id: 'choice' },
    fields: {
      label: NAME,
      value: { type: 'whole', label: 'Number that ƒx reads', shown: true, empty: 'Its place, from 0' },
      id: ID,
    },
  },
  default: { type: 'setting', label: 'Usually', shown: true, varies: usualSetting },
  notes: NOTES,
} as const satisfies Fields;

export const RULE_FIELDS = {
  verb: { type: 'verb', label: 'Verb', shown: true, when: oneOf('choice', undefined) },
  choice: { type: 'raiser', label: 'In a choice raised by', when: oneOf('verb', undefined) },
  card: { type: 'design', label: 'Card', shown: true, empty: 'Any' },
  ability: { type: 'ability', label: 'Ability' },
  option: { type: 'literal', label: 'Option', hint: 'An option’s id, a number, or “decline”.' },
  player: { type: 'player', label: 'Aimed at' },
  max_owned: { type: 'whole', label: 'While it owns fewer than', min: 0, max: LIMITS.physicalCards },
  when: { type: 'condition', label: 'Only while' },
} as const satisfies Fields;

/** What self-play learned. Keys are made of ids, so it outlasts edits: what it does not know counts 0. */
export const TRAINED_FIELDS = {
  games: { type: 'whole', label: 'Games of training in all', default: 0, min: 0 },
  rules_hash: { type: 'word', label: 'The rules that it was last trained on', default: '' },
  players: { type: 'whole', label: 'Players in training', default: 2, min: 1, max: LIMITS.players },
  options: { type: 'map', label: 'Options in training', each: { type: 'chosen', label: 'Value' } },
  habits: { type: 'lines', label: 'How it plays, in sentences' },
  curve: { type: 'lines', label: 'Games played in its last run, with the win rate and its interval then' },
  network: { type: 'word', label: 'The weights of its network' },
  checkpoints: {
    type: 'list',
    label: 'Its earlier, weaker versions',
    optional: true,
    fields: {
      games: { type: 'whole', label: 'Games of training until then', required: true, min: 0 },
      network: { type: 'word', label: 'The weights of its network', required: true },
    },
  },
  standings: {
    type: 'lines',
    label:
      'Each bot that it was measured against, with the games, the win rate, its interval and the mean margin',
    optional: true,
  },
  weights: { type: 'lines', label: 'Of a bot with no network: how much each kind of action is liked' },
  score: { type: 'lines', label: 'Of a bot with no network: what a lead in each holding is worth' },
} as const satisfies Fields;

export const STRATEGY_FIELDS = {
  label: NAME,
  rules: {
    type: 'list',
    label: 'Rules, in order',
    noun: 'rule',
    required: true,
    hint: 'The first rule that matches a legal action decides. If none does, Baseline decides.',
    blank: {},
    fields: RULE_FIELDS,
  },
  trained: { type: 'group', label: 'Training', noForm: true, fields: TRAINED_FIELDS },
  notes: NOTES,
} as const satisfies Fields;
