import { expect, test } from '../../../tests/browser/fixtures';
import { button, region, tab } from '../../../tests/browser/helpers';
import { field, goTo } from '../../../tests/browser/studio';
import { quoting, reportIsDone, takePicture } from './steps';

const quote = quoting('mending-a-card');

test('mending-a-card', async ({ page }) => {
  const main = page.getByRole('main');
  await page.goto('#/');
  await button(page, 'New game').first().click();
  await page.getByRole('dialog').getByLabel('Name').fill('Dragon Market');
  await page.getByRole('button', { name: /^Deck-builder/ }).click();
  await goTo(page, 'Cards');
  await page.getByLabel('Name of a new card').fill('Phoenix');
  await button(page, 'Add card').click();
  await field(page, 'cards.phoenix.copies').type(4);
  await page.getByLabel('Add attribute').selectOption({ label: 'Cost' });
  await page.keyboard.type('2');
  await page.getByLabel('Text', { exact: true }).fill('+6 Combat');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('group', { name: 'Phoenix', exact: true })).toContainText('+6 Combat.');

  await tab(page, 'Improve').click();
  await button(page, 'Audit').click();
  await reportIsDone(page);
  await quote(main, 'Phoenix is overpowered');
  await quote(main, 'Cost 2 → 5');
  await takePicture(page, 'audit', page.getByRole('region', { name: /found in/ }));
  await takePicture(page, 'price-list', region(page, 'Price list'));

  await button(page, 'Try 5').first().click();
  await expect(page).toHaveURL(/experiment/);
  await page.getByRole('textbox', { name: 'Hypothesis' }).fill('A dearer Phoenix does not make games drag');
  await page.getByRole('combobox', { name: 'Figure' }).selectOption({ label: 'Turns for each player' });
  await page.getByRole('combobox', { name: 'Test' }).selectOption({ label: 'Must end up' });
  await page.getByRole('spinbutton', { name: 'At most' }).fill('15');
  await button(page, 'Lock and run').click();
  await button(page, 'Adopt').waitFor({ timeout: 0 });
  await button(page, 'Adopt').click();
});
