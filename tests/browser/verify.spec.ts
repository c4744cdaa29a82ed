import { cliJson } from '../cli/built';
import { expect, test } from './fixtures';
import { button, downloadedText, expectAccessible, holdRuns, region, runUntil, skipReview } from './helpers';

async function start(page, game, settings) {
  await page.goto(`#/games/${game}/verify`);
  await skipReview(page);
  for (const [name, value] of Object.entries(settings))
    await page.getByRole('spinbutton', { name }).fill(`${value}`);
  await button(page, 'Verify').click();
}

async function downloadReport(page) {
  const download = button(page, 'Download JSON');
  await download.waitFor();
  return JSON.parse(await downloadedText(page, () => download.click()));
}

test.describe('Verify', { tag: '@lab' }, () => {
  test('one click from the library streams figures, and Cancel keeps them', async ({ page }) => {
    await holdRuns(page);
    await page.goto('#/');
    await page.locator('a[href="#/games/starforge/verify/run"]').click();
    const ladder = page.getByRole('table', { name: 'The ladder' });
    await runUntil(page, (soon) =>
      soon(ladder.getByRole('row', { name: /Baseline beats Random/ })).toContainText(/\d% to /),
    );
    await button(page, 'Cancel').click();
    await expect(page.getByText('Cancelled before the end')).toBeVisible();
    const { status, progress } = await downloadReport(page);
    expect(status).toBe('cancelled');
    expect(progress.played).toBeLessThan(progress.planned);
  });

  test('a report answers first, explains itself, and is kept at its own address @long', async ({ page }) => {
    await start(page, 'dominion', { 'Games per matchup': 24 });
    const report = await downloadReport(page);
    await expect(page).toHaveURL(/verify\/report_\w+$/);
    expect(report.examples[0].actions.length).toBeGreaterThan(0);

    await page.reload();
    await expect(region(page, 'Answer').getByRole('heading', { level: 2 })).toHaveText(report.headline.text);
    await region(page, 'Answer').getByText('How this was measured').click();
    await expect(page.getByText(report.reason)).toBeVisible();
    for (const name of ['Fitted curve', 'Calibrated curve', 'Game length', 'Options per decision']) {
      await expect(page.getByRole('img', { name }).locator('canvas')).toBeVisible();
    }
    await expectAccessible(page);
    await page.getByRole('img', { name: 'Game length' }).hover();
    await expect(page.getByText(/^\d.*% of games$/)).toBeVisible();

    await button(page, 'Table: Game length').click();
    const counts = await page
      .getByRole('table', { name: 'Game length' })
      .locator('td:nth-child(2)')
      .allInnerTexts();
    expect(counts.reduce((sum, text) => sum + Number(text), 0)).toBe(24);
    await button(page, 'Comebacks').first().click();
    await expect(page.getByRole('note')).toContainText('25% or less');
    await page.keyboard.press('Escape');

    const address = page.url();
    await page.getByRole('button', { name: /^Delete the report/ }).click();
    await expect(region(page, 'Answer')).toBeHidden();
    await page.goto(address);
    await expect(page.getByText('There is no such report here')).toBeVisible();
    await button(page, 'Undo').click();
    await expect(region(page, 'Answer')).toBeVisible();
  });

  test('the same seed gives the same report in Node and Chromium, with 1 worker or 4 @long', async ({
    page,
  }) => {
    const inNode = async (workers) =>
      (await cliJson('verify', 'dominion', '--games', '16', '--seed', '11', '--workers', workers)).json;
    const expected = await inNode('1');
    expect(expected.fitted.brier).toBeGreaterThan(0);
    expect(await inNode('4')).toEqual(expected);
    for (const Workers of [1, 4]) {
      const before = page.url();
      await start(page, 'dominion', { 'Games per matchup': 16, Seed: 11, Workers });
      await page.waitForURL(({ href }) => href !== before && href.includes('/report_'));
      expect(await downloadReport(page)).toEqual(expected);
    }
  });

  test('without a review, three players are declined with the reason, and Probe takes them @long', async ({
    page,
  }) => {
    await page.goto('#/games/dominion/verify');
    await skipReview(page);
    await page.getByRole('combobox', { name: 'Players' }).selectOption('3');
    await button(page, 'Verify').click();
    const { reason } = (await cliJson('verify', 'dominion', '--players', '3')).json;
    await expect(page.getByText(reason)).toBeVisible();

    await page.getByRole('link', { name: 'Probe it instead' }).click();
    await page.getByRole('combobox', { name: 'Bot 2' }).selectOption('big_money');
    await page.getByRole('combobox', { name: 'Bot 3' }).selectOption('random');
    await page.getByRole('spinbutton', { name: 'Games' }).fill('60');
    await button(page, 'Probe').click();
    const { timing: _, ...report } = await downloadReport(page);
    const { json } = await cliJson(
      'probe',
      'dominion',
      '--bots',
      'baseline,big_money,random',
      '--games',
      '60',
      '--detail',
    );
    expect(json).toMatchObject(report);
    await expect(page.getByRole('figure', { name: 'By seat' })).toContainText('Third player');
    await expectAccessible(page);

    await region(page, 'Example games').getByRole('button').first().click();
    await expect(page.getByText(/^Replay: /)).toBeVisible();
  });

  test('a worker that cannot load, or dies, gives an error, and the next run works @long', async ({
    page,
    context,
  }) => {
    await context.route(/browser\.worker/, (route) => route.abort());
    await start(page, 'dominion', { 'Games per matchup': 100_000 });
    await expect(page.getByRole('alert')).toContainText('could not be loaded');

    await context.unrouteAll();
    await button(page, 'Verify').click();
    await expect(region(page, 'Answer')).toBeVisible();
    await page
      .workers()
      .at(-1)
      .evaluate(() => void setTimeout(() => self.close()));
    await expect(page.getByRole('alert')).toContainText('the browser closed it');

    await start(page, 'dominion', { 'Games per matchup': 4 });
    expect(await downloadReport(page)).toMatchObject({ status: 'complete' });
  });
});
