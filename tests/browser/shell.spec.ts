import { gzipSync } from 'node:zlib';
import { expect, test } from './fixtures';
import { downloadedText, expectAccessible, importGame, shippedGame, tab } from './helpers';

test.describe('the shell', { tag: '@files' }, () => {
  test('the first screen loads at most 200 kB of gzipped script', async ({ page }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    await page.goto('#/', { waitUntil: 'networkidle' });
    await expect(page.getByRole('link', { name: 'Verify Starforge' })).toBeVisible();
    const bytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(200_000);
  });

  test('the content security policy is in force', async ({ page, pageFaults }) => {
    await page.goto('#/');
    await page.evaluate(() =>
      document.body.insertAdjacentHTML('beforeend', '<style>p { color: red }</style>'),
    );
    await expect.poll(() => pageFaults.splice(0).join()).toContain('Policy: style-src');
  });

  test('the library and the overview are accessible, and fit a phone @long', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const [address, heading] of [
      ['#/', 'Included games'],
      ['#/games/dominion', 'Cards'],
    ]) {
      await page.goto(address);
      await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
      await expectAccessible(page);
    }
  });

  test('the chosen theme is remembered', async ({ page }) => {
    await page.goto('#/');
    await page.getByRole('button', { name: 'Theme' }).click();
    await page.getByRole('menuitemradio', { name: 'Dark' }).click();
    await page.reload();
    await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  });

  test('a wrong address says what is missing', async ({ page }) => {
    const wrong = {
      '#/x': 'no such page',
      '#/games/x': 'not in your library',
      '#/games/dominion/x': 'no such screen',
    };
    for (const [address, text] of Object.entries(wrong)) {
      await page.goto(address);
      await expect(page.getByRole('main')).toContainText(text);
    }
  });

  test('a screen that throws offers export, and leaves the rest working', async ({ page }) => {
    const broken = 'export default () => { throw new Error("Out of order"); };';
    await page.route('**/OverviewScreen-*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: broken }),
    );
    await importGame(page, { ...shippedGame('dominion'), label: 'Mine' });
    await expect(page.getByRole('alert')).toContainText('Out of order');
    const exported = await downloadedText(page, () =>
      page.getByRole('button', { name: 'Export this game' }).click(),
    );
    expect(JSON.parse(exported).label).toBe('Mine');
    await tab(page, 'Verify').click();
    await expect(page.getByRole('button', { name: 'Verify', exact: true })).toBeEnabled();
    await page.unrouteAll();
    await page.reload();
    await page.getByRole('link', { name: 'Overview' }).click();
    const exportButton = page.getByRole('button', { name: 'Export', exact: true });
    expect(await downloadedText(page, () => exportButton.click())).toBe(exported);
    await page.getByRole('link', { name: 'Verb Forge library' }).click();
    await expect(page.getByRole('link', { name: 'Mine', exact: true })).toBeVisible();
  });
});
