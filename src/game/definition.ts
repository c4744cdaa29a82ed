import type { EventPattern, Expr, PlayerRef } from '../fx/expr';
import type { Cost, Offer, Step } from './steps';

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

interface Named {
  id: string;
  label: string;
}

/** Steps, with the dotted path of the field that they came from. */
export interface Script {
  path: string;
  steps: Step[];
}

export const SIDES = ['rivals', 'teams', 'cooperative'] as const;

export interface Players {
  min: number;
  max: number;
  default: number;
  sides: (typeof SIDES)[number];
  /** With `teams`, seat n is on team n modulo this. */
  teams: number;
  /** The decks that seats get by default, repeating; empty when the game has none. */
  decks: string[];
}

/** A `cards` option keeps `count` of the designs with its tag in the game: those listed, or `random` ones. */
export type GameOption = Named &
  (
    | { type: 'number'; default: number; min: number; max: number }
    | { type: 'choice'; default: string; choices: (Named & { value: number })[] }
    | { type: 'cards'; default: string[] | 'random'; tag: string; count: number }
  );

export const ZONE_VISIBILITIES = ['all', 'owner', 'nobody', 'top'] as const;

export interface Zone extends Named {
  scope: 'player' | 'shared';
  visibility: (typeof ZONE_VISIBILITIES)[number];
  /** Cards here can be activated, and their passive and triggered abilities work. */
  in_play: boolean;
  /** Cards here belong to nobody's holdings. */
  out_of_game: boolean;
  /** One public pile for each design. */
  piles: boolean;
  /** Shuffled once, before `setup`. */
  shuffled: boolean;
  /** Topped up after each action; falling short raises `refill_failed`. */
  refill?: { from: string; target: Expr };
  /** All of `from` but its `keep` top cards is shuffled in. */
  recycle?: { from: string; when: 'on_demand' | 'on_empty'; keep: number };
}

export interface Tracker extends Named {
  scope: 'player' | 'shared' | 'card';
  visibility: 'all' | 'owner' | 'nobody';
  /** Read by the tracker's player. A card tracker starts again, read on its card, when marks end. */
  start: Expr;
  min?: Expr;
  max?: Expr;
  /** Back to `start`, for everyone, after each turn or round. */
  reset: 'never' | 'turn' | 'round';
}

export interface Phase extends Named {
  /** Offers no verbs. A phase in which no verb can be taken passes by itself too. */
  automatic: boolean;
  on_enter: Script;
  on_exit: Script;
}

export const ABILITY_KINDS = ['played', 'activated', 'triggered', 'passive'] as const;

export type Ability = Named & { script: Script } & (
    | { kind: 'played' }
    /** `uses_per_turn` is for each card; null is unlimited. */
    | { kind: 'activated'; requires?: Expr; costs: Cost[]; uses_per_turn: Expr }
    /**
     * Works in `zones` (those in play, if not given), acting for the card's owner. With `self` it
     * hears only events about its own card, wherever that is.
     */
    | { kind: 'triggered'; on: EventPattern; self: boolean; zones?: string[]; if?: Expr }
    /**
     * Its steps are all `watch`es, which hold while the card is in `zones` (those in play, if not
     * given). One with `cards: "$source"` holds anywhere; `cards: "$host"` is the other choice.
     */
    | { kind: 'passive'; zones?: string[] }
  );

export interface Design extends Named {
  /** Laid out in `zone`: this many for each player, if that is a per-player zone. */
  copies: Expr;
  zone?: string;
  /** With the ids of its type and keywords. */
  tags: string[];
  /** A formula is read by the card's owner, with the card as `$card` and `$source`. Text is a literal. */
  attributes: Record<string, Expr>;
  /** The type's, then the keywords', then the card's own. */
  abilities: Ability[];
}

export interface Deck extends Named {
  zone: string;
  cards: { design: string; copies: Expr }[];
}

export const CATEGORIES = ['attack', 'acquire', 'gain', 'remove', 'flow'] as const;
export type Category = (typeof CATEGORIES)[number];

export interface Verb extends Named {
  category: Category;
  core: boolean;
  offer: Offer;
  script: Script;
  /** Phase ids; empty means every phase that is not automatic. */
  phase_types: string[];
  /** Like `play_costs`, read without a candidate. */
  requires?: Expr;
  play_costs: Cost[];
  uses_per_turn?: Expr;
}

/** A rule of the game itself. It acts for the event's player, or else for the turn's. */
export interface Trigger extends Named {
  on: EventPattern;
  if?: Expr;
  script: Script;
}

export const ENDING_TIMINGS = ['immediately', 'turn_end', 'round_end'] as const;
export const ENDING_RESULTS = [
  'highest_score',
  'player_wins',
  'player_loses',
  'survivors_win',
  'everyone_wins',
  'nobody_wins',
] as const;

/**
 * `id` is the reason reported. `when` is read by each player still in, and ends the game if it holds
 * for any; those are the players of `player_wins` and `player_loses`, with their teams.
 */
export interface Ending extends Named {
  timing: (typeof ENDING_TIMINGS)[number];
  when: Expr;
  result: (typeof ENDING_RESULTS)[number];
}

/** Each is read by each player, and summed over a team; higher is better. */
export interface Scoring {
  score: Expr;
  tie_breaks: Expr[];
}

export interface Limits {
  turns: number;
  actions_per_turn: number;
  steps_per_action: number;
  /** Room for cards made by `create`. */
  created_cards: number;
}

export interface StrategyRule {
  verb?: string;
  /** The card or verb that raised a pending choice. */
  choice?: string;
  card?: string;
  ability?: string;
  /** An option's id, a number, or `decline`. */
  option?: string | number;
  player?: PlayerRef;
  max_owned?: number;
  when?: Expr;
}

/** What self-play learned. Keys are made of ids, so it outlasts edits: what it does not know counts 0. */
export interface Trained {
  /** How much each kind of action is liked, by circumstance. */
  weights: Record<string, number[]>;
  /** The fitted position score: what a lead in each holding is worth, early and late. */
  score: Record<string, number[]>;
  /** Games of training in all, over every run that it went on from. */
  games: number;
  /** Of the rules that it was last trained on. */
  rules_hash: string;
  /** The setup that it was last trained on. */
  players: number;
  options: Record<string, string | number | string[]>;
  /** How it plays, in sentences. */
  habits: string[];
  /** Of its last run: games played, and its win rate then, with the interval's two ends. */
  curve: number[][];
}

export interface Strategy extends Named {
  rules: StrategyRule[];
  /** Decides where no rule matches, in place of Baseline. */
  trained?: Trained;
}

export interface BotSettings {
  /** The worth of one player's own holdings: the designer's formula, or one derived from the rules. */
  score_state: Expr;
  /** From 0 to 1 towards the nearest ending; formulas read it as `progress`. */
  progress: Expr;
  /** Those of the two that the designer left out. */
  derived: ('score_state' | 'progress')[];
  /** Whether Baseline takes every `gain` action before anything else. */
  gain_first: boolean;
  strategies: Strategy[];
}
