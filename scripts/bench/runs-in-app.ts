import type { Page } from '@playwright/test';
import { withApp } from './browser';
import { BUDGETS, COST_REACH, DECK_BUILDER_VERIFY, type Budget, type RunKind } from './budgets';
import type { Filter } from './suite';
import { againstCeiling, COST_HEADINGS, costCells, printRow, verdict, wallClock, whole } from './yardstick';

const LONGEST_TASK_MS = 100;
/** A page whose words have changed would otherwise be waited on for ever. */
const FIRST_FIGURES_MS = 60_000;

/** How a designer starts a run, and what the page says at its first figures and at its end. */
interface Script {
  route: string;
  prepare?(page: Page): Promise<unknown>;
  button: string;
  first: RegExp;
  end: RegExp;
  /** In millions of ceiling games, for what the same button does first. */
  allowance?: number;
}

/** Playwright's own waiting searches the page on its main thread, which would count as the app's work. */
const shows = (page: Page, { source }: RegExp, timeout = 0): Promise<unknown> =>
  page.waitForFunction(
    (source) => new RegExp(source).test(`${location.hash} ${document.body.textContent}`),
    source,
    { polling: 50, timeout },
  );

/** Opens one of the game's pages, with nothing warmed up. A draft is imported first. */
async function openAfresh(page: Page, { game, draft }: Budget, route: string): Promise<void> {
  let id = game;
  if (draft) {
    const file = {
      name: 'game.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(draft())),
    };
    await page.goto('#/');
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Choose a file' }).click();
    await (await chooser).setFiles(file);
    await page.waitForURL(/#\/games\//);
    [, id] = /#\/games\/([^/]+)/.exec(page.url()) ?? [];
  }
  await page.goto(`#/games/${id}/${route}`);
  await page.reload();
}

async function chooseReview(page: Page, choice: string): Promise<void> {
  const settings = page.getByRole('button', { name: 'Settings', exact: true });
  await settings.click();
  await page.getByRole('combobox', { name: 'Review' }).selectOption(choice);
  await settings.click();
}

const VERIFY = { route: 'verify', button: 'Verify', first: /\d% to /, end: /report_/ };

const SCRIPTS: Record<RunKind, Script> = {
  verify: { ...VERIFY, prepare: (page) => chooseReview(page, 'none') },
  review: { ...VERIFY, prepare: (page) => chooseReview(page, 'full'), allowance: DECK_BUILDER_VERIFY },
  train: {
    route: 'bots',
    prepare: (page) => page.getByRole('combobox', { name: 'Start from' }).selectOption('afresh'),
    button: 'Train',
    first: /Training\./,
    // The match that then decides which bot to keep is no part of the command's training.
    end: /The new bot is playing the present one|Training has ended/,
  },
  balance: {
    route: 'lab/balance',
    prepare: (page) => page.getByLabel('The most that a cost may change').fill(String(COST_REACH)),
    button: 'Balance',
    first: /Measuring the game as it is/,
    end: /report_/,
  },
};

type WithTasks = typeof globalThis & { longestTask?: number };

/** Times are in seconds, and the longest task in milliseconds. */
async function run(
  page: Page,
  script: Script,
  budget: Budget,
): Promise<{ first: number; seconds: number; longestTask: number }> {
  await openAfresh(page, budget, script.route);
  await script.prepare?.(page);
  const button = page.getByRole('button', { name: script.button, exact: true });
  await button.waitFor();
  await page.evaluate(() => {
    const scope = globalThis as WithTasks;
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries())
        scope.longestTask = Math.max(scope.longestTask ?? 0, duration);
    }).observe({ type: 'longtask' });
  });
  const start = wallClock();
  await button.click();
  await shows(page, script.first, FIRST_FIGURES_MS);
  const first = wallClock() - start;
  await shows(page, script.end);
  const seconds = wallClock() - start;
  return {
    first,
    seconds,
    longestTask: await page.evaluate(() => (globalThis as WithTasks).longestTask ?? 0),
  };
}

export function measureInApp(kind: RunKind, isWanted: Filter): Promise<void> {
  const { title, budgets } = BUDGETS[kind];
  const script = SCRIPTS[kind];
  return withApp(async (page) => {
    console.log(`\n${title}, in the app from a fresh page`);
    printRow('', ...COST_HEADINGS, 'first, s', 'longest task, ms');
    for (const budget of budgets.filter(({ game }) => isWanted(game))) {
      const { game, aim, rounds } = budget;
      const runs = await againstCeiling(rounds, () => run(page, script, budget));
      const longestTask = Math.max(...runs.map(({ longestTask }) => longestTask));
      printRow(
        game,
        ...costCells(runs, aim + (script.allowance ?? 0)),
        Math.max(...runs.map(({ first }) => first)).toFixed(2),
        verdict(longestTask === 0 ? 'under 50' : whole(longestTask), longestTask <= LONGEST_TASK_MS),
      );
    }
  });
}
