import { button, openStudio, starter } from './assist-helpers';
import { expect, test } from './fixtures';
import { expectAccessible } from './helpers';
import { field, isSaved } from './studio';

test(
  'a formula is typed with completion, and its form is the same formula',
  { tag: '@studio' },
  async ({ page }) => {
    await openStudio(page, starter('set-collection', { scoring: { score: 3 } }), 'endings');
    const score = field(page, 'scoring.score');
    const typed = page.getByLabel('Formula for Score', { exact: true });
    await score.box.getByRole('spinbutton').press('=');
    await page.keyboard.type('(poi');
    await expect(page.getByRole('listbox', { name: 'What can come next' })).toContainText('Points');
    await expectAccessible(page);
    await page.keyboard.press('Tab');
    await page.keyboard.type(' - 20) * count(hand');
    await page.keyboard.press('Enter');
    await expect(score.box.getByRole('alert')).toHaveText('A bracket is never closed.');
    await typed.blur();
    await expect(score.box).toContainText('Not stored.');
    await expect(score.box.getByRole('spinbutton')).toHaveValue('3');

    await typed.focus();
    await page.keyboard.type(')\n');
    await expect(typed).toHaveValue('(Points - 20) * count(Hand)');
    await score.open();
    await score.slot('op').pick('Plus');
    await expect(typed).toHaveValue('Points - 20 + count(Hand)');
    await button(page, /^Undo/).click();
    await isSaved(page);
    await page.reload();
    await expect(typed).toHaveValue('(Points - 20) * count(Hand)');
  },
);
