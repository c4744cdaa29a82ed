import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { hiddenWorth, patience } from '../bots/games';
import { expect, test } from './fixtures';
import { button, downloadedText, expectAccessible, importGame, link, skipReview, tab } from './helpers';

async function train(page, games) {
  await page.getByRole('spinbutton', { name: 'Games' }).fill(`${games}`);
  await button(page, 'Train').click();
}

function trainedByCommand(game, games) {
  const [file, out] = ['game.json', 'bot.json'].map((name) => test.info().outputPath(name));
  writeFileSync(file, JSON.stringify(game));
  execFileSync(process.execPath, [
    'dist/node/cli.js',
    'train',
    file,
    '--out',
    out,
    `--games=${games}`,
    '--workers=1',
  ]);
  return JSON.parse(readFileSync(out, 'utf8')).trained;
}

test.describe('Bots', { tag: '@lab' }, () => {
  test('a fact about a verb can be corrected, and the correction taken back @long', async ({ page }) => {
    await importGame(page, JSON.parse(readFileSync('presets/games/starforge.json', 'utf8')));
    await tab(page, 'Bots').click();
    await link(page, 'What bots assume').click();
    const box = page.getByRole('checkbox', { name: /^Play.*: Any order$/ }).first();
    await expect(box).toBeChecked();
    await box.click();
    await expect(box).not.toBeChecked();
    await expect(page.getByText('yours', { exact: true })).toBeVisible();
    await expectAccessible(page);
    await box.click();
    await expect(box).toBeChecked();
    await expect(page.getByText('yours', { exact: true })).toBeHidden();
  });

  test('a trained bot stays with the game, plays at several strengths, and goes stale when the rules change @long', async ({
    page,
  }) => {
    await importGame(page, hiddenWorth());
    await tab(page, 'Bots').click();
    await train(page, 3000);
    await expect(page.getByRole('list', { name: 'How it plays' })).toContainText('prefers The brass box');
    await expect(page.getByRole('table', { name: 'How good it is' })).toContainText('Strong');
    const strategy = JSON.parse(await downloadedText(page, () => button(page, 'Download JSON').click()));
    expect(strategy.trained.network).toBe(trainedByCommand(hiddenWorth(), 3000).network);
    await tab(page, 'Play').click();
    await expect(page.getByRole('option', { name: 'Trained (beginner)' }).first()).toBeAttached();
    await page.goBack();
    await page.reload();
    await expect(page.getByRole('heading', { name: /Wins 9\d%|Wins 100%/ })).toBeVisible();
    await expect(page.getByText('The rules have changed')).toBeHidden();
    await expectAccessible(page);

    const edited = { ...hiddenWorth('coral'), label: 'Edited' };
    await importGame(page, { ...edited, bots: { ...edited.bots, strategies: { trained: strategy } } });
    await tab(page, 'Bots').click();
    await expect(page.getByText('The rules have changed')).toBeVisible();
    await train(page, 3000);
    await expect(button(page, 'Download JSON')).toBeVisible({ timeout: 30_000 });
    await expect(page.getByRole('list', { name: 'How it plays' })).toContainText('prefers The coral box');
    await expect(page.getByText('The rules have changed')).toBeHidden();
  });

  test('a strategy made in forms wins the round-robin, and loses it when barred from its verb @long', async ({
    page,
  }) => {
    await importGame(page, patience());
    await tab(page, 'Bots').click();
    await link(page, 'Strategies').click();
    await page.getByRole('textbox', { name: /strategy/i }).fill('Investor');
    await page.keyboard.press('Enter');
    await button(page, '+ Add rule').click();
    await page.getByRole('combobox', { name: 'Verb' }).selectOption('invest');
    await expect(button(page, '1. Invest.')).toBeVisible();
    await expectAccessible(page);

    await link(page, 'Round-robin').click();
    await button(page, 'Settings').click();
    await page.getByRole('combobox', { name: 'Restricted bot' }).selectOption({ label: 'Investor' });
    await page.getByRole('combobox', { name: 'Card or verb' }).selectOption({ label: 'Invest (verb)' });
    await button(page, 'Add to the field').click();
    await button(page, 'Play the round-robin').click();
    await expect(page.getByRole('heading', { name: 'Investor beats every other bot' })).toBeVisible();
    await expect(page).toHaveURL(/bots\/round-robin\/report/);
    const barred = page.getByRole('row', { name: /^Investor without Invest/ });
    await expect(barred.getByRole('cell').first()).toContainText('0.0%');
    await expectAccessible(page);
  });

  test('Verify says when the simple bots misread a game @long', async ({ page }) => {
    await importGame(page, patience());
    await tab(page, 'Verify').click();
    await skipReview(page);
    await button(page, 'Verify').click();
    await expect(page.getByRole('heading', { name: /The simple bots misread this game/ })).toBeVisible({
      timeout: 30_000,
    });
    await expect(page.getByRole('region', { name: 'Better bots' })).toContainText('Expert against Strong');
    await page.getByRole('region', { name: 'Tension' }).getByText('How this was measured').click();
    await expect(page.getByRole('img', { name: 'Do the chances come true?' })).toBeVisible();
  });
});
