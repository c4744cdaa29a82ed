import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { Planner } from './planner';

/** Greedy: it looks one action ahead, in one imagined position. */
export function createBaselineBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  return {
    choose(seat) {
      if (seat.countActions() === 1) return seat.actionAt(0);
      planner.imagine(seat);
      const action = planner.greedyAction();
      return seat.isChoosing() ? planner.breakTie(seat, action) : action;
    },
  };
}
