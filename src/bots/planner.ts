import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import { Greedy } from './greedy';

/** What Baseline and Strong share: one imagined position, and two ways to judge an action in it. */
export class Planner {
  private readonly greedy: Greedy;
  private readonly root: Position;
  private readonly line: Position;
  private luck = 0;

  constructor(arena: Arena) {
    this.greedy = new Greedy(arena);
    this.root = arena.createPosition();
    this.line = arena.createPosition();
  }

  /** Deals a new position. All actions are judged in it, with the same chance to come. */
  imagine(seat: Seat): void {
    seat.imagine(this.root);
    this.greedy.progress = this.root.progress();
    this.greedy.luck = this.luck = seat.random.nextSeed();
  }

  greedyAction(): number {
    return this.greedy.choose(this.root);
  }

  /** The value of `action` as soon as it has resolved. */
  tryAction(action: number): number {
    return this.greedy.tryAction(this.root, action);
  }

  /** The value of `action` at the end of the decider's current or coming turn, or after the `replies` to it. */
  playOut(action: number, replies: boolean): number {
    const { greedy, root, line } = this;
    const player = root.decider();
    const isOwnTurn = root.turnOwner() === player;
    line.copyFrom(root);
    line.apply(action);
    greedy.luck = this.luck;
    greedy.playOut(line, player, root.turnsOf(player) + (isOwnTurn ? 0 : 1), replies && isOwnTurn);
    return greedy.value(line, player);
  }
}
