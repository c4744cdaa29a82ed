import { scratch } from '../engine/match';
import type { Arena, Position } from '../sim/arena';
import { EPSILON, type Evaluator } from './evaluator';
import { isChoosingIn } from './greedy';
import { isSimultaneous } from './secret-picks';

/** For one action. Past it, the best found so far stands. */
const MOST_MOVES = 40;

/** Tries every way for a player to make the picks that their own action asks for. */
export class PickSearch {
  /** The best found: the action and its picks, and what they leave the player with. */
  readonly moves: number[] = [];
  value = 0;
  endsTurn = false;
  /** Counts the selections of several cards that it has valued. */
  selections = 0;
  private readonly path: number[] = [];
  private readonly levels: { position: Position; actions: number[] }[] = [];
  private player = 0;
  private turn = 0;
  private movesLeft = 0;

  constructor(
    private readonly arena: Arena,
    private readonly evaluator: Evaluator,
  ) {}

  /** False if it found no way, or if somebody else must pick too. */
  solve(root: Position, action: number): boolean {
    this.player = root.decider();
    this.turn = root.turn();
    this.movesLeft = MOST_MOVES;
    this.value = -Infinity;
    return (this.tryMove(root, action, 0, false) || this.movesLeft < 0) && this.value > -Infinity;
  }

  private tryMove(from: Position, action: number, depth: number, isSelecting: boolean): boolean {
    if (this.movesLeft-- === 0) return false;
    const { path, player, turn } = this;
    const { position, actions } = (this.levels[depth] ??= {
      position: this.arena.createPosition(),
      actions: scratch(),
    });
    // A selection is tried in one order only.
    const isInOrder = from.isChoosing() && from.leavesChoiceOpen?.(action) === true;
    path[depth] = action;
    position.copyFrom(from);
    position.apply(action);
    if (!isChoosingIn(position, turn)) {
      if (isSelecting || isInOrder) this.selections++;
      this.weigh(position, depth + 1);
      return true;
    }
    if (position.decider() !== player || isSimultaneous(position)) return false;
    const count = position.listActions(actions);
    for (let i = 0; i < count; i++)
      if (
        !(isInOrder && position.goesBack?.(actions[i], action)) &&
        !this.tryMove(position, actions[i], depth + 1, isSelecting || isInOrder)
      )
        return false;
    return true;
  }

  private weigh(position: Position, length: number): void {
    const value = this.evaluator.valueInTurn(position, this.player, this.turn);
    if (!(value > this.value + EPSILON)) return;
    this.value = value;
    this.endsTurn = position.turn() !== this.turn;
    this.moves.length = length;
    for (let i = 0; i < length; i++) this.moves[i] = this.path[i];
  }
}
