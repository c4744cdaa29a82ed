import type { EventPattern, Expr } from '../fx/expr';
import type { Values } from '../fx/fields';
import type { ABILITY_FIELDS, CARD_FIELDS, DECK_FIELDS } from './format/cards';
import type { COMBINATION_FIELDS } from './format/combinations';
import type * as entries from './format/entries';
import type { GAME_FIELDS, Present } from './format/sections';
import type { Cost, Offer, Step, StepHolds } from './steps';

/**
 * A game with no errors, as the engine reads it: plain JSON, defaults filled in, presets compiled,
 * types and keywords expanded. Phases and endings keep the file's order; every other list is
 * sorted by id, so that neither labels nor the order of keys can change play.
 */
export interface Definition {
  label: string;
  players: Players;
  options: GameOption[];
  zones: Zone[];
  trackers: Tracker[];
  phases: Phase[];
  cards: Design[];
  decks: Deck[];
  /** In the file's order, lowest first. */
  combinations?: Combination[];
  /** Enabled verbs only. */
  verbs: Verb[];
  /** Read by seat 0, once the cards are laid out; `round_setup` follows, and begins every later round. */
  setup: Script;
  round_setup: Script;
  triggers: Trigger[];
  endings: Ending[];
  scoring: Scoring;
  limits: Limits;
  bots: BotSettings;
  /** No game file sets this. Tests set it to false, to play the same game with the engine's quick paths off. */
  quick_paths?: boolean;
}

export type GameRules = Omit<Definition, 'bots'>;

interface Named {
  id: string;
  label: string;
}

/** Steps, with the dotted path of the field that they came from. */
export interface Script {
  path: string;
  steps: Step[];
}

interface CompiledHolds extends StepHolds {
  effects: Script;
  costs: Cost[];
  uses: Expr;
  attribute_value: Expr;
}

/** What `compileFields` makes of an object with these fields. */
export type CompiledOf<F> = Values<
  { [Key in keyof F as F[Key] extends { presentation: true } ? never : Key]: F[Key] },
  CompiledHolds,
  Present
>;

type Group<Key extends 'players' | 'scoring' | 'limits' | 'bots'> = CompiledOf<
  (typeof GAME_FIELDS)[Key]['fields']
>;

/** `decks` is empty when the game has none. */
export type Players = Required<Group<'players'>>;
export type Scoring = Group<'scoring'>;
export type Limits = Group<'limits'>;
export type Zone = Named & CompiledOf<typeof entries.ZONE_FIELDS>;
/** `words` are those of the attribute `words_of`, for which its values from 1 stand. */
export type Tracker = Named & CompiledOf<typeof entries.TRACKER_FIELDS> & { words?: string[] };
/** A phase in which no verb can be taken passes by itself, as an automatic one does. */
export type Phase = Named & CompiledOf<typeof entries.PHASE_FIELDS>;

/** A `cards` option keeps `count` of the designs with its tag in the game: those listed, or `random` ones. */
export type GameOption = Named &
  (
    | { type: 'number'; default: number; min: number; max: number }
    | { type: 'choice'; default: string; choices: (Named & { value: number })[] }
    | { type: 'cards'; default: string[] | 'random'; tag: string; count: number }
  );

/** What `options.<id>` reads: the number, a choice's value, or how many cards are kept. */
export function optionValue(option: GameOption, chosen: unknown = option.default): number {
  if (option.type === 'choice') return option.choices.find(({ id }) => id === chosen)?.value ?? 0;
  return option.type === 'cards' ? option.count : Number(chosen);
}

/**
 * It has only the fields of its kind. A triggered one acts for the card's owner. The steps of a passive
 * one are all `watch`es; one with `cards: "$source"` holds anywhere, and `"$host"` is the other choice.
 */
export type Ability = Named &
  Partial<Omit<CompiledOf<typeof ABILITY_FIELDS>, 'effects'>> & { script: Script } & (
    | { kind: 'played' | 'announced' }
    | { kind: 'activated'; costs: Cost[]; uses_per_turn: Expr }
    | { kind: 'triggered'; on: EventPattern; self: boolean }
    | { kind: 'passive' }
  );

/**
 * Its `tags` include the ids of its type and keywords, and its `abilities` are the type's, then the
 * keywords', then its own. An attribute's formula is read by the owner, with the card as `$card` and `$source`.
 */
export type Design = Named &
  Omit<CompiledOf<typeof CARD_FIELDS>, 'type' | 'keywords' | 'abilities'> & { abilities: Ability[] };

export type Deck = Named &
  Omit<CompiledOf<typeof DECK_FIELDS>, 'cards'> & { cards: { design: string; copies: Expr }[] };

export type Combination = Named & CompiledOf<typeof COMBINATION_FIELDS>;

/** Empty `phase_types` mean every phase that is not automatic. */
export interface Verb extends Named, CompiledOf<typeof entries.VERB_BINDINGS> {
  category: Category;
  core: boolean;
  offer: Offer;
  script: Script;
}
export type Category = keyof typeof entries.VERB_BINDINGS.category.choices;

/** A rule of the game itself. It acts for the event's player, or else for the turn's. */
export type Trigger = Named & Omit<CompiledOf<typeof entries.TRIGGER_FIELDS>, 'effects'> & { script: Script };

/**
 * `id` is the reason reported. `when` is read by each player still in, and ends the game if it holds
 * for any; those are the players of `player_wins` and `player_loses`, with their teams.
 */
export type Ending = Named & CompiledOf<typeof entries.ENDING_FIELDS> & { when: Expr };

export type StrategyRule = CompiledOf<typeof entries.RULE_FIELDS>;

export interface Trained extends Omit<
  CompiledOf<typeof entries.TRAINED_FIELDS>,
  'weights' | 'score' | 'curve' | 'standings'
> {
  weights: Record<string, number[]>;
  score: Record<string, number[]>;
  curve: number[][];
  standings?: Standing[];
}

/** How a trained bot did against `bot`. In a co-operative game, how `bot` did in every seat. */
export interface Standing {
  bot: string;
  games: number;
  value: number;
  interval: [number, number];
  margin: number;
}

export interface Strategy extends Named {
  rules: StrategyRule[];
  /** Decides where no rule matches, in place of Baseline. */
  trained?: Trained;
}

export interface BotSettings extends Omit<Group<'bots'>, 'strategies'> {
  /** The worth of one player's own holdings: the designer's formula, or one derived from the rules. */
  score_state: Expr;
  /** From 0 to 1 towards the nearest ending; formulas read it as `progress`. */
  progress: Expr;
  /** Those of the two that the designer left out. */
  derived: ('score_state' | 'progress')[];
  strategies: Strategy[];
}
