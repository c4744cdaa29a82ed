import { figures, randomPlayer } from '../../tests/classics/compare';
import { definitionFrom } from '../../tests/support/games';
import { rateOf, type Filter } from './suite';
import { cpuClock, measureCeiling, printRow, verdict, whole } from './yardstick';

const AIM = 40;
const BATCH = 100;

/** CardStock was timed on another day, so each side's rate is taken as a share of the ceiling's at the time. */
export async function measureClassics(isWanted: Filter): Promise<void> {
  console.log('\nRandom play of the classics, games a CPU second');
  printRow('', 'ours', 'CardStock', 'times as fast');
  const ratios = [];
  let before = measureCeiling();
  for (const [id, { players, games_per_cpu_second: theirs }] of Object.entries(figures.games)) {
    if (!isWanted(id)) continue;
    const play = randomPlayer(definitionFrom(id), { players });
    const work = (): number => {
      play(BATCH);
      return BATCH;
    };
    await rateOf(work, cpuClock, 1);
    const ours = await rateOf(work, cpuClock, 1);
    const after = measureCeiling();
    const ratio = ours / ((before + after) / 2) / (theirs / figures.ceiling_games_per_second);
    before = after;
    ratios.push(ratio);
    printRow(id, whole(ours), whole(theirs), ratio.toFixed(1));
  }
  const mean = ratios.reduce((product, ratio) => product * ratio, 1) ** (1 / ratios.length);
  printRow('Geometric mean', '', '', mean.toFixed(1), verdict(`${AIM}`, mean >= AIM));
}
