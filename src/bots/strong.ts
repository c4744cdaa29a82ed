import { EPSILON } from '../engine/lead';
import { scratch } from '../engine/match';
import type { Arena } from '../sim/arena';
import { listWhere, type Bot, type Seat } from '../sim/bot';
import { Planner } from './planner';
import { DEALS } from './playouts';
import { ReplySearch } from './reply-search';
import { GAIN, VerbKinds } from './verb-kinds';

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

/** Within a turn chance matters little, so only what still beats Baseline's move, the first, is dealt again. */
function bestInTurn(
  planner: Planner,
  seat: Seat,
  actions: number[],
  listed: number,
  isOrdered: boolean,
): number {
  const totals = [planner.playOut(actions[0])];
  let count = 1;
  // What Baseline goes on to do anyway would only make the same turn in another order.
  for (let index = 1; index < listed; index++)
    if (isOrdered || !planner.playouts.others.includes(actions[index])) actions[count++] = actions[index];
  for (let index = 1; index < count; index++) totals[index] = planner.playOut(actions[index]);
  for (let deal = 1; deal < DEALS; deal++) {
    count = keepChallengers(actions, totals, count);
    if (count === 1) break;
    planner.imagineAgain(seat);
    let isSame = deal === 1;
    for (let index = 0; index < count; index++) {
      const value = planner.playOut(actions[index]);
      isSame &&= isSlight(planner, actions[index], Math.abs(value - totals[index]));
      totals[index] += value;
    }
    if (isSame) break;
  }
  let best = 0;
  for (let index = 1; index < count; index++) if (totals[index] > totals[best] + EPSILON) best = index;
  return actions[best];
}

/**
 * Tries each action and lets Baseline finish the turn. Where turns are short that would be no more than
 * Baseline, so the other players' replies are played too. Ties keep Baseline's move.
 */
export function createStrongBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  // Where a turn is playing cards and then spending what they gave, its own order is what matters.
  const prepares = arena.verbs.some(({ facts }) => facts?.prepares);
  const replies = prepares ? null : new ReplySearch(arena, planner);
  const verbs = new VerbKinds(arena);
  const actions = scratch();
  return {
    choose(seat) {
      const free = prepares ? (seat.freeAction?.() ?? -1) : -1;
      if (free >= 0 && verbs.takesFreeGains) return free;
      if (seat.countActions() === 1) return seat.actionAt(0);
      const favourite = planner.greedyAction(seat);
      if (favourite === free || planner.isSureWin) return favourite;
      const refused = planner.refusedActions();
      const isGain = (action: number): boolean => verbs.kindOf(seat.verbOf(action)) === GAIN;
      const gainsFirst = prepares && isGain(favourite);
      const count = listWhere(
        seat,
        actions,
        (action) => !refused.includes(action) && (!gainsFirst || isGain(action)),
      );
      if (count <= 1) return favourite;
      actions[Math.max(0, actions.indexOf(favourite))] = actions[0];
      actions[0] = favourite;
      return replies
        ? replies.best(seat, actions, count)
        : bestInTurn(planner, seat, actions, count, gainsFirst || seat.isChoosing());
    },
  };
}
