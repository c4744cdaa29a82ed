import { labelFromId, type IdKind } from '../../fx/context';
import { oneOf, type Field, type Fields, type Holds, type Needed, type Values } from '../../fx/fields';
import type { JsonObject } from '../../fx/json';
import type { Keys } from '../edits/keys';
import { LIMITS } from '../limits';
import { ATTRIBUTE_STYLE_FIELDS, CARD_STYLE, ICON } from './card-style';
import {
  CARD_FIELDS,
  CARD_TYPE_FIELDS,
  COLOR,
  DECK_FIELDS,
  EFFECTS,
  KEYWORD_FIELDS,
  NAME,
  NOTES,
} from './cards';
import { COMBINATION_FIELDS } from './combinations';
import {
  ENDING_FIELDS,
  OPTION_FIELDS,
  PHASE_FIELDS,
  STRATEGY_FIELDS,
  TRACKER_FIELDS,
  TRIGGER_FIELDS,
  VERB_FIELDS,
  ZONE_FIELDS,
  checkbox,
  choice,
} from './entries';
import { OWN_PRESET_FIELDS } from './own-presets';
import type { Emptiable } from './structure';

/** A part of the file that holds named entries. */
export interface Section extends Field {
  keys: Keys;
  noun: string;
  /** What refers to an entry as. Nothing refers to a trigger or a strategy. */
  kind?: IdKind;
  /** A list whose entries carry their ids, because their order matters. */
  ordered: boolean;
  fields: Fields;
  blank?: JsonObject;
}

type Implied = 'keys' | 'label' | 'ordered' | 'noForm';

function section<const Described extends Omit<Section, Implied>>(
  path: string,
  described: Described,
): Described & Pick<Section, Implied | 'kind' | 'blank'> {
  const keys = path.split('.');
  const label = labelFromId(keys[keys.length - 1]);
  return { ...described, keys, label, ordered: described.type === 'list', noForm: true };
}

export const SECTIONS = {
  options: section('options', {
    hint: 'Choices made before a game begins, such as a difficulty or which cards are used. Any ƒx formula can read them.',
    type: 'map',
    noun: 'option',
    kind: 'option',
    fields: OPTION_FIELDS,
    order: 'label notes type default min max choices',
    blank: { type: 'number' },
  }),
  zones: section('zones', {
    hint: 'The places where cards can be. A new zone starts as its name suggests: try Market, Hand or Scrap heap.',
    type: 'map',
    noun: 'zone',
    kind: 'zone',
    fields: ZONE_FIELDS,
    order: 'label notes scope visibility in_play out_of_game piles',
  }),
  trackers: section('trackers', {
    hint: 'The numbers that the game keeps: life, coins, points, or wounds on a card.',
    type: 'map',
    noun: 'tracker',
    kind: 'tracker',
    fields: TRACKER_FIELDS,
    order: 'label notes unit scope visibility start min max',
  }),
  phases: section('phases', {
    hint: 'The parts of a turn, in order. Each verb says which phases offer it, and a phase with nothing left to do passes by itself.',
    type: 'list',
    noun: 'phase',
    kind: 'phase',
    fields: PHASE_FIELDS,
  }),
  tags: section('tags', {
    hint: 'Words that rules can pick cards by, such as factions or suits. A tag’s colour tints its cards.',
    type: 'map',
    noun: 'tag',
    kind: 'tag',
    fields: { label: NAME, color: { ...COLOR, shown: true }, icon: ICON, notes: NOTES },
  }),
  attributes: section('card_attributes', {
    hint: 'The numbers and words printed on cards. A new name here shows on every card and in every rule.',
    type: 'map',
    noun: 'attribute',
    kind: 'attribute',
    fields: {
      label: NAME,
      ...ATTRIBUTE_STYLE_FIELDS,
      corner: checkbox('Printed in the corner', 'If no attribute has this, the one with the id “cost” is.'),
      as_tag: checkbox('Its words are tags too', 'A card whose suit is “Hearts” then has the tag Hearts.'),
      notes: NOTES,
    },
  }),
  card_types: section('card_types', {
    hint: 'What all cards of a kind share: a colour, attributes, abilities. A card has one type.',
    type: 'map',
    noun: 'card type',
    kind: 'card_type',
    fields: CARD_TYPE_FIELDS,
    order: 'label notes color',
  }),
  keywords: section('keywords', {
    hint: 'Abilities written once and given to many cards, such as “Guard” or “Poison 2”.',
    type: 'map',
    noun: 'keyword',
    kind: 'keyword',
    fields: KEYWORD_FIELDS,
    order: 'label notes parameters color',
  }),
  own_presets: section('own_presets', {
    hint: 'Effects, verbs and formulas that you write once and use anywhere. The quickest way to make one is “Save as my own”, in the menu of an effect or a verb, or under a formula.',
    type: 'map',
    noun: 'preset',
    kind: 'preset',
    optional: true,
    fields: OWN_PRESET_FIELDS,
  }),
  cards: section('cards', {
    type: 'map',
    noun: 'card',
    kind: 'design',
    fields: CARD_FIELDS,
    order: 'label notes type keywords zone copies color',
  }),
  decks: section('decks', {
    hint: 'Lists of cards that a seat starts with. With one deck everyone gets a copy of it; with several, each seat can have its own.',
    type: 'map',
    noun: 'deck',
    kind: 'deck',
    fields: DECK_FIELDS,
  }),
  combinations: section('combinations', {
    hint: 'Sets, runs and other patterns of cards, from the lowest to the highest. Verbs meld and play them, and formulas compare and score them.',
    type: 'list',
    noun: 'combination',
    kind: 'combination',
    optional: true,
    fields: COMBINATION_FIELDS,
  }),
  verbs: section('action_definitions', {
    hint: 'Everything that a player can choose to do. Switch a verb off to try the game without it: its setup is kept.',
    type: 'map',
    noun: 'verb',
    kind: 'verb',
    optional: true,
    fields: VERB_FIELDS,
    order: 'label notes enabled authored category core phase_types requires play_costs',
  }),
  triggers: section('triggers', {
    hint: 'Standing rules: whenever something happens, these effects follow. A rule that belongs to one card is an ability of that card.',
    type: 'map',
    noun: 'trigger',
    fields: TRIGGER_FIELDS,
    blank: { on: { event: 'turn_start' } },
  }),
  endings: section('endings', {
    hint: 'The ways in which the game can end. If several hold at once, the first in this list decides.',
    type: 'list',
    noun: 'ending',
    kind: 'ending',
    fields: ENDING_FIELDS,
    order: 'id label notes timing when',
  }),
  strategies: section('bots.strategies', {
    hint: 'Bots that follow a plan of yours, such as “buy Gold whenever you can”. Probe can play them against each other.',
    type: 'map',
    noun: 'strategy',
    fields: STRATEGY_FIELDS,
    blank: { rules: [] },
  }),
} satisfies Record<string, Section>;

