// npm run figures:diff [RUNS]: how often diff cries wolf, how often it finds a real shift, and relabelled copies.
import type { Draft } from '../src/game/draft';
import { diff, type DiffReport, type DiffSettings } from '../src/lab/diff';
import { between, edited, HAUL, HEAD_START, relabelled } from '../tests/lab/haul';
import { draftOf, SHIPPED } from '../tests/support/games';

const runs = Number(process.argv[2] ?? 200);
/** Gives Haul's first player about ten more wins in a hundred. */
const HEAD_START_POINTS = 17;

function differ(before: Draft, after: Draft): (settings: Partial<DiffSettings>) => Promise<DiffReport> {
  const [subject, versions] = between(before, after) as Parameters<typeof diff>;
  return (settings) => diff(subject, { ...versions, ...settings });
}

/** Each run plays both versions on seeds of their own, which is the harder case for finding a shift. */
async function count(
  run: ReturnType<typeof differ>,
  settings: Partial<DiffSettings>,
  holds: (report: DiffReport) => boolean,
): Promise<string> {
  let [found, figures] = [0, 0];
  for (let index = 0; index < runs; index++) {
    const report = await run({ ...settings, seed: 2 * index + 1, seedAfter: 2 * index + 2 });
    found += Number(holds(report));
    figures = Math.max(figures, report.metrics.length);
  }
  return `${found} of ${runs} (${figures} figures each)`;
}

const SELF_DIFFS: [string, Draft, Partial<DiffSettings>][] = [
  ['Haul, the whole ladder, 200 games a matchup', HAUL, { games: 200 }],
  ['Dominion, Big Money, 200 games', draftOf('dominion'), { games: 200, bots: ['big_money'] }],
  ['Starforge, Baseline, 50 games', draftOf('starforge'), { games: 50, bots: ['baseline'] }],
];
for (const [name, game, settings] of SELF_DIFFS) {
  const alarms = await count(differ(game, game), settings, ({ metrics }) =>
    metrics.some(({ significant }) => significant),
  );
  console.log(`Against itself, something is significant in ${alarms}: ${name}.`);
}

const shifted = differ(HAUL, edited({ [HEAD_START]: HEAD_START_POINTS }));
const firstSeat = ({ metrics }: DiffReport) => metrics.find(({ id }) => id === 'seats.0')!;
const { before, after } = firstSeat(await shifted({ games: 100_000, bots: ['baseline'], seed: 0 }));
console.log(
  `A head start moves the first player's win rate from ${before.toFixed(3)} to ${after.toFixed(3)}.`,
);
const finds = (report: DiffReport): boolean =>
  firstSeat(report).significant && firstSeat(report).interval[0] > 0;
console.log(
  `With 700 games a matchup, the fewest that a win rate gets by default, it is found in ${await count(shifted, { games: 700 }, finds)}.`,
);

const differing: string[] = [];
for (const name of SHIPPED) {
  const report = await differ(draftOf(name), relabelled(draftOf(name)))({ games: 20, bots: ['baseline'] });
  if (!report.identical_play || report.changes.length > 0) differing.push(name);
}
console.log(
  `Against a relabelled copy, ${SHIPPED.length - differing.length} of ${SHIPPED.length} games play identically. ${differing.join(', ')}`,
);
