import type { Random } from '../engine/chance';
import type { Position } from './arena';

/**
 * All that a bot gets for one decision. The true position is out of its reach: to look ahead it
 * must `imagine` one. `View` is the arena's own read-only queries, for bots made for that arena.
 */
export interface Seat<View = unknown> {
  readonly player: number;
  /** This seat's own stream, seeded afresh for each game. */
  readonly random: Random;
  readonly view: View;
  /** If so, `view` may find actions that this seat is not offered. */
  readonly isMasked?: boolean;
  /** Whether the decision is a choice in the middle of an effect. */
  isChoosing(): boolean;
  /** An action of a verb that commutes, or -1. */
  freeAction?(): number;
  /** The number of legal actions. They are listed only once somebody asks. */
  countActions(): number;
  /** The legal action at `index`, from 0 to `countActions() - 1`. */
  actionAt(index: number): number;
  /** An index into the arena's verbs, or -1 for a pick in a choice. */
  verbOf(action: number): number;
  /** Makes `into`, a position of the same arena, agree with all this seat knows; the rest is dealt at random. */
  imagine(into: Position): void;
}

/** A bot keeps nothing between decisions that could change its play, so one can fill several seats. */
export interface Bot<View = unknown> {
  /** Returns one of the legal actions. */
  choose(seat: Seat<View>): number;
}

/** Fills `out` with the seat's actions that pass `isKept`, and returns their number. */
export function listWhere(seat: Seat, out: number[], isKept: (action: number) => boolean): number {
  let kept = 0;
  for (let index = 0; index < seat.countActions(); index++)
    if (isKept(seat.actionAt(index))) out[kept++] = seat.actionAt(index);
  return kept;
}

export const actionsOf = (seat: Seat): number[] =>
  Array.from({ length: seat.countActions() }, (_, i) => seat.actionAt(i));
