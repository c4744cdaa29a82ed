import { EPSILON } from './lead';
import { scratch, type Position } from './match';

export const isChoosingIn = (position: Position, turn: number): boolean =>
  position.isChoosing() && !position.isOver() && position.turn() === turn;

/** What a position is worth to a player who was deciding in `turn`. */
export type Valuer = (position: Position, player: number, turn: number) => number;

/** For one action. Past either, the best found so far stands. */
export interface SearchLimits {
  moves: number;
  /** Ways in a row, from the first on, that are all worth the same. */
  ties: number;
}

/** Tries every way for a player to make the picks that their own action asks for. */
export class PickSearch<P extends Position = Position> {
  /** The best found: the action and its picks, where they lead, and what that is worth. */
  readonly moves: number[] = [];
  best: P;
  value = 0;
  /** Counts the selections of several cards that it has valued. */
  selections = 0;
  private readonly path: number[] = [];
  private readonly levels: { position: P; actions: number[] }[] = [];
  private player = 0;
  private turn = 0;
  private movesLeft = 0;
  private tiesLeft = 0;

  constructor(
    private readonly createPosition: () => P,
    private readonly valueOf: Valuer,
  ) {
    this.best = createPosition();
  }

  /** Whether the last search gave up because its ways were all worth the same. */
  get isLevel(): boolean {
    return this.tiesLeft === 0;
  }

  /** False if it found no way, or if somebody else must pick too. */
  solve(root: P, action: number, { moves, ties }: SearchLimits): boolean {
    this.player = root.decider();
    this.turn = root.turn();
    this.movesLeft = moves;
    this.tiesLeft = ties;
    this.value = -Infinity;
    return (this.tryMove(root, action, 0, false) || this.movesLeft < 0) && this.value > -Infinity;
  }

  private tryMove(from: P, action: number, depth: number, isSelecting: boolean): boolean {
    if (this.movesLeft-- === 0) return false;
    const { path, player, turn } = this;
    const { position, actions } = (this.levels[depth] ??= {
      position: this.createPosition(),
      actions: scratch(),
    });
    // A selection is tried in one order only.
    const isInOrder = from.isChoosing() && from.leavesChoiceOpen?.(action) === true;
    path[depth] = action;
    position.copyFrom(from);
    position.apply(action);
    if (!isChoosingIn(position, turn)) {
      if (isSelecting || isInOrder) this.selections++;
      this.weigh(depth);
      return true;
    }
    if (position.decider() !== player || position.secretChoice?.()) return false;
    const count = position.listActions(actions);
    for (let i = 0; i < count; i++)
      if (
        !(isInOrder && position.goesBack?.(actions[i], action)) &&
        !this.tryMove(position, actions[i], depth + 1, isSelecting || isInOrder)
      )
        return false;
    return true;
  }

  private weigh(depth: number): void {
    const level = this.levels[depth];
    const { position } = level;
    const value = this.valueOf(position, this.player, this.turn);
    if (this.value > -Infinity && Math.abs(value - this.value) > EPSILON) this.tiesLeft = Infinity;
    if (--this.tiesLeft === 0) this.movesLeft = 0;
    if (!(value > this.value + EPSILON)) return;
    this.value = value;
    level.position = this.best;
    this.best = position;
    this.moves.length = depth + 1;
    for (let i = 0; i <= depth; i++) this.moves[i] = this.path[i];
  }
}
