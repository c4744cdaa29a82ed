import { legalActionsIn } from '../engine/actions';
import type { Arena, Position } from '../sim/arena';
import { actionsOf, type Seat } from '../sim/bot';
import { LastTurn } from './last-turn';

/** A result that holds in this many deals out of as many is taken to be sure. */
const DEALS = 12;
/** Pairs of actions are tried only where there are no more than this many to begin with. */
const MOST_FIRST_ACTIONS = 40;

/** Finds wins within the turn that do not hang on chance, with no search tree and no score. */
export class SureWins {
  private readonly lastTurn: LastTurn | null;
  private readonly root: Position;
  private readonly line: Position;

  constructor(arena: Arena) {
    this.lastTurn = LastTurn.of(arena);
    this.root = arena.createPosition();
    this.line = arena.createPosition();
  }

  /** The first action of the shortest sure win of one action or two, after which the player only ends the turn. */
  find(seat: Seat): number | null {
    const { root, lastTurn } = this;
    const singles = actionsOf(seat).map((action) => [action]);
    seat.imagine(root);
    // Passing comes first, or a player who has already won could put off the end for ever.
    const pass = lastTurn?.passIn(root);
    singles.sort(([a], [b]) => Number(b === pass) - Number(a === pass));
    let plans = singles.filter((plan) => this.wins(plan));
    if (plans.length === 0 && singles.length <= MOST_FIRST_ACTIONS)
      plans = singles.flatMap(([first]) => this.pairsFrom(first)).filter((plan) => this.wins(plan));
    for (let deal = 1; deal < DEALS && plans.length > 0; deal++) {
      seat.imagine(root);
      plans = plans.filter((plan) => this.wins(plan));
    }
    return (plans.find((plan) => this.play(plan) && this.line.isOver()) ?? plans[0])?.[0] ?? null;
  }

  /** Whether the action ends the game with a loss, whatever the deal. */
  loses(seat: Seat, action: number): boolean {
    const { root, line } = this;
    for (let deal = 0; deal < DEALS; deal++) {
      seat.imagine(root);
      if (!this.play([action]) || !line.isOver() || line.payoff(seat.player) !== 0) return false;
    }
    return true;
  }

  private get isStillDeciding(): boolean {
    const { line, root } = this;
    return !line.isOver() && line.turn() === root.turn() && line.decider() === root.decider();
  }

  private pairsFrom(first: number): number[][] {
    if (!this.play([first]) || !this.isStillDeciding) return [];
    return legalActionsIn(this.line).map((second) => [first, second]);
  }

  /** False if this deal does not allow the plan. */
  private play([first, second]: number[]): boolean {
    const { line } = this;
    line.copyFrom(this.root);
    line.apply(first);
    if (second === undefined) return true;
    if (!this.isStillDeciding || !legalActionsIn(line).includes(second)) return false;
    line.apply(second);
    return true;
  }

  private wins(plan: number[]): boolean {
    const { line, root } = this;
    if (!this.play(plan)) return false;
    if (line.isOver()) return line.payoff(root.decider()) === 1;
    const isOwnTurn = line.turn() === root.turn() && line.turnOwner() === root.decider();
    return isOwnTurn && this.lastTurn?.payoffOnPassing(line) === 1;
  }
}
