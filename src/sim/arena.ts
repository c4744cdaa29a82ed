import type { Position } from '../engine/match';
import type { Category } from '../game/definition';
import type { VerbFacts } from '../game/facts';

export interface VerbInfo {
  id: string;
  label: string;
  /** Unknown in a hand-written engine. */
  category: Category | null;
  core: boolean;
  facts?: VerbFacts;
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

export type { Outcome, Position } from '../engine/match';
