import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import { EPSILON, Greedy } from './greedy';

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

  /**
   * The score is blind to many picks, such as which card to discard. Among those that it rates as
   * highly as `favourite`, this finds the one that leads to the best turn.
   */
  breakTie(seat: Seat, favourite: number): number {
    const { greedy, root } = this;
    if (!greedy.wasTied) return favourite;
    const bar = greedy.tryAction(root, favourite) - EPSILON;
    let best = favourite;
    let bestValue = this.playOut(favourite, false);
    for (let index = 0; index < seat.countActions(); index++) {
      const action = seat.actionAt(index);
      if (action === favourite || greedy.tryAction(root, action) < bar) continue;
      const value = this.playOut(action, false);
      if (value <= bestValue + EPSILON) continue;
      best = action;
      bestValue = value;
    }
    return best;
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
