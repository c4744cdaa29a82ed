import { labelFromId, type IdKind } from '../../fx/context';
import { type Field, type Fields, type Holds, type Needed, type Values } from '../../fx/fields';
import type { JsonObject } from '../../fx/json';
import type { Keys } from '../edits/keys';
import { ATTRIBUTE_STYLE_FIELDS, CARD_STYLE, ICON } from './card-style';
import {
  CARD_FIELDS,
  CARD_TYPE_FIELDS,
  COLOR,
  DECK_FIELDS,
  EFFECTS,
  KEYWORD_FIELDS,
  LESSON_FIELDS,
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
} from './entries';
import { OWN_PRESET_FIELDS } from './own-presets';
import { BOT_FIELDS, LIMIT_FIELDS, PLAYER_FIELDS, SCORING_FIELDS } from './settings';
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
/** A mistake in one of the lab's records never stops the game from being played: see `records.ts`. */
const record = (label: string) => ({ type: 'any', label, presentation: true }) as const;

/** The game file. Every object may hold further keys, which are kept. */
export const GAME_FIELDS = {
  format_version: { type: 'whole', label: 'Format', min: 1 },
  label: NAME,
  brief: { ...NOTES, label: 'Brief', shown: true, hint: 'What the game is about, in a few sentences.' },
  credit: { ...NOTES, label: 'Credit' },
  notes: NOTES,
  players: group('Players', PLAYER_FIELDS),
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
  scoring: group(
    'Scoring',
    SCORING_FIELDS,
    'What an ending by score compares. Preview a formula to try it on a sample hand.',
  ),
  limits: group(
    'Limits',
    LIMIT_FIELDS,
    'A game that reaches one of these stops as unfinished, so that a loop cannot go on for ever.',
  ),
  bots: group(
    'Bot settings',
    { ...BOT_FIELDS, strategies: SECTIONS.strategies },
    'Bots pick the action that leaves them best off. Unless you give a formula, they go by the score or the distance to an ending, plus what their cards cost. Nothing here changes the rules.',
  ),
  goals: record('Goals'),
  profiles: record('Profiles'),
  experiments: record('Experiments'),
  rule_tests: record('Rule tests'),
  taught: {
    type: 'list',
    label: 'Taught card text',
    noun: 'lesson',
    optional: true,
    noForm: true,
    presentation: true,
    fields: LESSON_FIELDS,
    order: 'text',
  },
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
export type GameSource = SourceOf<typeof GAME_FIELDS>;
export type BundleSource = GameSource['card_types'][string];
export type AbilitySource = BundleSource['abilities'][number];
export type CardSource = GameSource['cards'][string];
export type OptionSource = GameSource['options'][string];
export type VerbSource = SourceOf<typeof VERB_FIELDS>;
export type StrategySource = SourceOf<typeof STRATEGY_FIELDS>;
