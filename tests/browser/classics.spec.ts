import { expect, test } from './fixtures';
import { button, link, region } from './helpers';
import { clickOffers, LAPTOP, startGame } from './table-helpers';

test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

test('a deck and its combinations are made from their forms', { tag: '@studio' }, async ({ page }) => {
  await page.goto('#/games/kuhn-poker/design/cards');
  await button(page, 'Standard deck').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Start from').selectOption({ label: '32 cards: 7 to ace' });
  await dialog.getByLabel('Ranks').fill('7-10 Knight');
  await expect(dialog.getByRole('status')).toContainText('“Knight” is not a number');
  await dialog.getByLabel('Ranks').fill('9 10 J Q K A');
  await button(dialog, 'Add points for each rank').click();
  await dialog.getByRole('spinbutton', { name: 'A', exact: true }).fill('11');
  await button(dialog, 'Add 24 cards').click();
  await expect(page.getByText('27 designs')).toBeVisible();

  await link(page, 'Combinations').click();
  await button(page, '+ Five-card hands').click();
  await expect(page.getByText(/^Sets of 3 and 2 cards, each of another rank/i)).toBeVisible();
});

test('a classic opens from its shelf, and its melds lie apart @long', { tag: '@table' }, async ({ page }) => {
  await page.goto('#/');
  await expect(link(region(page, 'Classics'), 'Rummy')).toBeVisible();
  await page.goto('#/games/rummy/play');
  await startGame(page, ['Human', 'Baseline']);
  expect((await clickOffers(page)).faults).toEqual([]);
  expect(await page.getByRole('group', { name: /melds$/i }).count()).toBeGreaterThan(1);
  await expect(region(page, 'Result').getByLabel('Scores')).not.toContainText('-');
});