export const sectionOfKind = (kind: IdKind): Section | undefined =>
  Object.values(SECTIONS).find((candidate) => candidate.kind === kind);

const group = <const F extends Fields>(label: string, fields: F, hint?: string) =>
  ({ type: 'group', label, hint, required: true, fields }) as const;
const seats = (label: string, empty: string) =>
  ({ type: 'whole', label, empty, shown: true, min: 1, max: LIMITS.players }) as const;
const derived = (label: string, range = '') =>
  ({
    type: 'count',
    label,
    shown: true,
    empty: 'Derived',
    hint: `${range}Derived from the rules, if left empty.`,
  }) as const;
/** A mistake in one of the lab's records never stops the game from being played: see `records.ts`. */
const record = (label: string) => ({ type: 'any', label, presentation: true }) as const;

const fact = (label: string, hint: string) => ({ type: 'flag', label, hint, optional: true }) as const;

/** The designer's own answers, where `analyse` gets a verb or a zone wrong. */
export const FACT_FIELDS = {
  verbs: {
    type: 'map',
    label: 'Verbs',
    keyKind: 'verb',
    fields: {
      acquires: fact('Acquires', 'It gets the player something, usually at a price.'),
      prepares: fact('Prepares', 'It is used before the player acquires anything in the same turn.'),
      routine: fact('Routine', 'It is used on every card that it can be, so only the order is in question.'),
      commutes: fact(
        'Any order',
        'It is free and its order does not matter, so bots use it without thinking.',
      ),
      ends_turn: fact('Ends the turn', 'All that it does is end the phase or the turn.'),
    },
  },
  zones: {
    type: 'map',
    label: 'Zones',
    keyKind: 'zone',
    fields: {
      holding: fact('Holding', 'Its cards count as the player’s own. A shared zone is never one.'),
      hand: fact('Hand', 'It is a holding from which the player plays cards that others cannot see.'),
    },
  },
} as const satisfies Fields;

