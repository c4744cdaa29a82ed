import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { listFirstActions } from './greedy';
import { Planner } from './planner';

/** Greedy: it looks one action ahead, in one imagined position. */
export function createBaselineBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  const actions: number[] = [];
  return {
    choose(seat) {
      if (listFirstActions(arena, seat, actions) === 1) return actions[0];
      planner.imagine(seat);
      const action = planner.greedyAction();
      return seat.isChoosing() ? planner.breakTie(seat, action) : action;
    },
  };
}
