import { edited, HEAD_START } from '../lab/haul';
import { expect, test } from './fixtures';
import { button, expectAccessible, holdRuns, importGame, link, region, runUntil } from './helpers';

const UNFAIR = edited({ [HEAD_START]: 60, goals: [{ metric: 'seat_gap', max: 0.15 }] });

async function setUp(page) {
  await importGame(page, UNFAIR);
  await link(page, 'Improve').click();
  await link(page, 'Balance').click();
  await page.getByRole('checkbox', { name: /All 2 costs/ }).uncheck();
  await page.getByText('Choose numbers one by one').click();
  await page.getByRole('searchbox', { name: 'Find a number' }).fill('setup');
  await page.getByRole('checkbox', { name: /Setup/ }).check();
  await page.getByRole('spinbutton', { name: 'from' }).fill('-20');
  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('baseline');
}

test('Balance mends a game, and accepting is an experiment', { tag: '@lab' }, async ({ page }) => {
  await setUp(page);
  await button(page, 'Balance').click();
  await expect(page).toHaveURL(/lab\/balance\/report_\w+$/, { timeout: 60_000 });
  await expect(region(page, 'Result')).toContainText('1 change meets the goals');
  await expect(region(page, 'The proposal')).toContainText(/Setup.* 60 → /);
  await expectAccessible(page);

  await button(page, 'Accept proposal 1').click();
  await expect(region(page, 'Experiment 1')).toContainText(
    /Gap between the seats must be at most 15 pts\. It was/,
    {
      timeout: 60_000,
    },
  );
  await page.goBack();
  await button(page, 'Accept proposal 1').click();
  await expect(page.getByText(/was 60 when this was proposed/)).toBeVisible();
});

test('a search is resumed after a reload', { tag: ['@lab', '@long'] }, async ({ page }) => {
  await holdRuns(page);
  page.on('dialog', (dialog) => dialog.accept());
  await setUp(page);
  await button(page, 'Balance').click();
  await runUntil(page, (soon) => soon(region(page, 'Result')).toContainText('Trying the likeliest changes'));
  await page.reload();
  await expect(page.getByText(/A search stopped after [\d,]+ games/)).toBeVisible();
  await button(page, 'Resume').click();
  await runUntil(page, (soon) => soon(page).toHaveURL(/lab\/balance\/report_\w+$/));
  await expect(region(page, 'Result')).toContainText('1 change meets the goals');
  await expect(button(page, 'Resume')).toHaveCount(0);
});
