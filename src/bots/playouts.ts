import { scratch } from '../engine/match';
import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import { Greedy } from './greedy';
import { SecretPicks } from './secret-picks';

/** With one deal a bot would plan for cards that it only imagined. */
export const DEALS = 3;

/** A bound on looking ahead, for turns that could go on for ever. */
const MAX_PLAYOUT_ACTIONS = 200;

/** An imagined position, with all that makes playing on from it repeatable. */
export interface Deal {
  position: Position;
  progress: number;
  tieSeed: number;
}

export const createDeal = (arena: Arena): Deal => ({
  position: arena.createPosition(),
  progress: 0.5,
  tieSeed: 0,
});

export function dealFor(seat: Seat, deal: Deal): void {
  seat.imagine(deal.position);
  deal.progress = deal.position.progress();
  deal.tieSeed = seat.random.nextSeed();
}

/** Plays on from a decision, with Baseline's hasty moves for everyone. A position returned holds until the next call. */
export class Playouts extends Greedy {
  /** The rivals' moves in the last `playReplies`, and whether any of them was taken from its script. */
  readonly replies: number[] = [];
  wasScripted = false;
  /** The moves in the last `finishTurn`; or, after `playReplies`, those that were no rival's. */
  readonly others: number[] = [];
  private readonly lineSecrets = new SecretPicks();
  private readonly listed = scratch();
  private root: Position = this.line;

  /** Starts a line at the deal's decision, or at a position that has followed from it. */
  start({ position, progress, tieSeed }: Deal, from = position): Position {
    this.root = position;
    this.progress = progress;
    this.tieSeed = tieSeed;
    this.lineSecrets.begin(position, tieSeed);
    this.line.copyFrom(from);
    return this.line;
  }

  /** Makes the move in the line if it is legal there. */
  tryMove(action: number): boolean {
    const { line, listed } = this;
    const count = line.listActions(listed);
    let index = 0;
    while (index < count && listed[index] !== action) index++;
    if (index < count) line.apply(action);
    return index < count;
  }

  /** Plays on until the decider has had their current or coming turn. */
  finishTurn(): Position {
    const { root, others } = this;
    const player = root.decider();
    const turn = root.turnsOf(player) + (root.turnOwner() === player ? 0 : 1);
    const lastTurn = this.line.turn() + this.arena.players * 2;
    others.length = 0;
    for (let left = MAX_PLAYOUT_ACTIONS; left > 0 && !this.line.isOver(); left--) {
      const { line } = this;
      const turns = line.turnsOf(player);
      if (turns > turn || line.turn() > lastTurn || (turns === turn && line.turnOwner() !== player)) break;
      if (line.turn() !== root.turn() || !this.lineSecrets.tryPick(line)) this.advance(others, false);
    }
    return this.line;
  }

  /** After the decider's own turn, plays on until their next. Rivals follow `script` for as long as it is legal. */
  playReplies(script: readonly number[]): Position {
    const { root, replies, others } = this;
    const { sides, players } = this.arena;
    const player = root.decider();
    const lastTurn = root.turn() + players * 2;
    let isOnScript = true;
    replies.length = others.length = 0;
    this.wasScripted = false;
    for (let left = root.turnOwner() === player ? MAX_PLAYOUT_ACTIONS : 0; left > 0; left--) {
      const { line } = this;
      if (line.isOver() || line.turnsOf(player) > root.turnsOf(player) || line.turn() > lastTurn) break;
      const isRival = sides[line.decider()] !== sides[player];
      if (isRival) isOnScript &&= replies.length < script.length && this.tryMove(script[replies.length]);
      if (isRival && isOnScript) {
        replies.push(script[replies.length]);
        this.wasScripted = true;
      } else this.advance(isRival ? replies : others, true);
    }
    return this.line;
  }
}
