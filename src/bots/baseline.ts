import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { Planner } from './planner';
import { VerbKinds } from './verb-kinds';

/** Greedy: it looks one action ahead, in one imagined position. */
export function createBaselineBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  const { takesFreeGains } = new VerbKinds(arena);
  return {
    choose(seat) {
      const free = takesFreeGains ? (seat.freeAction?.() ?? -1) : -1;
      if (free >= 0) return free;
      if (seat.countActions() === 1) return seat.actionAt(0);
      return planner.greedyAction(seat);
    },
  };
}
