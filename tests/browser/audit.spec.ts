import { FLAWED } from '../audit/games';
import { expect, test } from './fixtures';
import { expectAccessible, importGame, limitAudit } from './helpers';

test(
  'an audit ranks flaws, replays their games and leads to their fields',
  { tag: '@lab' },
  async ({ page }) => {
    await importGame(page, FLAWED);
    await page.getByRole('link', { name: 'Improve', exact: true }).click();
    await page.getByRole('link', { name: 'Audit', exact: true }).click();
    await limitAudit(page, 4000);
    await page.getByRole('button', { name: 'Audit', exact: true }).click();
    const found = page.getByRole('region', { name: /problems found in/ });
    await expect(found.getByRole('heading', { level: 3 }).first()).toHaveText('Bargain', { timeout: 90_000 });
    await expect(found).toContainText('Folly is priced out');
    await expect(found.getByRole('table', { name: 'Evidence on Wish' })).toContainText('0.0%');
    await expect(page).toHaveURL(/lab\/audit\/report_\w+$/);
    await expectAccessible(page);

    await found.getByRole('button', { name: /A game with Bargain/ }).click();
    await expect(page.getByText(/Replay: Bargain\. A game with/)).toBeVisible();
    await page.goBack();

    await expect(found).toContainText(/Cost 30 → \d/);
    await expect(page.getByRole('region', { name: 'Price list' })).toBeVisible();
    await found.getByRole('link', { name: 'Sweep this number' }).last().click();
    await expect(page.getByLabel('From', { exact: true })).not.toHaveValue('');
    await page.goBack();
    await found.getByRole('button', { name: /^Try/ }).last().click();
    await expect(page).toHaveURL(/experiment/);
    await expect(page.getByRole('textbox', { name: 'Hypothesis' })).toHaveValue(/Folly is taken more often/);
    await expect(page.getByRole('spinbutton', { name: 'At least' })).toHaveValue('0');
    await page.goBack();

    await found.getByRole('link', { name: 'Change Folly' }).click();
    await expect(page.locator(':is(input, select, textarea):focus')).toHaveValue('30');
    await expect(page.getByRole('note', { name: 'Fair price' })).toContainText(/price: \d/);
  },
);
