import { scratch } from '../engine/state/table';
import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { Planner } from './planner';
import { VerbKinds } from './verb-kinds';

/** Greedy: it looks one action ahead, in one imagined position. */
export function createBaselineBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  const verbs = new VerbKinds(arena);
  const actions = scratch();
  return {
    choose(seat) {
      const free = seat.freeAction?.() ?? -1;
      if (free >= 0) return free;
      if (verbs.listFirstActions(seat, actions) === 1) return actions[0];
      planner.imagine(seat);
      return planner.greedyAction();
    },
  };
}
