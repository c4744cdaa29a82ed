import { memoize } from '../../fx/memoize';
import { Random } from '../chance';
import { KernelMatch } from './kernel-match';
import { Rules } from './rules';
import { Program } from '../state/program';
import { spentIn } from '../state/work';

/** In units of `program.work`, fitted to the time that twenty games take. A formula's own unit is smaller. */
const WORK = { call: 40, step: 12, try: 20, formula: 0.25, search: 0.7, score: 1 };
const SAMPLED_ACTIONS = 400;
const MOST_SAMPLED_WORK = 5_000_000;

/**
 * The mean cost of taking or listing actions, in random play. What one call really costs depends on what
 * earlier games left in caches, so the mean is taken on rules that are compiled afresh. Searches for selections
 * are priced apart, by the try, because a bot that looks ahead searches far more or less than random play does.
 */
export const paceOf = memoize(({ program }: Rules): Pick<Program, 'workPerCall' | 'workPerTry'> => {
  const match = new KernelMatch(new Rules(new Program(program.definition, program.setup)));
  const { table } = match;
  const { searches } = table.program;
  const spentOutsideSearches = (call: () => void): number => {
    const before = searches.spent;
    call();
    return Math.max(0, spentIn(table) - (searches.spent - before));
  };
  const random = new Random(0);
  const actions: number[] = [];
  let [sampled, work] = [0, 0];
  for (; sampled < SAMPLED_ACTIONS && work + WORK.search * searches.spent < MOST_SAMPLED_WORK; sampled++) {
    if (sampled === 0 || match.isOver()) match.start(sampled);
    if (match.isOver()) continue;
    work += WORK.formula * spentOutsideSearches(() => (actions.length = match.listActions(actions)));
    work += WORK.formula * spentOutsideSearches(() => match.apply(actions[random.below(actions.length)]));
    work += WORK.step * (match.rules.limits.steps_per_action - table.stepsLeft);
    // A bot reads everyone's score after each move that it tries.
    for (let player = 0; player < program.sides.length; player++) {
      match.estimate(player, 0.5);
      work += WORK.score * spentIn(table);
    }
  }
  return {
    workPerCall: WORK.call + Math.round(work / sampled),
    workPerTry: searches.tries > 0 ? Math.round((WORK.search * searches.spent) / searches.tries) : WORK.try,
  };
});
