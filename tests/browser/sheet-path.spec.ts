import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { button, chooseFile, expectAccessible, link, region, tab } from './helpers';

const SHEET = `${readFileSync('tests/assist/texts/ember-market.csv', 'utf8')}Hut,2,2,Action,Green,Forage 2.\n`;

test(
  'a sheet becomes a game that plays, and a lesson holds for the next import',
  { tag: '@files' },
  async ({ page }) => {
    await page.goto('#/');
    await chooseFile(page, SHEET, 'ember-market.csv');
    await link(page, 'Next: Rules').click();
    await expect(page.getByRole('radio', { name: /^Deck-builder/ })).toBeChecked();
    await link(page, 'Next: Where cards start').click();
    await expect(page.getByText('Each player starts with 10 cards')).toBeVisible();
    await button(page, 'Create the game').click();

    await expect(page.getByText('30 of 31 texts built, 1 not read.')).toBeVisible();
    const lesson = region(page, 'Teach it once');
    await button(lesson, 'Teach').click();
    await lesson.getByRole('textbox').fill('Draw 2 cards.');
    await button(lesson, 'Teach it').click();
    await link(page, 'Next: Still to build').click();
    await expect(region(page, 'Never triggered')).toContainText('Grove Keeper');
    await expectAccessible(page);

    await tab(page, 'Share').click();
    await link(page, 'Import sheet').click();
    await page
      .getByLabel('Or paste cells')
      .fill(`${SHEET.replace('Gain 4 health', 'Gain 5 health')}Barn,1,3,Action,Green,Forage 3.`);
    await button(page, 'Read the cells').click();
    await button(page, 'Import the cards').click();
    await link(page, 'Next: Texts').click();
    // The new card follows the lesson. The one whose text changed waits to be built again.
    await expect(page.getByText('31 of 32 texts built, 1 ready to build.')).toBeVisible();
    await expect(region(page, 'Ready to build')).toContainText(/Healer.*\+5 Life/s);
    await button(page, 'Build 1 card').click();
    await link(page, 'Next: Still to build').click();
    await link(page, 'Play the game').click();
    await expect(page).toHaveURL(/\/play$/);
  },
);
