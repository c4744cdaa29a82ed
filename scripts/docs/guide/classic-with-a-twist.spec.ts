import { expect, test } from '../../../tests/browser/fixtures';
import { button, link, tab } from '../../../tests/browser/helpers';
import { goTo, problems } from '../../../tests/browser/studio';
import { log, startGame } from '../../../tests/browser/table-helpers';
import { duplicate, quoting, reportIsDone, takePicture } from './steps';

const quote = quoting('classic-with-a-twist');
const TWISTS = { Queen: 'The next player misses a turn.', '2 of': 'The next player draws 2 cards.' };

test('classic-with-a-twist', async ({ page }) => {
  await duplicate(page, 'Crazy Eights');
  await tab(page, 'Design').click();
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Cruel Eights');
  await goTo(page, 'Versions');
  await page.getByLabel('Version name').fill('Plain rules');
  await button(page, 'Save version').click();

  await goTo(page, 'Cards');
  await link(page, 'Grid').click();
  for (const [filter, text] of Object.entries(TWISTS)) {
    await page.getByRole('searchbox', { name: 'Filter cards' }).fill(filter);
    await expect(page.getByText('4 of 52 designs')).toBeVisible();
    await page.getByRole('checkbox', { name: 'Select all cards' }).check();
    await page.getByLabel(/^Text of /).fill(text);
    await quote(page.getByRole('status', { name: 'Reading' }), text);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('gridcell', { name: text })).toHaveCount(4);
  }
  await expect(problems(page)).toContainText('trial games reached an ending');
  await takePicture(page, 'twist-grid');

  await tab(page, 'Play').click();
  await startGame(page, ['Human', 'Baseline'], { seed: 5 });
  await button(page, 'Designer').click();
  await page.getByRole('combobox', { name: 'Card', exact: true }).selectOption({ label: '2 of Clubs' });
  await button(page, 'Put there').click();
  await button(page, 'Play: 2 of Clubs').press('Enter');
  await expect
    .soft(log(page))
    .toContainText(/2 cards|from Stock to Baseline.s Hand[^]*Turn 1[^]*from Stock to Baseline/);

  await tab(page, 'Improve').click();
  await link(page, 'Compare').click();
  await expect(page.getByRole('combobox', { name: 'Before' }).locator(':checked')).toContainText(
    'Plain rules',
  );
  await button(page, 'Compare').click();
  await reportIsDone(page);
  await takePicture(page, 'twist-compare');
  for (const finding of ['Winning margin: up', 'Turns for each player: up', 'First player wins: down'])
    await expect.soft(page.getByRole('main')).toContainText(finding);
});
