// What a decision is recorded as, and how a game's course is laid on it.
import type { Result } from './reward';

// A decision's numbers. Its targets follow, in the order of the network's heads.
export const FIRST_GROUP = 0;
export const ACTIONS = 1;
export const CHOSEN = 2;
export const PROBABILITY = 3;
export const ADVANTAGE = 4;
export const GAIN_ADVANTAGE = 5;
export const TARGETS = 6;
export const gainHead = (players: number): number => players + 1;
export const decisionSize = (players: number): number => TARGETS + gainHead(players) + 1;

/** One of a seat's decisions: where its numbers start, its turn, and the seat's lead before it. */
export interface Moment {
  at: number;
  turn: number;
  lead: number;
}

/** How much of a later estimate's error is laid on a decision: most within a turn, and less across one. */
const LAMBDA = { inTurn: 0.95, acrossTurns: 0.8, ofGains: 0.6 };
/** A gain in the lead counts for this much less with each of the seat's turns. */
const DISCOUNT = 0.85;
/** In usual gains. Without a bound, one won round would drown all the moves that led to it. */
const LARGEST_GAIN = 8;
/** Gives the gains about the spread of the rewards. */
const GAIN_UNIT = 0.05;

/** Replaces each estimate of the result, along a seat's decisions, by its λ-return. */
export function creditResult(decisions: number[], trail: Moment[], seat: number, results: Result[]): void {
  const players = results.length;
  for (let head = 0; head <= players; head++) {
    let target = head === 0 ? results[seat].reward : results[(seat + head - 1) % players].win;
    for (let i = trail.length - 1; i >= 0; i--) {
      const { at, turn } = trail[i];
      const estimate = decisions[at + TARGETS + head];
      decisions[at + TARGETS + head] = target;
      if (head === 0) decisions[at + ADVANTAGE] = target - estimate;
      const lambda = i > 0 && trail[i - 1].turn === turn ? LAMBDA.inTurn : LAMBDA.acrossTurns;
      target = estimate + lambda * (target - estimate);
    }
  }
}

/** The same for the estimates of the lead to be gained, which ended at `lastLead`. Returns the gains' total size. */
export function creditGains(
  decisions: number[],
  trail: Moment[],
  { players, lastLead, usualGain }: { players: number; lastLead: number; usualGain: number },
): number {
  const head = TARGETS + gainHead(players);
  let [laterLead, laterGains, total] = [lastLead, 0, 0];
  for (let i = trail.length - 1; i >= 0; i--) {
    const { at, turn, lead } = trail[i];
    const gain = Math.max(-LARGEST_GAIN, Math.min(LARGEST_GAIN, (laterLead - lead) / usualGain));
    const [estimate, target] = [decisions[at + head], GAIN_UNIT * gain + laterGains];
    decisions[at + head] = target;
    decisions[at + GAIN_ADVANTAGE] = target - estimate;
    laterGains =
      i > 0 && trail[i - 1].turn === turn
        ? estimate + LAMBDA.inTurn * (target - estimate)
        : DISCOUNT * (estimate + LAMBDA.ofGains * (target - estimate));
    total += Math.abs(laterLead - lead);
    laterLead = lead;
  }
  return total;
}
