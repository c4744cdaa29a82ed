import { EPSILON } from '../engine/lead';
import type { Arena, Position } from '../sim/arena';
import { actionsOf, type Seat } from '../sim/bot';
import { resultIn } from './evaluator';
import { createDeal, dealFor, DEALS, Playouts, type Deal } from './playouts';
import { isSimultaneous } from './secret-picks';

const DEALS_FOR_A_WIN = 5;
const DEALS_FOR_A_SECRET_PICK = 8;

/** What Baseline and Strong share: an imagined position, and two ways to judge an action in it. */
export class Planner {
  /** Whether the last `greedyAction` wins, whatever the deal. */
  isSureWin = false;
  readonly playouts: Playouts;
  deal: Deal;
  private earlier: Deal;

  constructor(arena: Arena) {
    this.playouts = new Playouts(arena);
    this.deal = createDeal(arena);
    this.earlier = createDeal(arena);
  }

  /** Deals a new position. All actions are judged in it, with the same chance to come. */
  private imagine(seat: Seat): void {
    dealFor(seat, this.deal);
    this.use(this.deal);
  }

  /** As `imagine`, keeping the last position for `exactShift`. */
  imagineAgain(seat: Seat): void {
    [this.deal, this.earlier] = [this.earlier, this.deal];
    this.imagine(seat);
  }

  /** Baseline's move, in a new position. A win comes before all else only if it holds in several more deals. */
  greedyAction(seat: Seat): number {
    const { playouts } = this;
    this.imagine(seat);
    this.isSureWin = false;
    if (isSimultaneous(this.deal.position)) return this.bestOnAverage(seat);
    const action = playouts.choose(this.deal.position);
    if (playouts.bestResult < 1) return action;
    const { deal } = this;
    this.isSureWin = true;
    for (let tried = 0; this.isSureWin && tried < DEALS_FOR_A_WIN; tried++) {
      this.use(deal);
      this.imagineAgain(seat);
      this.isSureWin = resultIn(this.tryAction(action)) === 1;
    }
    this.use(deal);
    if (this.isSureWin || seat.isChoosing()) return action;
    playouts.trustsWins = false;
    const sober = playouts.choose(deal.position);
    playouts.trustsWins = true;
    return sober;
  }

  /**
   * One guess at the other players' picks says little, so each action is tried against several.
   * After the first few, one is dropped if it trails the leader and has not once done better.
   */
  private bestOnAverage(seat: Seat): number {
    let trials = actionsOf(seat).map((action) => ({ action, total: 0, values: [] as number[] }));
    let most = 0;
    for (let deal = 0; deal < DEALS_FOR_A_SECRET_PICK && trials.length > 1; deal++) {
      if (deal > 0) this.imagine(seat);
      for (const trial of trials) trial.total += trial.values[deal] = this.tryAction(trial.action);
      const leader = trials.reduce((best, trial) => (trial.total > best.total ? trial : best));
      most = leader.total;
      if (deal + 1 < DEALS) continue;
      trials = trials.filter(
        ({ total, values }) =>
          total >= most - EPSILON || values.some((value, at) => value > leader.values[at] + EPSILON),
      );
    }
    const best = trials.filter(({ total }) => total >= most - EPSILON);
    return best[seat.random.below(best.length)].action;
  }

  /** Goes back to one of the two positions. */
  private use(deal: Deal): void {
    if (deal !== this.deal) [this.deal, this.earlier] = [deal, this.deal];
    this.playouts.progress = deal.progress;
    this.playouts.tieSeed = deal.tieSeed;
  }

  /** Straight after `greedyAction`: the `gain` actions that throw the game away. */
  refusedActions(): number[] {
    return this.deal.position.isChoosing() ? [] : this.playouts.listRefused();
  }

  /** The value of `action` as soon as it has resolved. */
  tryAction(action: number): number {
    return this.playouts.tryAction(this.deal.position, action);
  }

  /** The value of `action` at the end of the decider's current or coming turn. */
  playOut(action: number): number {
    return this.playouts.value(this.playLine(this.deal, action), this.deal.position.decider());
  }

  /** How far `playOut` differs between the last two positions, to the last digit. */
  exactShift(action: number): number {
    const [before, after] = [this.earlier, this.deal].map((deal) =>
      this.playouts.exactValue(this.playLine(deal, action), deal.position.decider()),
    );
    return Math.abs(after - before);
  }

  private playLine(deal: Deal, action: number): Position {
    this.playouts.start(deal).apply(action);
    return this.playouts.finishTurn();
  }
}
