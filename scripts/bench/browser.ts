import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { build } from 'vite';
import { serveFolder } from '../../src/cli/static-server';
import { ensureBrowser } from '../browser.js';
import type { Games, Rates } from './suite';

/** Builds the app, with the benchmark's worker beside it, and opens it in Chromium. */
export async function withApp(work: (page: Page) => Promise<void>): Promise<void> {
  const outDir = mkdtempSync(path.join(tmpdir(), 'verb-forge-bench-'));
  await build({ logLevel: 'error', build: { outDir } });
  const rolldownOptions = {
    input: 'scripts/bench/suite.worker.ts',
    output: { entryFileNames: 'bench.js', topLevelVar: false },
  };
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    build: { outDir, emptyOutDir: false, rolldownOptions },
  });
  const server = await serveFolder(outDir, 0);
  const browser = await chromium.launch({ executablePath: ensureBrowser() });
  try {
    const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const page = await browser.newPage({ baseURL, locale: 'en-US', serviceWorkers: 'block' });
    await page.goto('#/');
    await work(page);
  } finally {
    await browser.close();
    server.close();
    rmSync(outDir, { recursive: true });
  }
}

type Bench = typeof globalThis & { benchWorkers?: Worker[]; longestTask?: number };

/** Asks so many workers at once. They are kept, so that they stay warm. */
function askWorkers<Answer>(
  page: Page,
  count: number,
  games: Games,
  bigMoneyOnly: boolean,
): Promise<Answer[]> {
  return page.evaluate(
    ([count, message]) => {
      const workers = ((globalThis as Bench).benchWorkers ??= []);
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

export const suiteInWorker = async (page: Page, games: Games): Promise<Rates> =>
  (await askWorkers<Rates>(page, 1, games, false))[0];

/** Games a second, all workers together. */
export async function bigMoneyInWorkers(page: Page, { dominion }: Games, workers: number): Promise<number> {
  return (await askWorkers<number>(page, workers, { dominion }, true)).reduce((sum, rate) => sum + rate);
}

/** The quick figures of a default Verify, by the page's own button. Times are in seconds. */
export async function verifyInApp(
  page: Page,
  id: string,
): Promise<{ first: number; seconds: number; longestTask: number }> {
  await page.goto(`#/games/${id}/verify`);
  await page.reload();
  const button = page.getByRole('button', { name: 'Verify', exact: true });
  const settings = page.getByRole('button', { name: 'Settings', exact: true });
  await settings.click();
  await page.getByRole('combobox', { name: 'Review' }).selectOption('none');
  await settings.click();
  await page.evaluate(() => {
    const bench = globalThis as Bench;
    bench.longestTask = 0;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        bench.longestTask = Math.max(bench.longestTask ?? 0, duration);
    }).observe({ type: 'longtask' });
  });
  const start = performance.now();
  await button.click();
  // Playwright's own waiting searches the page on its main thread, which would count as the app's work.
  const shows = (pattern: RegExp): Promise<unknown> =>
    page.waitForFunction(
      (source) => new RegExp(source).test(document.body.textContent ?? ''),
      pattern.source,
      { polling: 50, timeout: 0 },
    );
  await shows(/\d% to /);
  const first = (performance.now() - start) / 1000;
  await page.waitForURL(/report_/, { timeout: 0 });
  const seconds = (performance.now() - start) / 1000;
  return {
    first,
    seconds,
    longestTask: (await page.evaluate(() => (globalThis as Bench).longestTask ?? 0)) / 1000,
  };
}
