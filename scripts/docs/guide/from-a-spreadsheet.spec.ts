import { readFileSync } from 'node:fs';
import { expect, test } from '../../../tests/browser/fixtures';
import { button, link, region, tab } from '../../../tests/browser/helpers';
import { goTo } from '../../../tests/browser/studio';
import { quoting, takePicture } from './steps';

const quote = quoting('from-a-spreadsheet');
const [, SHEET] = /```csv\n([^`]+)```/.exec(readFileSync('docs/from-a-spreadsheet.md', 'utf8'))!;

test('from-a-spreadsheet', async ({ page }) => {
  const main = page.getByRole('main');
  await page.goto('#/');
  await button(page, 'Import').click();
  await page.getByLabel('Or paste its text').fill(SHEET);
  await button(page, 'Import the text').click();
  await link(page, 'Next: Rules').click();
  await expect(page.getByRole('radio', { name: /^Deck-builder/ })).toBeChecked();
  await link(page, 'Next: Where cards start').click();
  await quote(main, 'Each player starts with 10 cards');
  await button(page, 'Create the game').click();

  await quote(main, '8 of 10 texts built, 2 not read');
  const lesson = region(page, 'Teach it once');
  await quote(lesson, 'Plunder 3');
  await button(lesson, 'Teach').click();
  await lesson.getByRole('textbox').fill('Gain 3 coins.');
  await expect(button(lesson, 'Teach it')).toBeEnabled();
  await takePicture(page, 'sheet-texts');
  await button(lesson, 'Teach it').click();
  await expect.soft(main).toContainText('+5 Coins');
  await quote(main, '+3 Combat');
  await link(page, 'Next: Still to build').click();
  await link(page, 'Play the game').click();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('button', { name: /^Play all/ })).toBeEnabled();

  await tab(page, 'Design').click();
  await goTo(page, 'Cards');
  await link(page, 'Import sheet').click();
  await page.getByLabel('Or paste cells').fill(SHEET.replace('Kraken,1,8', 'Kraken,1,9'));
  await button(page, 'Read the cells').click();
  await expect(main).toContainText('Kraken');
  await button(page, 'Import the cards').click();
  await link(page, 'Next: Texts').waitFor();
});
