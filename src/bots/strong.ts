import { scratch } from '../engine/match';
import type { Arena } from '../sim/arena';
import { listWhere, type Bot } from '../sim/bot';
import { EPSILON } from './evaluator';
import { Planner } from './planner';
import { GAIN, VerbKinds } from './verb-kinds';

/** One deal would have the bot plan for cards that it only imagined. */
const DEALS = 3;

/** Playing out replies is costly, so only this many actions get it. */
const SHORTLIST = 4;

/** Keeps Baseline's move and those that look best at once, at the front of `actions`. */
function shortlist(planner: Planner, actions: number[], count: number, favourite: number): number {
  const rated = actions.slice(0, count).map((action) => ({
    action,
    value: action === favourite ? Number.MAX_VALUE : planner.tryAction(action),
  }));
  rated.sort((a, b) => b.value - a.value).forEach(({ action }, index) => (actions[index] = action));
  return SHORTLIST;
}

/** A second deal that moves no value by this much shows that the plan does not hang on chance. */
const SLIGHT = 0.25;

/** Round weights often make a shift of just SLIGHT, and then the last digit decides. */
const isSlight = (planner: Planner, action: number, shift: number): boolean =>
  (Math.abs(shift - SLIGHT) < EPSILON ? planner.exactShift(action) : shift) < SLIGHT;

/** Keeps the first action and those that beat it, and returns their number. */
function keepChallengers(actions: number[], totals: number[], count: number): number {
  let kept = 1;
  for (let index = 1; index < count; index++) {
    if (!(totals[index] > totals[0] + EPSILON)) continue;
    actions[kept] = actions[index];
    totals[kept++] = totals[index];
  }
  return kept;
}

/**
 * Tries each action and lets Baseline finish the turn. Where turns are short that would be no more than
 * Baseline, so the other players' replies are played too. Ties keep Baseline's move.
 */
export function createStrongBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  // Where a turn is playing cards and then spending what they gave, its own order is what matters.
  const prepares = arena.verbs.some(({ facts }) => facts?.prepares);
  const replies = !prepares;
  const verbs = new VerbKinds(arena);
  const actions = scratch();
  const totals: number[] = [];
  return {
    choose(seat) {
      const free = prepares ? (seat.freeAction?.() ?? -1) : -1;
      if (free >= 0 && verbs.areGainsHarmless) return free;
      if (seat.countActions() === 1) return seat.actionAt(0);
      const favourite = planner.greedyAction(seat);
      if (favourite === free || planner.isSureWin) return favourite;
      const refused = planner.refusedActions();
      const isGain = (action: number): boolean => verbs.kindOf(seat.verbOf(action)) === GAIN;
      const gainsFirst = prepares && isGain(favourite);
      let count = listWhere(
        seat,
        actions,
        (action) => !refused.includes(action) && (!gainsFirst || isGain(action)),
      );
      if (count <= 1) return favourite;
      if (replies && count > SHORTLIST) count = shortlist(planner, actions, count, favourite);
      actions[Math.max(0, actions.indexOf(favourite))] = actions[0];
      actions[0] = favourite;
      for (let index = 0; index < count; index++) totals[index] = planner.playOut(actions[index], replies);
      for (let deal = 1; deal < DEALS; deal++) {
        // Within a turn chance matters little, so only what still beats Baseline's move is dealt again.
        if (!replies) count = keepChallengers(actions, totals, count);
        if (count === 1) break;
        planner.imagineAgain(seat);
        let isSame = deal === 1 && !replies;
        for (let index = 0; index < count; index++) {
          const value = planner.playOut(actions[index], replies);
          isSame &&= isSlight(planner, actions[index], Math.abs(value - totals[index]));
          totals[index] += value;
        }
        if (isSame) break;
      }
      let best = 0;
      for (let index = 1; index < count; index++) if (totals[index] > totals[best] + EPSILON) best = index;
      return actions[best];
    },
  };
}
