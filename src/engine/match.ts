/* A game in progress, as everything outside the engine sees it. */
import type { Fault } from './state/halt';
import type { Action } from './actions';
import type { Inspector } from './play/inspector';
import type { SeatView } from './play/seat-view';
import type { Recorder } from './state/recorder';

export type { Move } from './play/moves';
export { NOBODY } from './state/fields';
export { scratch } from './state/table';
export type { Inspector, Recorder, SeatView };

export type { Fault };

export interface Outcome {
  /** Empty when nobody won, and when the game is unfinished. */
  winners: number[];
  reason: string;
  /** A cap or a fault stopped the game; `detail` names the card, verb or field. */
  unfinished: boolean;
  detail?: string;
  /** The same, for code. A hand-written engine gives none. */
  fault?: Fault;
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
  /** An action of a verb that commutes, found without listing the rest; or -1. */
  freeAction?(): number;
  /** Whether the action is a pick after which the same choice wants more. */
  leavesChoiceOpen?(action: number): boolean;
  /** Whether the pick follows `last`, which has just been made, in the same selection and is listed before it. */
  goesBack?(pick: number, last: number): boolean;
  /** The pending choice if it is made in secret, as a token that is the same for all who take part in it. */
  secretChoice?(): object | null;
  apply(action: number): void;
  /** An index into the arena's verbs, or -1 for a pick in a choice. */
  verbOf(action: number): number;
  /** The action as JSON, for a replay. Ask before applying it. */
  describe(action: number): unknown;
  copyFrom(other: this): void;
  /** Deals again all that `viewer` cannot know, future chance included. Their legal actions stay the same. */
  resample(viewer: number, seed: number): void;
  /** Copies this into `into`, and resamples that. Throws unless the engine made `into`: any other could keep the truth. */
  imagineIn(into: Position, viewer: number, seed: number): void;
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

/** A position on the kernel. Whoever holds one sees all of it, so a bot holds only those that it imagined. */
export interface Match extends Required<Position> {
  /** What the deciding player knows. */
  readonly view: SeatView;
  readonly inspector: Inspector;
  describe(action: number): Action;
  copyFrom(other: Position): void;
  /** Tells `recorder` of every event in this position, but of none in its copies. */
  record(recorder: Recorder | null): void;
}

/** Narrows one player's legal actions. It gives way where it would leave none. */
export interface ActionMask {
  readonly player: number;
  isBarred(view: SeatView, action: number): boolean;
  /** Moves the actions that it allows to the front, and returns their number. */
  apply(view: SeatView, actions: number[], count: number): number;
}
