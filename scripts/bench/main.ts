// npm run bench [PART[:GAME,...] ...]: speed, as ratios within one run. docs/performance.md explains the figures.
import { cpus } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { definitionFrom } from '../../tests/support/games';
import { measureBigMoney } from './big-money';
import { measureBrowser } from './browser';
import { measureClassics } from './classics';
import { measureExpert } from './expert';
import { measureLearner } from './learner';
import { measureInApp } from './runs-in-app';
import { measureInNode } from './runs-in-node';
import { measureGrowth, measureScale } from './scale';
import { measureStudio } from './studio';
import { measureSuite, type Filter, type Games, type Rates } from './suite';
import { cpuClock, printRow, whole } from './yardstick';

const REFERENCE = [
  'starforge',
  'star-realms',
  'dominion',
  'jaipur',
  'love-letter',
  'crazy-eights',
  'kuhn-poker',
];

const games: Games = Object.fromEntries(REFERENCE.map((id) => [id, definitionFrom(id)]));
let inNode: Rates = {};

async function measureGames(): Promise<void> {
  console.log('\nOne thread in Node, for each CPU second');
  inNode = await measureSuite(games, cpuClock);
  for (const [name, rate] of Object.entries(inNode)) printRow(name, whole(rate));
}

const PARTS: Record<string, (isWanted: Filter) => Promise<void>> = {
  'big-money': measureBigMoney,
  classics: measureClassics,
  games: measureGames,
  scale: measureScale,
  growth: measureGrowth,
  expert: measureExpert,
  learner: measureLearner,
  verify: (isWanted) => measureInNode('verify', isWanted),
  train: (isWanted) => measureInNode('train', isWanted),
  review: (isWanted) => measureInNode('review', isWanted),
  balance: (isWanted) => measureInNode('balance', isWanted),
  browser: () => measureBrowser(games, inNode),
  'app-verify': (isWanted) => measureInApp('verify', isWanted),
  'app-train': (isWanted) => measureInApp('train', isWanted),
  'app-review': (isWanted) => measureInApp('review', isWanted),
  'app-balance': (isWanted) => measureInApp('balance', isWanted),
  studio: measureStudio,
};

setFlagsFromString('--expose-gc');
globalThis.gc = runInNewContext('gc');
const wanted = (process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)).map((name) =>
  name.split(':'),
);
const [unknown] = wanted.find(([part]) => !Object.hasOwn(PARTS, part)) ?? [];
if (unknown) throw new Error(`There is no part "${unknown}". The parts: ${Object.keys(PARTS).join(', ')}.`);
console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const [part, only] of wanted) await PARTS[part]((game) => only?.split(',').includes(game) ?? true);
