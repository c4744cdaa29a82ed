import type { Category } from '../game/definition';
import type { Arena } from '../sim/arena';
import type { Bot } from '../sim/bot';
import { EPSILON } from './greedy';
import { Planner } from './planner';

/** A reply turns on cards that the bot cannot see, so one deal is too few to judge by. */
const DEALS_WITH_REPLIES = 4;

/** Where a turn is playing cards and then spending what they gave, its own order is what matters. */
function hasLongTurns({ gainFirst, verbs }: Arena): boolean {
  const has = (wanted: Category): boolean => verbs.some(({ category }) => category === wanted);
  return gainFirst && has('gain') && has('acquire');
}

/**
 * Tries each action and lets Baseline finish the turn. Where turns are short that would be no more than
 * Baseline, so the other players' replies are played too. Ties keep Baseline's move.
 */
export function createStrongBot(arena: Arena): Bot {
  const planner = new Planner(arena);
  const replies = !hasLongTurns(arena);
  const deals = replies ? DEALS_WITH_REPLIES : 1;
  const totals: number[] = [];
  return {
    choose(seat) {
      const count = seat.countActions();
      if (count === 1) return seat.actionAt(0);
      planner.imagine(seat);
      const favourite = planner.greedyAction();
      for (let index = 0; index < count; index++)
        totals[index] = planner.playOut(seat.actionAt(index), replies);
      for (let deal = 1, isChancy = true; deal < deals && isChancy; deal++) {
        planner.imagine(seat);
        isChancy = deal > 1;
        for (let index = 0; index < count; index++) {
          const value = planner.playOut(seat.actionAt(index), replies);
          isChancy ||= value !== totals[index];
          totals[index] += value;
        }
      }
      let best = 0;
      while (best < count - 1 && seat.actionAt(best) !== favourite) best++;
      for (let index = 0; index < count; index++) if (totals[index] > totals[best] + EPSILON) best = index;
      return seat.actionAt(best);
    },
  };
}
