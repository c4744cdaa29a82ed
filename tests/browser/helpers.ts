import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

export const shippedGame = (id) => JSON.parse(readFileSync(`presets/games/${id}.json`, 'utf8'));

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });

const TAB_OF_SCREEN = { Verify: 'Test', Probe: 'Test', Bots: 'Test', Print: 'Share' };

/** A tab of the game. Given a screen within a tab, `click` goes there by way of that tab. */
export function tab(page, name) {
  const within = (navigation, text) => link(page.getByRole('navigation', { name: navigation }), text);
  const holder = TAB_OF_SCREEN[name];
  if (!holder) return within('Screens of this game', name);
  return {
    async click() {
      await tab(page, holder).click();
      await within(`${holder} screens`, name).click();
    },
  };
}

export const region = (scope, name) => scope.getByRole('region', { name, exact: true });

/** From the library, through the picker. A large file is much quicker given by its path. */
export async function pickFile(page, file) {
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles(file);
}

/** `content` is a game, or a file's text or bytes. */
export async function chooseFile(page, content, name = 'game.json') {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  const buffer = Buffer.from(isRaw ? content : JSON.stringify(content));
  await pickFile(page, { name, mimeType: 'application/json', buffer });
}

/** Ends on the game's overview. */
export async function importGame(page, game) {
  await page.goto('#/');
  await chooseFile(page, game);
  await expect(page.getByRole('link', { name: 'Overview' })).toBeVisible();
}

/** A default audit trains for longer than a test can wait. */
export async function limitAudit(page, games) {
  await page.getByRole('button', { name: 'Settings', exact: true }).click();
  await page.getByRole('spinbutton', { name: 'Most games' }).fill(`${games}`);
}

export async function downloadedText(page, start) {
  const download = page.waitForEvent('download');
  await start();
  return readFileSync(await (await download).path(), 'utf8');
}

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** No serious finding by axe, in light or dark. */
export async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // The app has no frames, which is all that the slower mode is for. Themes differ only in colour.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
    const { violations } = await (colorScheme === 'dark' ? axe.withRules(COLOUR_RULES) : axe).analyze();
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.map(({ id, nodes }) => `${colorScheme}, ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

/**
 * Keeps the workers from getting their jobs, so that a run stays under way however quick the machine.
 * Call it before the page loads.
 */
export async function holdRuns(page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.heldJobs = [];
    Worker.prototype.postMessage = function (message, transfer) {
      const send = () => post.call(this, message, transfer);
      if (message.path?.[0] === 'run') window.heldJobs.push(send);
      else send();
    };
  });
}

/** Lets held jobs through one at a time, until `check` passes. */
export const runUntil = (page, check) =>
  expect(async () => {
    await page.evaluate(() => window.heldJobs.shift()?.());
    await check(expect.configure({ timeout: 500 }));
  }).toPass({ intervals: [0] });

/** Picks from a list behind a lab screen's Settings, which are left open. */
export async function chooseSetting(page, name, label) {
  if ((await button(page, 'Settings').getAttribute('aria-expanded')) === 'false')
    await button(page, 'Settings').click();
  await page.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

/** The review may train a bot, which takes longer than a test can wait. */
export const skipReview = (page) => chooseSetting(page, 'Review', 'Skip it');
