import { memoize } from '../../fx/memoize';
import { Random } from '../chance';
import { KernelMatch } from './kernel-match';
import { Rules } from './rules';
import { Program } from '../state/program';
import { spentIn } from '../state/work';

/** In units of `program.work`, fitted to the time that twenty games take. A formula's own unit is smaller. */
const WORK = { call: 40, step: 12, formula: 0.25, score: 1 };
const SAMPLED_ACTIONS = 400;
const MOST_SAMPLED_WORK = 5_000_000;

/**
 * The mean cost of taking or listing actions, in random play. What one call really costs depends on what
 * earlier games left in caches, so the mean is taken on rules that are compiled afresh.
 */
export const meanWorkPerCall = memoize(({ program }: Rules): number => {
  const match = new KernelMatch(new Rules(new Program(program.definition, program.setup)));
  const { table } = match;
  const random = new Random(0);
  const actions: number[] = [];
  let [sampled, work] = [0, 0];
  for (; sampled < SAMPLED_ACTIONS && work < MOST_SAMPLED_WORK; sampled++) {
    if (sampled === 0 || match.isOver()) match.start(sampled);
    if (match.isOver()) continue;
    const count = match.listActions(actions);
    work += WORK.formula * spentIn(table);
    match.apply(actions[random.below(count)]);
    work +=
      WORK.formula * spentIn(table) + WORK.step * (match.rules.limits.steps_per_action - table.stepsLeft);
    // A bot reads everyone's score after each move that it tries.
    for (let player = 0; player < program.sides.length; player++) {
      match.estimate(player, 0.5);
      work += WORK.score * spentIn(table);
    }
  }
  return WORK.call + Math.round(work / sampled);
});
