import { memoize } from '../../fx/memoize';
import { Random } from '../chance';
import { KernelMatch } from './kernel-match';
import { Rules } from './rules';
import { Program } from '../state/program';

/** What taking or listing actions costs beside its formulas. */
const WORK_PER_CALL = 40;
const SAMPLED_ACTIONS = 400;
const MOST_SAMPLED_WORK = 5_000_000;

/**
 * The mean cost of taking or listing actions, in random play. What one call really costs depends on what
 * earlier games left in caches, so the mean is taken on rules that are compiled afresh.
 */
export const meanWorkPerCall = memoize(({ program }: Rules): number => {
  const match = new KernelMatch(new Rules(new Program(program.definition, program.setup)));
  const { table } = match;
  const spent = (): number => table.portion * (table.portionsUsed + 1) - table.workLeft;
  const random = new Random(0);
  const actions: number[] = [];
  let [calls, work] = [0, 0];
  for (; calls < 2 * SAMPLED_ACTIONS && work < MOST_SAMPLED_WORK; calls += 2) {
    if (calls === 0 || match.isOver()) match.start(calls);
    if (match.isOver()) continue;
    const count = match.listActions(actions);
    work += spent();
    match.apply(actions[random.below(count)]);
    work += spent();
    // A bot reads everyone's score after each move that it tries.
    for (let player = 0; player < program.sides.length; player++) {
      match.estimate(player, 0.5);
      work += spent();
    }
  }
  return WORK_PER_CALL + Math.round(work / calls);
});
