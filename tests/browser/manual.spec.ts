import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { expectAccessible } from './helpers';

const tag = '@manual';
const PAGES = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? [name.slice(0, -3)] : []));

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const contents = (page) => page.getByRole('navigation', { name: 'Manual' });

test(
  'the manual opens from the bar; links, anchors, reload and Back work @long',
  { tag },
  async ({ page }) => {
    await page.goto('#/games/dominion');
    await expect(heading(page, 'Cards')).toBeVisible();
    await page.getByRole('link', { name: 'Manual' }).click();
    await contents(page).getByRole('link', { name: 'Effects', exact: true }).click();
    await page.getByRole('article').getByRole('link', { name: 'Slots' }).click();
    await expect(page).toHaveURL(/#\/manual\/fx\/slots$/);
    await expect(heading(page, 'Slots')).toBeInViewport();
    await expect(heading(page, 'Slots')).toBeFocused();
    await page.reload();
    await expect(heading(page, 'Slots')).toBeInViewport();
    await contents(page).getByRole('link', { name: 'Preview' }).click();
    await expect(heading(page, 'Preview')).toBeInViewport();
    await expectAccessible(page);
    await page.goBack();
    await page.goBack();
    await expect(heading(page, 'Effects')).toBeInViewport();
    await page.goto('#/manual/nothing');
    await expect(page.getByRole('main')).toContainText('no such page');
  },
);

test('search finds a preset by its id, and the guide by a designer’s words', { tag }, async ({ page }) => {
  await page.goto('#/manual');
  await page.getByRole('searchbox').fill('majority_award');
  await page.getByRole('link', { name: /› Numbers$/ }).click();
  await expect(heading(page, 'Numbers')).toBeInViewport();
  for (const word of ['excel', 'spreadsheet']) {
    await page.getByRole('searchbox').fill(word);
    await expect(page.locator('li.panel').first()).toContainText('From a spreadsheet');
  }
  await page.getByRole('searchbox').fill('<b>xyzzy');
  await expect(page.getByRole('main')).toContainText('0 sections with “<b>xyzzy”');
});

test.describe('on a phone, offline', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 740 } });

  test('every page of docs opens, and fits @long', { tag }, async ({ page, context }) => {
    await page.goto('#/');
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 100_000 });
    await context.setOffline(true);
    await page.reload();
    for (const id of PAGES) {
      await page.goto(`#/manual/${id}`);
      await expect(page.locator(`h1 a[href^="#/manual/${id}/"]`)).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth), id).toBeLessThanOrEqual(360);
    }
    await page.getByRole('button', { name: 'Contents' }).click();
    await contents(page).getByRole('link', { name: 'Command line and library' }).click();
    await expect(heading(page, 'Command line and library')).toBeInViewport();
    await expectAccessible(page);
  });
});
