import { EPSILON } from '../engine/lead';
import { PickSearch, type SearchLimits } from '../engine/pick-search';
import type { Arena, Position } from '../sim/arena';
import type { Seat } from '../sim/bot';
import type { Planner } from './planner';
import { createDeal, dealFor, DEALS, type Deal, type Playouts } from './playouts';

/** Playing out replies is costly, so only this many actions get it. */
const SHORTLIST = 4;
/** A decision that has tried more selections than this is about the player's own turn, and replies only break ties. */
const MANY_SELECTIONS = 3;
const PICKS: SearchLimits = { moves: 40, ties: Infinity };
const NO_SCRIPT: readonly number[] = [];

/** One candidate played out in one deal. */
interface Line {
  afterTurn: Position;
  /** For breaking ties from there on. */
  tieSeed: number;
  /** After the replies, or NaN. Against a script it may be too high. */
  value: number;
  wasScripted: boolean;
  replies: readonly number[];
}

interface Candidate {
  /** An action, and the best picks for it if they are known. */
  moves: number[];
  /** In the first deal: once those are made, and at the end of the turn. */
  value: number;
  valueAfterTurn: number;
  /** Whether they end the player's own turn, so that `value` is its worth already. */
  endsTurn: boolean;
  /** By deal. */
  lines: Line[];
}

const ownLead = (one: Candidate, other: Candidate): number => one.valueAfterTurn - other.valueAfterTurn;

/** Whether, in the first deal, the leader was ahead after its turn and kept most of that lead through the replies. */
function isClearlyAhead(leader: Candidate, other: Candidate): boolean {
  const [before, after] = [ownLead(leader, other), leader.lines[0].value - other.lines[0].value];
  return before > EPSILON && after > before / 2 + EPSILON;
}

/**
 * Judges the most promising actions by how the player stands after the others' replies, over several deals.
 * An action that is clearly behind in the first deal is not dealt again.
 */
export class ReplySearch {
  private readonly playouts: Playouts;
  private readonly picks: PickSearch;
  private readonly deals: Deal[];
  /** By place in the shortlist, and then by deal. */
  private readonly lines: Line[][];
  /** With a third side, a rival's best reply need not be the worst for the player. */
  private readonly isZeroSum: boolean;
  private player = 0;

  constructor(
    arena: Arena,
    private readonly planner: Planner,
  ) {
    const createLine = (): Line => ({
      afterTurn: arena.createPosition(),
      tieSeed: 0,
      value: NaN,
      wasScripted: false,
      replies: NO_SCRIPT,
    });
    this.playouts = planner.playouts;
    this.picks = new PickSearch(
      () => arena.createPosition(),
      (position, player, turn) => this.playouts.valueInTurn(position, player, turn),
    );
    this.isZeroSum = new Set(arena.sides).size === 2;
    this.deals = Array.from({ length: DEALS }, () => createDeal(arena));
    this.lines = Array.from({ length: SHORTLIST }, () => this.deals.map(createLine));
  }

  /** Call straight after the planner's `greedyAction`, which is the first action, and wins ties. */
  best(seat: Seat, actions: readonly number[], count: number): number {
    const { deals, picks } = this;
    this.player = seat.player;
    deals[0] = this.planner.deal;
    picks.selections = 0;
    const candidates = this.shortlist(actions, count);
    for (const candidate of candidates) if (!candidate.endsTurn) this.takeTurn(candidate, 0);
    const [favourite] = candidates;
    const leader = candidates.reduce((best, other) => (ownLead(other, best) > EPSILON ? other : best));
    let others = candidates.filter((other) => other !== leader);
    if (picks.selections > MANY_SELECTIONS)
      others = others.filter((other) => !(ownLead(leader, other) > EPSILON));
    if (others.length === 0) return leader.moves[0];
    for (const candidate of [leader, ...others]) if (candidate.endsTurn) this.takeTurn(candidate, 0);
    // The likely winner goes first, so that its replies are the script for the others.
    this.race([leader, ...others], 1, favourite);
    others = others.filter((other) => !isClearlyAhead(leader, other));
    if (others.length === 0) return leader.moves[0];
    const rivals = [leader, ...others];
    for (let deal = 1; deal < DEALS; deal++) {
      dealFor(seat, deals[deal]);
      for (const candidate of rivals) this.takeTurn(candidate, deal);
    }
    return this.race(rivals, DEALS, favourite).moves[0];
  }

