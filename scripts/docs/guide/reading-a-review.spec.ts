import { expect, test } from '../../../tests/browser/fixtures';
import { link, region } from '../../../tests/browser/helpers';
import { quoting, reportIsDone, takePicture } from './steps';

const quote = quoting('reading-a-review');

test('reading-a-review', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Verify Starforge').click();
  await reportIsDone(page);
  const review = region(page, 'Review');
  await quote(review, 'The review found no fault');
  // The page gives these in round words.
  for (const figure of [
    /4 clear steps/,
    /clear 7\d% of the way/,
    /comeback in 2\d%/,
    /clearly better at 4[3-9]%/,
  ])
    await expect.soft(review).toContainText(figure);
  await takePicture(page, 'review');
  await takePicture(page, 'review-figures', page.getByRole('heading', { name: 'Beside published games' }));
});
