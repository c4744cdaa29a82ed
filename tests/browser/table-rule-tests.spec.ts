import { expect, test } from './fixtures';
import { link, region, tab } from './helpers';
import { field, problems } from './studio';
import { button, LAPTOP, startGame } from './table-helpers';

test.use({ viewport: LAPTOP });

test(
  'a position is kept as a test, which notices an edit, opens at the table, and is renamed and deleted',
  { tag: '@table' },
  async ({ page }) => {
    const dialog = page.getByRole('dialog', { name: 'Keep this as a test' });
    const tests = page.getByRole('list', { name: 'Rule tests' }).locator('> li');
    await page.goto('#/games/kuhn-poker/play');
    await startGame(page, ['Human', 'Human']);
    await button(page, 'I am Player 1').click();
    await button(page, 'Bet').click();
    await button(page, 'Designer').click();
    await button(page, 'Keep this as a test…').click();
    await expect(dialog.getByLabel('Player 1’s Stake is at 2')).toBeChecked();
    await button(dialog, 'Keep the test').click();
    await expect(page.getByText('Kept the test “Bet”')).toBeVisible();

    await tab(page, 'Design').click();
    await expect(problems(page)).toContainText('Rule tests that pass: 1 of 1');
    await page.goto(
      page
        .url()
        .replace(
          /design.*/,
          'design/verbs/~action_definitions.bet.authored.params.effects.0.authored.params.amount',
        ),
    );
    await field(page, 'action_definitions.bet.authored.params.effects.0.authored.params.amount')
      .box.getByRole('spinbutton')
      .fill('2');
    await expect(problems(page)).toContainText('Player 1’s Stake is at 3, where the test expects 2.');
    await link(problems(page), 'Rule test Bet').click();
    await expect(tests).toContainText('Fails');

    await tests.getByLabel('Name of the test').fill('A bet is one chip');
    await button(tests, 'Delete A bet is one chip').click();
    await expect(page.getByText('No tests yet')).toBeVisible();
    await expect(problems(page)).toContainText('No problems');
    await page.keyboard.press('Control+z');
    await link(tests, 'Open at the table').click();
    await expect(button(page, 'Designer')).toHaveAttribute('aria-pressed', 'true');
    await page.reload();
    await expect(region(page, 'Prompt').locator('.offered')).toHaveText(['Check', 'Bet']);
    await page.goBack();
    await expect(tests.getByLabel('Name of the test')).toHaveValue('A bet is one chip');
  },
);
