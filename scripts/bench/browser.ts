import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../../src/cli/static-server';
import { ensureBrowser } from '../browser.js';
import { wat } from '../vite/wat.js';
import { probing, rateOf, type Games, type Rates } from './suite';
import { median, printRow, rangeOf, wallClock, whole } from './yardstick';

/** Each reading is about a second long, and a busy host moves such readings most. */
const ROUNDS = 15;

/** The app, with the benchmark's worker beside it. Returns its folder. */
async function buildApp(): Promise<string> {
  const outDir = mkdtempSync(path.join(tmpdir(), 'verb-forge-bench-'));
  process.once('exit', () => rmSync(outDir, { recursive: true }));
  await build({ logLevel: 'error', build: { outDir } });
  const rolldownOptions = {
    input: 'scripts/bench/suite.worker.ts',
    output: { entryFileNames: 'bench.js', topLevelVar: false },
  };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [wat()],
    build: { outDir, emptyOutDir: false, rolldownOptions },
  });
  return outDir;
}

let built: Promise<string> | null = null;

/** Opens the app in a new Chromium. All parts share one build. */
export async function withApp(work: (page: Page) => Promise<void>): Promise<void> {
  const server = await serveFolder(await (built ??= buildApp()), 0);
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const page = await browser.newPage({ baseURL, locale: 'en-US', serviceWorkers: 'block' });
    await page.goto('#/');
    await work(page);
  } finally {
    await browser.close();
    server.close();
  }
}

type WithWorkers = typeof globalThis & { benchWorkers?: Worker[] };

/** Asks so many workers at once. They are kept, so that they stay warm. */
function askWorkers<Answer>(
  page: Page,
  count: number,
  games: Games,
  bigMoneyOnly: boolean,
): Promise<Answer[]> {
  return page.evaluate(
    ([count, message]) => {
      const workers = ((globalThis as WithWorkers).benchWorkers ??= []);
      while (workers.length < count) workers.push(new Worker('bench.js', { type: 'module' }));
      const ask = (worker: Worker): Promise<Answer> =>
        new Promise((resolve) => {
          worker.onmessage = ({ data }) => resolve(data);
          worker.postMessage(JSON.parse(message));
        });
      return Promise.all(workers.slice(0, count).map(ask));
    },
    [count, JSON.stringify({ games, bigMoneyOnly })] as const,
  );
}

const suiteInWorker = async (page: Page, games: Games): Promise<Rates> =>
  (await askWorkers<Rates>(page, 1, games, false))[0];

/** Games a second, all workers together. */
async function bigMoneyInWorkers(page: Page, { dominion }: Games, workers: number): Promise<number> {
  return (await askWorkers<number>(page, workers, { dominion }, true)).reduce((sum, rate) => sum + rate);
}

/** `inNode` is the same suite's rates in Node, where they have been measured. */
export function measureBrowser(games: Games, inNode: Rates): Promise<void> {
  const bigMoney = probing(games.dominion, 'big_money', 2000);
  return withApp(async (page) => {
    await bigMoneyInWorkers(page, games, 2);
    await rateOf(bigMoney, wallClock, 1.5);
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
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
