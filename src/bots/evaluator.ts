import type { Arena, Position } from '../sim/arena';
import { LastTurn } from './last-turn';
import { exactLeadOf, leadOf } from '../engine/lead';

/** Outweighs any score, and leaves enough digits to prefer a larger win. */
const DECIDED = 1e12;
/** A result that waits for the end of the turn counts a little less than one that has come. */
const PENDING = 0.9 * DECIDED;

/** 1 if a value stands for a win, -1 for a loss, and otherwise 0. */
export const resultIn = (value: number): number => (Math.abs(value) > DECIDED / 4 ? Math.sign(value) : 0);

/** Whether a value stands for a game that has already been won or lost. */
export const isFinal = (value: number): boolean => Math.abs(value) > (DECIDED + PENDING) / 4;

function withResult(position: Position, player: number, lead: number): number {
  if (!position.isOver()) return lead;
  const payoff = position.payoff(player);
  if (payoff !== 0.5) return lead + (payoff - 0.5) * DECIDED;
  return position.outcome().unfinished ? lead : 0;
}

/** What a position is worth to a player: their lead, unless the game is decided. */
export class Evaluator {
  /** Held fixed during a decision, so that hurrying the end is not itself a gain. */
  progress = 0;
  private readonly lastTurn: LastTurn | null;

  constructor(protected readonly arena: Arena) {
    this.lastTurn = LastTurn.of(arena);
  }

  value(position: Position, player: number): number {
    return withResult(position, player, leadOf(this.arena, position, player, this.progress));
  }

  /** `value` to the last digit, for comparisons that allow nothing for rounding. */
  exactValue(position: Position, player: number): number {
    return withResult(position, player, exactLeadOf(this.arena, position, player, this.progress));
  }

  /** `value`, with its `pendingResult`. */
  valueInTurn(position: Position, player: number, turn: number): number {
    return this.pendingResult(position, player, turn) + this.value(position, player);
  }

  /** While the player's `turn` goes on: what the win or loss that ending it would bring is worth. */
  pendingResult(position: Position, player: number, turn: number): number {
    if (this.lastTurn === null || position.isOver()) return 0;
    const isOwnTurn = position.turn() === turn && position.turnOwner() === player;
    return isOwnTurn ? (this.lastTurn.payoffOnPassing(position) - 0.5) * PENDING : 0;
  }

  /** A forecast sees no ending, so none is asked for near one. Call it straight after valuing the position. */
  canForecast(position: Position): boolean {
    return position.canForecast?.() === true && this.lastTurn?.isNear(position) !== true;
  }
}
