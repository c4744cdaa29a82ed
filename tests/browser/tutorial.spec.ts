import { expect, test } from './fixtures';
import { button, limitAudit, region, skipReview, tab } from './helpers';
import { field, goTo, pickFrom, problems } from './studio';

async function audit(page) {
  await tab(page, 'Improve').click();
  await button(page, 'Audit').waitFor();
  await limitAudit(page, 4000);
  const before = page.url();
  await button(page, 'Audit').click();
  await page.waitForURL(({ href }) => href !== before && href.includes('audit/report_'), {
    timeout: 120_000,
  });
}

test(
  'docs/tutorial.md can be followed, with no review and short audits @long',
  { tag: '@studio' },
  async ({ page }) => {
    test.slow();
    await test.step('1. Start a game', async () => {
      await page.goto('#/');
      await button(page, 'New game').first().click();
      await page.getByRole('dialog').getByLabel('Name').fill('Dragon Market');
      await page.getByRole('button', { name: /^Deck-builder/ }).click();
      await expect(problems(page)).toContainText('No problems');
    });

    await test.step('2. Add a card', async () => {
      const card = field(page, 'cards.phoenix');
      await goTo(page, 'Cards');
      await page.getByLabel('Name of a new card').fill('Phoenix');
      await button(page, 'Add card').click();
      await expect(page.getByRole('combobox', { name: 'Starts in' }).locator(':checked')).toHaveText(
        'Market deck',
      );
      await card.at('copies').type(4);
      await page.getByLabel('Add attribute').selectOption({ label: 'Cost' });
      await page.keyboard.type('2');
      await page.getByLabel('Add ability').selectOption({ label: 'When played' });
      const gain = await card.at('abilities.0.effects').grow(0, 'Gain');
      await gain.slot('tracker').pick('Combat');
      await gain.slot('amount').type(6);
      await expect(page.getByText('+6 Combat.').first()).toBeVisible();
    });

    await test.step('3. Add a verb', async () => {
      await goTo(page, 'Verbs');
      await button(page, 'Add verb').click();
      await pickFrom(page, 'Convert');
      await expect(page.locator('input:focus')).toHaveValue(/^Convert/);
      await page.keyboard.type('Hire');
      await page.getByRole('combobox', { name: 'Pay from' }).selectOption({ label: 'Coins' });
      await page.getByLabel('Pay', { exact: true }).fill('2');
      await page.getByRole('combobox', { name: 'Gain in' }).selectOption({ label: 'Combat' });
      await expect(page.getByText('Turn 2 Coins into 1 Combat.').first()).toBeVisible();
      await expect(problems(page)).toContainText('No problems');
    });

    await test.step('4. Play it', async () => {
      await tab(page, 'Play').click();
      await button(page, 'Start the game').click();
      await page.getByRole('button', { name: /^Play all/ }).click();
      await page.getByRole('button', { name: /^End turn/ }).click();
      await expect(page.getByRole('button', { name: /^Play all/ })).toBeEnabled();
    });

    await test.step('5. Verify it', async () => {
      await tab(page, 'Verify').click();
      await skipReview(page);
      await button(page, 'Verify').click();
      await expect(page).toHaveURL(/verify\/report_/, { timeout: 120_000 });
      for (const question of ['Do better bots win?', 'Are the seats even?', 'Does the score swing?'])
        await expect(region(page, 'Answer')).toContainText(question);
    });

    await test.step('6. Find the mistake', async () => {
      const findings = page.getByRole('heading', { level: 3 });
      await audit(page);
      await expect(findings.first()).toHaveText('Phoenix');
      await page.getByRole('link', { name: 'Change Phoenix' }).click();
      await expect(page.locator('input:focus')).toHaveValue('2');
      await page.keyboard.type('5');
      await audit(page);
      await expect(page.getByRole('link', { name: 'Change Phoenix' })).toBeHidden();
    });
  },
);
