import { cliJson } from '../cli/built';
import { FLAWED_ORCHARDS } from '../lab/orchard';
import { expect, test } from './fixtures';
import { button, downloadedText, expectAccessible, importGame, link, region, tab } from './helpers';

const download = (page, format) => downloadedText(page, () => button(page, `Download ${format}`).click());

test.describe('The review', { tag: '@lab' }, () => {
  test('stands above the quick figures, is stored and exported, and is that of the command', async ({
    page,
  }) => {
    await page.goto('#/games/kuhn-poker/verify');
    await button(page, 'Settings').click();
    await page.getByRole('spinbutton', { name: 'Games per matchup' }).fill('10');
    await button(page, 'Verify').click();
    await expect(page).toHaveURL(/report_/, { timeout: 90_000 });
    await page.reload();
    await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('The review found no fault');
    await expect(region(page, 'Answer')).toContainText('Quick figures');
    expect(await download(page, 'Text')).toMatch(/Does skill win\?.*Do better bots win\?/s);
    expect(JSON.parse(await download(page, 'JSON')).review).toEqual(
      (await cliJson('review', 'kuhn-poker')).json,
    );
  });

  test(
    'trains a bot where there is none, which the designer can keep',
    { tag: '@long' },
    async ({ page }) => {
      test.setTimeout(900_000);
      await importGame(page, { ...FLAWED_ORCHARDS.seat_advantage, players: { min: 3, max: 3 } });
      await tab(page, 'Verify').click();
      await button(page, 'Verify').click();
      await expect(region(page, 'Review')).toContainText('A bot is learning the game', { timeout: 60_000 });
      await expect(page).toHaveURL(/report_/, { timeout: 840_000 });
      await expect(region(page, 'Review')).toContainText(/The first player wins \d+% of games/);
      await expect(link(page, 'Edit the setup')).toBeVisible();
      await expectAccessible(page);
      await button(page, 'Keep this bot').click();
      await expect(button(page, 'Keep this bot')).toBeHidden();
    },
  );
});
