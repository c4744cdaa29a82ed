// npm run figures:diff [PART...]: how often diff cries wolf, how often it finds a real shift, and relabelled copies.
import type { Draft } from '../src/game/draft';
import { diff, type DiffReport, type DiffSettings } from '../src/lab/diff/diff';
import { between } from '../tests/lab/between';
import { edited, HAUL, HEAD_START, relabelled } from '../tests/lab/haul';
import { draftOf, SHIPPED } from '../tests/support/games';

const RUNS = { alarms: 200, power: 100 };
/** Gives Haul's first player about ten more wins in a hundred. */
const HEAD_START_POINTS = 17;

function differ(before: Draft, after: Draft): (settings: Partial<DiffSettings>) => Promise<DiffReport> {
  const [subject, versions] = between(before, after) as Parameters<typeof diff>;
  return (settings) => diff(subject, { ...versions, ...settings });
}

/** Each run plays both versions on seeds of their own, which is the harder case for finding a shift. */
async function count(
  runs: number,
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

async function againstItself(name: string, game: Draft, settings: Partial<DiffSettings>): Promise<void> {
  const isAlarm = ({ metrics }: DiffReport): boolean => metrics.some(({ significant }) => significant);
  const alarms = await count(RUNS.alarms, differ(game, game), settings, isAlarm);
  console.log(`${name} against itself: something is significant in ${alarms}.`);
}

/** 700 games a matchup are the fewest that any win rate gets by default. */
async function power(): Promise<void> {
  const shifted = differ(HAUL, edited({ [HEAD_START]: HEAD_START_POINTS }));
  const firstSeat = ({ metrics }: DiffReport) => metrics.find(({ id }) => id === 'seats.0')!;
  const { before, after } = firstSeat(await shifted({ games: 40_000, bots: ['baseline'], seed: 0 }));
  console.log(
    `A head start moves the first player's win rate from ${before.toFixed(3)} to ${after.toFixed(3)}.`,
  );
  const finds = (report: DiffReport): boolean =>
    firstSeat(report).significant && firstSeat(report).interval[0] > 0;
  console.log(`It is found in ${await count(RUNS.power, shifted, { games: 700 }, finds)}.`);
}

async function relabelling(): Promise<void> {
  const differing: string[] = [];
  for (const name of SHIPPED) {
    const report = await differ(draftOf(name), relabelled(draftOf(name)))({ games: 20, bots: ['baseline'] });
    if (!report.identical_play || report.changes.length > 0) differing.push(name);
  }
  console.log(
    `Against a relabelled copy, ${SHIPPED.length - differing.length} of ${SHIPPED.length} games play identically. ${differing.join(', ')}`,
  );
}

const PARTS = {
  haul: () => againstItself('Haul', HAUL, { games: 200 }),
  starforge: () => againstItself('Starforge', draftOf('starforge'), { games: 50, bots: ['baseline'] }),
  power,
  relabelling,
};
const wanted = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS))
  if (wanted.length === 0 || wanted.includes(name)) await run();