/** The game file. Every object may hold further keys, which are kept. */
export const GAME_FIELDS = {
  format_version: { type: 'whole', label: 'Format', min: 1 },
  label: NAME,
  brief: { ...NOTES, label: 'Brief', shown: true, hint: 'What the game is about, in a few sentences.' },
  credit: { ...NOTES, label: 'Credit' },
  notes: NOTES,
  players: group('Players', {
    min: seats('Fewest players', '2'),
    max: seats('Most players', 'The fewest'),
    default: seats('Usual number', 'The fewest'),
    sides: choice('They play', { rivals: 'against each other', teams: 'in teams', cooperative: 'together' }),
    /** Seat n is on team n modulo this. */
    teams: {
      type: 'whole',
      label: 'Teams',
      default: 2,
      min: 2,
      max: LIMITS.players,
      when: oneOf('sides', 'teams'),
    },
    decks: {
      type: 'decks',
      label: 'Deck of each seat',
      empty: 'Every deck in turn',
      hint: 'In seat order; a short list repeats.',
    },
  }),
  options: SECTIONS.options,
  zones: SECTIONS.zones,
  trackers: SECTIONS.trackers,
  phases: SECTIONS.phases,
  tags: SECTIONS.tags,
  card_attributes: SECTIONS.attributes,
  card_style: CARD_STYLE,
  card_types: SECTIONS.card_types,
  own_presets: SECTIONS.own_presets,
  keywords: SECTIONS.keywords,
  cards: SECTIONS.cards,
  decks: SECTIONS.decks,
  combinations: SECTIONS.combinations,
  action_definitions: SECTIONS.verbs,
  setup: {
    ...EFFECTS,
    label: 'Game setup',
    hint: 'First every card is put where it starts, and the zones that are shuffled are shuffled. Then these effects happen, with the first player as “you”.',
  },
  round_setup: {
    ...EFFECTS,
    label: 'Round setup',
    hint: 'Done after the setup, and again whenever an effect has ended a round. A game without rounds needs none.',
  },
  triggers: SECTIONS.triggers,
  endings: SECTIONS.endings,
  /** Each is summed over a team. */
  scoring: group(
    'Scoring',
    {
      score: { type: 'count', label: 'Score', default: 0, hint: 'Each player works it out.' },
      /** Compiled, `score` is then its negative, so that higher is better everywhere after that. */
      lowest_wins: {
        ...checkbox('The lowest score wins', 'Tie-breaks still go to the highest.'),
        optional: true,
      },
      tie_breaks: { type: 'counts', label: 'Tie-breaks', noun: 'tie-break', shown: true },
    },
    'What an ending by score compares. Preview a formula to try it on a sample hand.',
  ),
  limits: group(
    'Limits',
    {
      turns: { type: 'whole', label: 'Turns in a game', default: 300, min: 1, max: 10_000 },
      actions_per_turn: { type: 'whole', label: 'Actions in a turn', default: 300, min: 1, max: 10_000 },
      steps_per_action: {
        type: 'whole',
        label: 'Steps in an action',
        default: 10_000,
        min: 1,
        max: 1_000_000,
      },
      created_cards: {
        type: 'whole',
        label: 'Cards that effects create',
        default: 200,
        min: 0,
        max: LIMITS.physicalCards,
      },
    },
    'A game that reaches one of these stops as unfinished, so that a loop cannot go on for ever.',
  ),
  bots: group(
    'Bots',
    {
      score_state: derived('Worth of a position'),
      progress: derived('Progress towards the end', 'From 0 to 1. '),
      gain_first: { type: 'flag', label: 'Baseline takes actions that only gain first', default: true },
      object: {
        type: 'choice',
        label: 'The trained bot plays',
        choices: { win: 'to win', points: 'for points' },
        optional: true,
        empty: 'to win',
        hint: 'A game played for stakes, or over many deals, is played for points: the margin is what counts.',
      },
      facts: { type: 'group', label: 'What bots assume', optional: true, noForm: true, fields: FACT_FIELDS },
      strategies: SECTIONS.strategies,
    },
    'Bots pick the action that leaves them best off. Unless you give a formula, they go by the score or the distance to an ending, plus what their cards cost. Nothing here changes the rules.',
  ),
  goals: record('Goals'),
  profiles: record('Profiles'),
  experiments: record('Experiments'),
  approximations: {
    type: 'list',
    label: 'Departures from its source',
    noun: 'departure',
    hint: 'Where the game knowingly differs from rules that it models.',
    presentation: true,
    blank: { message: '' },
    fields: {
      message: { type: 'prose', label: 'What differs', required: true },
      path: { type: 'text', label: 'Where', hint: 'A path such as cards.scout.' },
    },
    order: 'path',
  },
} as const satisfies Fields;

export const GAME = { ...group('Game', GAME_FIELDS), order: 'format_version' };

/** The fields that are never missing once a file is read: see `fallbackOf`. */
export type Present = Needed | { default: unknown } | { type: Emptiable; optional?: undefined };

/** These have readers of their own, which know the presets and so word their errors better. */
type Unread =
  'count' | 'card_filter' | 'condition' | 'uses' | 'attribute_value' | 'event' | 'costs' | 'offer' | 'steps';
interface SourceHolds extends Omit<Holds, Unread | 'counts'>, Record<Unread, unknown> {
  counts: unknown[];
  effects: unknown[];
  preset: { preset: string; params?: JsonObject };
}

/** An object of the file with its defaults filled in. */
export type SourceOf<F> = Values<F, SourceHolds, Present>;
export type Source = SourceOf<typeof GAME_FIELDS>;
export type BundleSource = Source['card_types'][string];
export type AbilitySource = BundleSource['abilities'][number];
export type CardSource = Source['cards'][string];
export type OptionSource = Source['options'][string];
export type VerbSource = SourceOf<typeof VERB_FIELDS>;
export type StrategySource = SourceOf<typeof STRATEGY_FIELDS>;
