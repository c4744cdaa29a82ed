import type { Category } from '../game/definition';
import type { Arena } from '../sim/arena';
import type { Bot, Seat } from '../sim/bot';
import { EPSILON, listFirstActions } from './greedy';
import { Planner } from './planner';

/** One deal would have the bot plan for cards that it only imagined. */
const DEALS = 3;

/** Playing out replies is costly, so only this many actions get it. */
const SHORTLIST = 4;

/** Keeps Baseline's move and those that look best at once, at the front of `actions`. */
function shortlist(planner: Planner, actions: number[], count: number, favourite: number): number {
  const rated = actions
    .slice(0, count)
    .map((action) => ({
      action,
      value: action === favourite ? Number.MAX_VALUE : planner.tryAction(action),
    }));
  rated.sort((a, b) => b.value - a.value).forEach(({ action }, index) => (actions[index] = action));
  return SHORTLIST;
}

/** Where a turn is playing cards and then spending what they gave, its own order is what matters. */
function hasLongTurns({ gainFirst, verbs }: Arena): boolean {
  const has = (wanted: Category): boolean => verbs.some(({ category }) => category === wanted);
  return gainFirst && has('gain') && has('acquire');
}

function listAll(seat: Seat, out: number[]): number {
  const count = seat.countActions();
  for (let index = 0; index < count; index++) out[index] = seat.actionAt(index);
  return count;
}

/**
 * Tries each action and lets Baseline finish the turn. Where turns are short that would be no more than
 * Baseline, so the other players' replies are played too. Ties keep Baseline's move.
 */
export function createStrongBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  const long = hasLongTurns(arena);
  const replies = !long;
  const actions: number[] = [];
  const totals: number[] = [];
  return {
    choose(seat) {
      const free = long ? (seat.freeAction?.() ?? -1) : -1;
      if (free >= 0) return free;
      let count = long ? listFirstActions(arena, seat, actions) : listAll(seat, actions);
      if (count === 1) return actions[0];
      planner.imagine(seat);
      const favourite = planner.greedyAction();
      if (replies && count > SHORTLIST) count = shortlist(planner, actions, count, favourite);
      let best = Math.max(0, actions.indexOf(favourite));
      let isOpen = false;
      for (let index = 0; index < count; index++) totals[index] = planner.playOut(actions[index], replies);
      for (let index = 0; index < count; index++)
        isOpen ||= replies || totals[index] > totals[best] + EPSILON;
      for (let deal = 1; deal < DEALS && isOpen; deal++) {
        planner.imagine(seat);
        isOpen = deal > 1;
        for (let index = 0; index < count; index++) {
          const value = planner.playOut(actions[index], replies);
          isOpen ||= value !== totals[index];
          totals[index] += value;
        }
      }
      for (let index = 0; index < count; index++) if (totals[index] > totals[best] + EPSILON) best = index;
      return actions[best];
    },
  };
}