  /** Baseline's move, and those that look best at once. */
  private shortlist(actions: readonly number[], count: number): Candidate[] {
    const [favourite, ...others] = actions.slice(0, count).map((action) => this.candidateFor(action));
    const kept = [favourite, ...others.sort((a, b) => b.value - a.value).slice(0, SHORTLIST - 1)];
    kept.forEach((candidate, place) => (candidate.lines = this.lines[place]));
    return kept;
  }

  private candidateFor(action: number): Candidate {
    const { picks, planner } = this;
    const { position } = planner.deal;
    const isSolved = picks.solve(position, action, PICKS);
    const value = isSolved ? picks.value : planner.tryAction(action);
    const endsTurn =
      isSolved && picks.best.turn() !== position.turn() && position.turnOwner() === this.player;
    const moves = isSolved ? picks.moves.slice() : [action];
    return { moves, value, valueAfterTurn: value, endsTurn, lines: [] };
  }

  private takeTurn(candidate: Candidate, deal: number): void {
    const { playouts } = this;
    const line = candidate.lines[deal];
    if (!this.makePicks(candidate, deal)) playouts.start(this.deals[deal]).apply(candidate.moves[0]);
    line.afterTurn.copyFrom(playouts.finishTurn());
    line.tieSeed = playouts.tieSeed;
    if (deal === 0) candidate.valueAfterTurn = playouts.value(line.afterTurn, this.player);
    line.value = NaN;
  }

  /** Picks that gain as much in a later deal as in the first did not hang on chance, and need no more thought. */
  private makePicks({ moves, value }: Candidate, deal: number): boolean {
    const { playouts, deals } = this;
    if (moves.length === 1) return false;
    const line = playouts.start(deals[deal]);
    line.apply(moves[0]);
    for (let i = 1; i < moves.length; i++)
      if (!line.isChoosing() || line.decider() !== this.player || !playouts.tryMove(moves[i])) return false;
    if (deal === 0) return true;
    const gain = value - this.valueNow(deals[0].position);
    return Math.abs(this.valueNow(line) - this.valueNow(deals[deal].position) - gain) < EPSILON;
  }

  private valueNow(position: Position): number {
    return this.playouts.valueInTurn(position, this.player, this.deals[0].position.turn());
  }

  /**
   * The best over the first `deals`. A challenger first meets the replies that were made to the best so far,
   * which take no thought. If it falls short even then, replies chosen against it could only do it more harm,
   * as in alpha-beta search.
   */
  private race(candidates: Candidate[], deals: number, favourite: Candidate): Candidate {
    let best: Candidate | null = null;
    let bestTotal = -Infinity;
    for (const candidate of candidates) {
      const { lines } = candidate;
      const bar = bestTotal + (candidate === favourite ? -EPSILON : EPSILON);
      let total = 0;
      for (let deal = 0; deal < deals; deal++) {
        const script = best !== null && this.isZeroSum ? best.lines[deal].replies : NO_SCRIPT;
        if (Number.isNaN(lines[deal].value)) this.playReplies(lines[deal], deal, script);
        total += lines[deal].value;
      }
      for (let deal = 0; deal < deals && total > bar; deal++) {
        if (!lines[deal].wasScripted) continue;
        total -= lines[deal].value;
        this.playReplies(lines[deal], deal, NO_SCRIPT);
        total += lines[deal].value;
      }
      if (total > bar) [best, bestTotal] = [candidate, total];
    }
    return best ?? favourite;
  }

  private playReplies(line: Line, deal: number, script: readonly number[]): void {
    const { playouts } = this;
    playouts.start(this.deals[deal], line.afterTurn);
    playouts.tieSeed = line.tieSeed;
    line.value = playouts.value(playouts.playReplies(script), this.player);
    line.wasScripted = playouts.wasScripted;
    line.replies = playouts.replies.slice();
  }
}
