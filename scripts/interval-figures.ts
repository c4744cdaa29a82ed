// npm run figures:intervals [-- PART...]: over 40 seeds, how often each 95% interval covers its figure's mean
// over all the seeds, and how often Sweep finds something in a number that cannot matter.
import { checkGoals } from '../src/lab/goals/goals';
import { sumOf } from '../src/lab/math';
import type { Interval } from '../src/lab/report';
import { review } from '../src/lab/review/review';
import { planSweep } from '../src/lab/sweep/plan';
import { sweep } from '../src/lab/sweep/sweep';
import { verify } from '../src/lab/verify/verify';
import { orchard, roll, tracked } from '../tests/lab/orchard';
import { effect, formula } from '../tests/support/authored';
import { definitionFrom } from '../tests/support/games';

type Figures = Record<string, { value: number | null; interval: Interval | null }>;

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);
const ROUNDING = 1e-9;
/** Enough to learn so small a game. */
const EFFORT = 0.005;
const REVIEW_GAMES = 300;

const subject = { definition: definitionFrom(orchard()) };

/** The crop is a die's remainder by six. Any multiple of six sides gives the same odds, but other games. */
const crop = formula({ '+': [1, { '%': [tracked('luck'), 6] }] });
const REMAINDERS = orchard({
  phases: [
    { id: 'main', on_enter: [roll('luck', 6), effect('set_tracker', { tracker: 'crop', value: crop })] },
  ],
});

async function cover(title: string, measure: (seed: number) => Promise<Figures>): Promise<void> {
  const runs: Figures[] = [];
  for (const seed of SEEDS) runs.push(await measure(seed));
  console.log(title);
  for (const id of new Set(runs.flatMap((run) => Object.keys(run)))) {
    const stated = runs.flatMap(({ [id]: figure }) =>
      figure?.interval && figure.value !== null ? { value: figure.value, interval: figure.interval } : [],
    );
    const mean = sumOf(stated, ({ value }) => value) / stated.length;
    const covered = stated.filter(
      ({ interval: [low, high] }) => low - ROUNDING <= mean && mean <= high + ROUNDING,
    );
    if (stated.length > 0)
      console.log(`  ${id}: ${covered.length} of ${stated.length} cover ${mean.toFixed(3)}`);
  }
}

const verifyFigures =
  (game: typeof subject) =>
  async (seed: number): Promise<Figures> => {
    const { metrics, fitted } = await verify(game, { seed, games: 200, rungs: [] });
    const onFit = Object.entries(fitted.metrics).map(([id, metric]) => [`fitted.${id}`, metric] as const);
    return { ...metrics, ...Object.fromEntries(onFit) };
  };

const PARTS: Record<string, () => Promise<void>> = {
  verify: () => cover('Verify, on Orchard', verifyFigures(subject)),
  'crazy-eights': () =>
    cover('Verify, on Crazy Eights', verifyFigures({ definition: definitionFrom('crazy-eights') })),
  review: () =>
    cover(
      'The review, with a new bot for each seed',
      async (seed) => (await review(subject, { seed, effort: EFFORT, games: REVIEW_GAMES })).figures,
    ),
  goals: () =>
    cover('Goals', async (seed) => {
      const goals = (['tie_rate', 'seat_gap', 'winning_margin'] as const).map((metric) => ({
        metric,
        max: 1,
        players: 2,
      }));
      const report = await checkGoals(subject, { seed, goals, games: 200 });
      return Object.fromEntries(report.goals.map(({ metric, checks }) => [metric, checks[0]]));
    }),
  async sweep() {
    const plan = planSweep(
      REMAINDERS,
      'phases.0.on_enter.0.authored.params.sides',
      [6, 12, 18, 24, 30, 36, 42, 48],
    );
    const game = { definition: definitionFrom(REMAINDERS) };
    let [found, varied] = [0, 0];
    for (const seed of SEEDS) {
      const { metrics } = await sweep(game, { ...plan, seed, bots: ['baseline'], games: 200 });
      if (metrics.some(({ points }) => points.some((point) => point?.differs))) found++;
      if (metrics.some(({ points }) => new Set(points.map((point) => point?.value)).size > 1)) varied++;
    }
    console.log(
      `Sweep found something in ${found} of ${SEEDS.length} seeds; the games differed in ${varied}.`,
    );
  },
};

const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
