import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import { EPSILON, resultIn } from './evaluator';
import { Greedy } from './greedy';
import { isSimultaneous } from './secret-picks';

const DEALS_FOR_A_WIN = 5;
const DEALS_FOR_A_SECRET_PICK = 8;

/** An imagined position, with all that makes playing on from it repeatable. */
interface Deal {
  position: Position;
  progress: number;
  tieSeed: number;
}

/** What Baseline and Strong share: an imagined position, and two ways to judge an action in it. */
export class Planner {
  /** Whether the last `greedyAction` wins, whatever the deal. */
  isSureWin = false;
  private readonly greedy: Greedy;
  private deal: Deal;
  private earlier: Deal;

  constructor(arena: Arena) {
    this.greedy = new Greedy(arena);
    [this.deal, this.earlier] = [0, 1].map(() => ({
      position: arena.createPosition(),
      progress: 0.5,
      tieSeed: 0,
    }));
  }

  /** Deals a new position. All actions are judged in it, with the same chance to come. */
  private imagine(seat: Seat): void {
    const { deal, greedy } = this;
    seat.imagine(deal.position);
    greedy.progress = deal.progress = deal.position.progress();
    greedy.tieSeed = deal.tieSeed = seat.random.nextSeed();
  }

  /** As `imagine`, keeping the last position for `exactShift`. */
  imagineAgain(seat: Seat): void {
    [this.deal, this.earlier] = [this.earlier, this.deal];
    this.imagine(seat);
  }

  /** Baseline's move, in a new position. A win comes before all else only if it holds in several more deals. */
  greedyAction(seat: Seat): number {
    const { greedy } = this;
    this.imagine(seat);
    this.isSureWin = false;
    if (isSimultaneous(this.deal.position)) return this.bestOnAverage(seat);
    const action = greedy.choose(this.deal.position);
    if (greedy.bestResult < 1) return action;
    const { deal } = this;
    this.isSureWin = true;
    for (let tried = 0; this.isSureWin && tried < DEALS_FOR_A_WIN; tried++) {
      this.use(deal);
      this.imagineAgain(seat);
      this.isSureWin = resultIn(this.tryAction(action)) === 1;
    }
    this.use(deal);
    if (this.isSureWin || seat.isChoosing()) return action;
    greedy.trustsWins = false;
    const sober = greedy.choose(deal.position);
    greedy.trustsWins = true;
    return sober;
  }

  /** One guess at the other players' picks says little, so each action is tried against several. */
  private bestOnAverage(seat: Seat): number {
    const totals = Array.from({ length: seat.countActions() }, () => 0);
    for (let deal = 0; deal < DEALS_FOR_A_SECRET_PICK; deal++) {
      if (deal > 0) this.imagine(seat);
      totals.forEach((_, index) => (totals[index] += this.tryAction(seat.actionAt(index))));
    }
    const most = Math.max(...totals);
    const best = totals.flatMap((total, index) => (total >= most - EPSILON ? index : []));
    return seat.actionAt(best[seat.random.below(best.length)]);
  }

  /** Goes back to one of the two positions. */
  private use(deal: Deal): void {
    if (deal !== this.deal) [this.deal, this.earlier] = [deal, this.deal];
    this.greedy.progress = deal.progress;
    this.greedy.tieSeed = deal.tieSeed;
  }

  /** Straight after `greedyAction`: the `gain` actions that throw the game away. */
  refusedActions(): number[] {
    return this.deal.position.isChoosing() ? [] : this.greedy.listRefused();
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

  private playLine({ position, progress, tieSeed }: Deal, action: number, replies: boolean): Position {
    this.greedy.progress = progress;
    this.greedy.tieSeed = tieSeed;
    return this.greedy.playOut(position, action, replies);
  }
}
