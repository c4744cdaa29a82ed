// npm run bench [PART ...]: speed, as ratios within one run. docs/performance.md explains the figures.
import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { verify } from '../../src/lab/verify/verify';
import { createNodePool } from '../../src/workers/node-thread';
import { definitionFrom } from '../../tests/support/games';
import { bigMoneyInWorkers, suiteInWorker, verifyInApp, withApp } from './browser';
import { measureLearner } from './learner';
import { measureScale } from './scale';
import { measureStudio } from './studio';
import { measureSuite, probing, rateOf, type Games, type Rates } from './suite';
import { cpuClock, measureCeiling, median, printRow, rangeOf, wallClock, whole } from './yardstick';
import { measureExpert } from './expert';

const REFERENCE = [
  'starforge',
  'star-realms',
  'dominion',
  'jaipur',
  'love-letter',
  'crazy-eights',
  'kuhn-poker',
];
const VERIFIED = REFERENCE.slice(0, 4);
const SLOWEST = 'jaipur';
const ROUNDS = 5;
/** For ratios of readings a second long, which a busy host moves most. */
const SHORT_ROUNDS = 15;

const games: Games = Object.fromEntries(REFERENCE.map((id) => [id, definitionFrom(id)]));
const bigMoney = probing(games.dominion, 'big_money', 2000);
let inNode: Rates = {};

/** The two take turns, so that a machine that changes speed changes both. */
async function measureBigMoney(): Promise<void> {
  await rateOf(bigMoney, cpuClock, 2);
  const rounds = [];
  for (let round = 0; round < SHORT_ROUNDS; round++)
    rounds.push([measureCeiling(), await rateOf(bigMoney, cpuClock, 1.5)]);
  console.log(`\nBig Money mirror, games a CPU second (median of ${rounds.length}, and range)`);
  const shares = rounds.map(([ceiling, ours]) => ceiling / ours);
  printRow('The ceiling', whole(median(rounds.map(([ceiling]) => ceiling))));
  printRow(
    'probe',
    whole(median(rounds.map(([, ours]) => ours))),
    `1/${median(shares).toFixed(1)}`,
    rangeOf(shares, 1),
  );
}

async function measureGames(): Promise<void> {
  console.log('\nOne thread in Node, for each CPU second');
  inNode = await measureSuite(games, cpuClock);
  for (const [name, rate] of Object.entries(inNode)) printRow(name, whole(rate));
}

/** One run is long enough for the machine to change speed, so the ceiling is read before and after each. */
async function againstCeiling<Run extends { seconds: number }>(
  id: string,
  run: () => Promise<Run>,
): Promise<(Run & { ceilingGames: number })[]> {
  const runs = [];
  let before = measureCeiling();
  for (let round = 0; round < (id === SLOWEST ? 1 : ROUNDS); round++) {
    const result = await run();
    const after = measureCeiling();
    runs.push({ ...result, ceilingGames: (result.seconds * (before + after)) / 2 });
    before = after;
  }
  return runs;
}

function costCells(runs: { seconds: number; ceilingGames: number }[]): string[] {
  const millions = runs.map(({ ceilingGames }) => ceilingGames / 1e6);
  return [
    median(runs.map(({ seconds }) => seconds)).toFixed(1),
    `${median(millions).toFixed(2)}M`,
    rangeOf(millions, 2),
  ];
}

async function verifyInNode(id: string): Promise<{ seconds: number; played: number }> {
  const subject = { definition: games[id] };
  const start = wallClock();
  const pool = createNodePool(2);
  const { progress } = await pool.withRunner(subject, (runner) => verify(subject, {}, { runner }));
  const seconds = wallClock() - start;
  pool.close();
  return { seconds, played: progress.played };
}

async function measureVerify(): Promise<void> {
  console.log(`\nA default Verify on two new workers in Node (median of ${ROUNDS}; ${SLOWEST} once)`);
  printRow('', 'games', 'seconds', 'ceiling games', 'their range');
  for (const id of VERIFIED) {
    const runs = await againstCeiling(id, () => verifyInNode(id));
    printRow(id, whole(runs[0].played), ...costCells(runs));
  }
}

function measureApp(): Promise<void> {
  return withApp(async (page) => {
    console.log(`\nA default Verify in the app, from a fresh page (median of ${ROUNDS}; ${SLOWEST} once)`);
    printRow('', 'seconds', 'ceiling games', 'their range', 'first, s', 'task, ms');
    for (const id of VERIFIED) {
      const runs = await againstCeiling(id, () => verifyInApp(page, id));
      const first = Math.max(...runs.map((run) => run.first));
      const longestTask = Math.max(...runs.map((run) => run.longestTask));
      printRow(
        id,
        ...costCells(runs),
        first.toFixed(2),
        longestTask === 0 ? 'under 50' : whole(longestTask * 1000),
      );
    }
  });
}

function measureBrowser(): Promise<void> {
  return withApp(async (page) => {
    await bigMoneyInWorkers(page, games, 2);
    await rateOf(bigMoney, wallClock, 1.5);
    const rounds: number[][] = [];
    for (let round = 0; round < SHORT_ROUNDS; round++) {
      rounds.push([
        await rateOf(bigMoney, wallClock, 1.5),
        await bigMoneyInWorkers(page, games, 1),
        await bigMoneyInWorkers(page, games, 2),
      ]);
    }
    const middle = (of: (round: number[]) => number): number => median(rounds.map(of));
    console.log(`\nChromium workers, for each second (Big Money: median of ${rounds.length})`);
    printRow(
      'Big Money, one worker',
      whole(middle(([, one]) => one)),
      `${middle(([node, one]) => one / node).toFixed(2)}x Node`,
    );
    printRow(
      'Big Money, two workers',
      whole(middle(([, , two]) => two)),
      `${middle(([, one, two]) => two / one).toFixed(2)}x one`,
      rangeOf(
        rounds.map(([, one, two]) => two / one),
        2,
      ),
    );
    for (const [name, rate] of Object.entries(await suiteInWorker(page, games))) {
      printRow(name, whole(rate), inNode[name] ? `${(rate / inNode[name]).toFixed(2)}x Node` : '');
    }
  });
}

const PARTS: Record<string, () => Promise<void>> = {
  'big-money': measureBigMoney,
  games: measureGames,
  verify: measureVerify,
  scale: measureScale,
  expert: measureExpert,
  learner: measureLearner,
  browser: measureBrowser,
  app: measureApp,
  studio: measureStudio,
};

setFlagsFromString('--expose-gc');
globalThis.gc = runInNewContext('gc');
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = wanted.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const part of wanted) await PARTS[part]();
