// npm run check:firefox: the built app must give the same Verify reports, and train the same bot,
// in Firefox as in Chromium.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { launch } from 'puppeteer-core';
import { preview } from 'vite';
import { ensureBrowser, onPath } from './browser.js';
import { ROOT } from './project.js';

// At least 200 games, so that verdicts and both curves are compared too.
const RUNS = [
  { game: 'starforge', games: 200, seed: 11 },
  { game: 'love-letter', games: 200, seed: 12 },
];
const TRAINING = { game: 'love-letter', games: 1500 };
const PATIENCE_MS = 600_000;

const app = path.resolve(ROOT, process.env.VERB_FORGE_TEST_APP ?? 'dist/app');
assert.ok(existsSync(path.join(app, 'index.html')), `There is no app in ${app}: run "npm run build" first.`);
const firefox = process.env.VERB_FORGE_FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox');
assert.ok(firefox, 'Firefox was not found. Install it, or set VERB_FORGE_FIREFOX to its path.');

const BROWSERS = [
  { browser: 'firefox', executablePath: firefox },
  // As root, Chromium starts only without its sandbox.
  {
    browser: 'chrome',
    executablePath: ensureBrowser(),
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  },
];

/** Runs in the page. A download is kept there, since the browsers save files in different ways. */
function instrument() {
  window.faults = [];
  addEventListener('error', ({ message }) => window.faults.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.faults.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) =>
    window.faults.push(`Policy: ${event.violatedDirective}`),
  );
  URL.createObjectURL = (blob) => {
    window.downloaded = blob;
    return '';
  };
  HTMLAnchorElement.prototype.click = () => undefined;
}

/** Runs in the page. */
function findControl(selector, name) {
  const namesOf = (control) => {
    const label = document.getElementById(control.getAttribute('aria-labelledby'));
    const texts = [control, label, ...(control.labels ?? [])].map((element) => element?.textContent.trim());
    return [control.getAttribute('aria-label'), ...texts];
  };
  return [...document.querySelectorAll(selector)].find((control) => namesOf(control).includes(name));
}

/** One screen of the app, and what a designer does on it. */
async function open(browser, address) {
  const page = await browser.newPage();
  const find = (selector, name, timeout = 60_000) =>
    page.waitForFunction(findControl, { timeout, polling: 250 }, selector, name);
  const press = async (name, timeout) => (await find('button', name, timeout)).click();
  await page.evaluateOnNewDocument(instrument);
  await page.goto(address);
  return {
    find,
    press,
    async fill(name, value) {
      const input = await find('input', name);
      await input.evaluate((element) => element.select());
      await input.type(String(value));
    },
    async downloadAndClose() {
      await press('Download JSON', PATIENCE_MS);
      await page.waitForFunction(() => window.downloaded);
      const json = JSON.parse(await page.evaluate(() => window.downloaded.text()));
      assert.deepEqual(await page.evaluate(() => window.faults), []);
      await page.close();
      return json;
    },
  };
}

async function reportOf(browser, url, { game, games, seed }) {
  const screen = await open(browser, `${url}#/games/${game}/verify`);
  const settings = await screen.find('button', 'Settings');
  if (await settings.evaluate((button) => button.getAttribute('aria-expanded') === 'false'))
    await settings.click();
  await screen.fill('Games per matchup', games);
  await screen.fill('Seed', seed);
  await (await screen.find('select', 'Review')).select('none');
  await screen.press('Verify');
  const report = await screen.downloadAndClose();
  assert.deepEqual({ status: report.status, seed: report.seed }, { status: 'complete', seed });
  return report;
}

async function botOf(browser, url, { game, games }) {
  const screen = await open(browser, `${url}#/games/${game}/bots`);
  await screen.press('Forget');
  await screen.find('h2, h3', 'Teach a bot this game');
  await screen.fill('Games', games);
  await screen.press('Train');
  const { trained } = await screen.downloadAndClose();
  assert.equal(trained.games, games);
  return trained;
}

async function resultsIn(options, url) {
  const browser = await launch({ ...options, timeout: 120_000, protocolTimeout: PATIENCE_MS });
  try {
    console.log(await browser.version());
    const reports = [];
    for (const run of RUNS) reports.push(await reportOf(browser, url, run));
    return { reports, bot: await botOf(browser, url, TRAINING) };
  } finally {
    await browser.close();
  }
}

const server = await preview({
  configFile: false,
  base: '/some/sub-path/',
  build: { outDir: app },
  preview: { host: '127.0.0.1', port: 0 },
});
try {
  const [url] = server.resolvedUrls.local;
  const inFirefox = await resultsIn(BROWSERS[0], url);
  const inChromium = await resultsIn(BROWSERS[1], url);
  for (const [at, { game, seed }] of RUNS.entries()) {
    assert.deepEqual(inFirefox.reports[at], inChromium.reports[at]);
    console.log(
      `✓ ${game}, seed ${seed}: the same report, of ${inFirefox.reports[at].progress.played} games`,
    );
  }
  assert.deepEqual(inFirefox.bot, inChromium.bot);
  console.log(`✓ ${TRAINING.game}: the same trained bot, from ${TRAINING.games} games`);
} finally {
  await server.close();
}
