import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import { Greedy } from './greedy';

/** An imagined position, with all that makes playing on from it repeatable. */
interface Deal {
  position: Position;
  progress: number;
  luck: number;
}

/** What Baseline and Strong share: an imagined position, and two ways to judge an action in it. */
export class Planner {
  private readonly greedy: Greedy;
  private deal: Deal;
  private earlier: Deal;

  constructor(arena: Arena) {
    this.greedy = new Greedy(arena);
    [this.deal, this.earlier] = [0, 1].map(() => ({
      position: arena.createPosition(),
      progress: 0.5,
      luck: 0,
    }));
  }

  /** Deals a new position. All actions are judged in it, with the same chance to come. */
  imagine(seat: Seat): void {
    const { deal, greedy } = this;
    seat.imagine(deal.position);
    greedy.progress = deal.progress = deal.position.progress();
    greedy.luck = deal.luck = seat.random.nextSeed();
  }

  /** As `imagine`, keeping the last position for `exactShift`. */
  imagineAgain(seat: Seat): void {
    [this.deal, this.earlier] = [this.earlier, this.deal];
    this.imagine(seat);
  }

  greedyAction(): number {
    return this.greedy.choose(this.deal.position);
  }

  /** The value of `action` as soon as it has resolved. */
  tryAction(action: number): number {
    return this.greedy.tryAction(this.deal.position, action);
  }

  /** The value of `action` at the end of the decider's current or coming turn, or after the `replies` to it. */
  playOut(action: number, replies: boolean): number {
    return this.greedy.value(this.playLine(this.deal, action, replies), this.deal.position.decider());
  }

  /** How far `playOut`, without replies, differs between the last two positions, to the last digit. */
  exactShift(action: number): number {
    const [before, after] = [this.earlier, this.deal].map((deal) =>
      this.greedy.exactValue(this.playLine(deal, action, false), deal.position.decider()),
    );
    return Math.abs(after - before);
  }

  private playLine({ position, progress, luck }: Deal, action: number, replies: boolean): Position {
    this.greedy.progress = progress;
    this.greedy.luck = luck;
    return this.greedy.playOut(position, action, replies);
  }
}
