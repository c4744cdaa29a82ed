import { expect, test } from '../../../tests/browser/fixtures';
import { button, link, tab } from '../../../tests/browser/helpers';
import { field, goTo } from '../../../tests/browser/studio';
import { startGame } from '../../../tests/browser/table-helpers';
import { duplicate, quoting, takePicture } from './steps';

const quote = quoting('printing-and-playtesting');

test('printing-and-playtesting', async ({ page }) => {
  const main = page.getByRole('main');
  const choice = (name: string) => page.getByRole('combobox', { name, exact: true });
  await duplicate(page, 'Emberfen');
  await tab(page, 'Print').click();
  await choice('Paper').selectOption({ label: 'A4' });
  await quote(main, '73 cards on 9 pages');
  await expect(main).toContainText('Wisp');
  await takePicture(page, 'print', page.getByRole('heading', { name: 'Print and export' }));
  const download = page.waitForEvent('download', { timeout: 0 });
  await button(page, 'Download').click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await button(page, 'Mark as printed').click();

  await tab(page, 'Design').click();
  await goTo(page, 'Cards');
  await link(page, 'Edit Ash Hound').click();
  await field(page, 'cards.ash_hound.attributes.cost').type(3);
  await tab(page, 'Print').click();
  const changed = choice('Cards').getByRole('option', { name: /changed since/ });
  await choice('Cards').selectOption({ label: await changed.innerText() });
  await quote(main, '3 cards on 1 page');

  await link(page, 'Link and files').click();
  await expect(button(page, 'Copy link')).toBeVisible();
  await tab(page, 'Play').click();
  await startGame(page, ['Human', 'Human']);
  await expect(page.getByRole('region', { name: 'Hand-over' })).toBeVisible();
});
