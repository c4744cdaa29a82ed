import { expect, test } from './fixtures';
import { button, downloadedText, shippedGame } from './helpers';
import { field, goTo, isSaved, problems, saveState, startSimple } from './studio';

const brief = (page) => page.getByLabel('Brief');
const alarm = (page) => page.getByRole('alert').filter({ hasText: 'Your latest edits are not saved' });
const exported = async (page) =>
  JSON.parse(await downloadedText(page, () => button(page, 'Export this game').click()));

/** Timers stand still, so the pause before a save never ends and only the journal has the edit. */
const holdSaves = (page) => page.evaluate(() => void (window.setTimeout = () => 0));

async function openAgain(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

test.describe('Nothing is lost', { tag: '@studio' }, () => {
  test('to a reload or a closed tab right after an edit, valid or not', async ({ page, context }) => {
    await page.goto('#/games/starforge/design');
    await brief(page).click();
    await holdSaves(page);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.type('Mine');
    await expect(page).toHaveURL(/games\/game_\w+\/design/);
    await expect(saveState(page)).toHaveText('Saving…');
    await page.reload();
    await expect(brief(page)).toHaveValue('Mine');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Starforge copy');

    await holdSaves(page);
    await field(page, 'players.min').type(5);
    const url = page.url();
    await page.close();
    const next = await openAgain(context, url);
    await expect(next.getByLabel('Fewest players')).toHaveValue('5');
    await expect(problems(next)).toContainText('1 error');
    await next.goto('#/games/starforge/design');
    await expect(brief(next)).toHaveValue(shippedGame('starforge').brief);
  });

  test('to a second tab, which follows the first and never overwrites it', async ({ page, context }) => {
    await startSimple(page);
    const second = await openAgain(context, page.url());
    await brief(page).fill('One');
    await expect(brief(second)).toHaveValue('One');

    await second.evaluate(() => {
      const { setTimeout } = window;
      window.setTimeout = () => 0;
      window.release = () => (window.setTimeout = setTimeout);
    });
    await brief(second).fill('Older');
    await brief(page).fill('Newer');
    await isSaved(page);
    await second.evaluate(() => window.release());
    await brief(second).fill('Older still');
    await expect(alarm(second)).toContainText('changed in another tab');
    await expect(brief(page)).toHaveValue('Newer');

    await second.getByRole('button', { name: /^Load the newer game/ }).click();
    await expect(brief(second)).toHaveValue('Newer');
    await goTo(second, 'Versions');
    await button(second, 'Restore').click();
    await expect(brief(page)).toHaveValue('Older still');
    await expect(second.getByRole('heading', { name: /^Before restoring/ })).toBeVisible();
  });

  test('to an upgrade, after which the old tab stops writing', async ({ page }) => {
    await startSimple(page);
    await page.evaluate(
      () =>
        new Promise(
          (done) =>
            (indexedDB.open('verb-forge', 9990).onsuccess = ({ target }) =>
              done(void (window.newer = target.result))),
        ),
    );
    await brief(page).fill('Too late');
    await expect(alarm(page)).toContainText('has stopped saving');
    const stored = await page.evaluate(
      () =>
        new Promise(
          (done) =>
            (window.newer.transaction('contents').objectStore('contents').getAll().onsuccess = ({ target }) =>
              done(JSON.stringify(target.result))),
        ),
    );
    expect(stored).toContain('My game');
    expect(stored).not.toContain('Too late');
    expect((await exported(page)).brief).toBe('Too late');
  });

  test('to a full database, which says so and offers export', async ({ page, context, baseURL }) => {
    const { origin } = new URL(baseURL);
    const browser = await context.newCDPSession(page);
    await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await page.goto('#/games/starforge/design');
    await brief(page).fill('No room');
    await expect(alarm(page)).toContainText('storage is full');
    await expect(saveState(page)).toHaveText('Not saved');
    expect((await exported(page)).brief).toBe('No room');

    await page.reload();
    await expect(brief(page)).toHaveValue('No room');
    await expect(alarm(page)).toBeVisible();
    await browser.send('Storage.overrideQuotaForOrigin', { origin });
    await button(page, 'Try again').click();
    await isSaved(page);
  });

  test('to a browser with no database at all', async ({ page }) => {
    await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
    await page.goto('#/games/starforge/design');
    await brief(page).fill('Nowhere to go');
    await expect(alarm(page)).toContainText('cannot be used');
    await expect(brief(page)).toHaveValue('Nowhere to go');
    expect((await exported(page)).brief).toBe('Nowhere to go');
  });
});
