import type { Category } from '../game/definition';

export interface VerbInfo {
  id: string;
  label: string;
  /** Unknown in a hand-written engine. */
  category: Category | null;
  core: boolean;
}

export interface Outcome {
  /** Empty when nobody won, and when the game is unfinished. */
  winners: number[];
  reason: string;
  /** A cap or a fault stopped the game; `detail` names the card, verb or field. */
  unfinished: boolean;
  detail?: string;
  scores: number[];
}

/** One game, changed in place. An action is a number that holds for this position and its copies. */
export interface Position {
  /** Called after each turn, the last one included. Not copied. */
  onTurnEnd: (() => void) | null;
  start(seed: number): void;
  isOver(): boolean;
  /** Who must decide now. */
  decider(): number;
  turnOwner(): number;
  /** Turns started by all players. */
  turn(): number;
  turnsOf(player: number): number;
  /** Whether the decision is a choice in the middle of an effect. */
  isChoosing(): boolean;
  /** Fills `out` with the distinct legal actions and returns their number. Conceding is left out. */
  listActions(out: number[]): number;
  /** A `gain` action that competes with no other, found without listing the rest; or -1. */
  freeAction?(): number;
  /** Whether the action is a pick after which the same choice wants more. */
  leavesChoiceOpen?(action: number): boolean;
  apply(action: number): void;
  /** An index into the arena's verbs, or -1 for a pick in a choice. */
  verbOf(action: number): number;
  /** The action as JSON, for a replay. Ask before applying it. */
  describe(action: number): unknown;
  copyFrom(other: this): void;
  /** Deals again all that `viewer` cannot know, future chance included. Their legal actions stay the same. */
  resample(viewer: number, seed: number): void;
  /** From 0 to 1 towards the end. A bot reads it once for a decision, and passes it to `score`. */
  progress(): number;
  /** The contract's `scoreState`: no bonus for having won. */
  score(player: number, progress: number): number;
  /** `score` but for rounding, for a bot that asks about many similar positions. */
  estimate(player: number, progress: number): number;
  /** Whether `forecast` may be asked. Call it straight after every player's `estimate`. */
  canForecast?(): boolean;
  /** What the action adds to the decider's score, if it changes no other and the turn goes on; or NaN. */
  forecast?(action: number, progress: number): number;
  /** Of a game that is over: 1 if the player's side won alone, 0.5 for a tie or no result, else 0. */
  payoff(player: number): number;
  outcome(): Outcome;
}

/** A game at one player count and set of options: the kernel, or a hand-written contract engine. */
export interface Arena<P extends Position = Position> {
  readonly players: number;
  /** Each seat's side; rivals have one each. */
  readonly sides: readonly number[];
  /** A hand-written engine's list grows as verbs are met. */
  readonly verbs: readonly VerbInfo[];
  /** Whether Baseline takes every `gain` action before anything else. */
  readonly gainFirst: boolean;
  /** Whether the legal actions provably follow from what the deciding player sees. */
  readonly offersAreSeen?: boolean;
  /** Whether every turn is played by all the players at once. */
  readonly isSimultaneous?: boolean;
  createPosition(): P;
}
