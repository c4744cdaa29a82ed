import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { shippedGame } from './helpers';
import { clickOffers, LAPTOP, log, startGame } from './table-helpers';

test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

for (const id of readdirSync('presets/games').map((file) => file.replace('.json', ''))) {
  test(
    `${id} is played to its end on a laptop, by clicking what the page offers`,
    { tag: '@table' },
    async ({ page }) => {
      const { min = 2, default: players = min } = shippedGame(id).players ?? {};
      await page.goto(`#/games/${id}/play`);
      await startGame(page, ['Human', ...Array(players - 1).fill('Baseline')]);

      const { clicks, faults } = await clickOffers(page);
      expect(faults).toEqual([]);
      expect(clicks).toBeGreaterThan(0);
      const result = page.getByRole('region', { name: 'Result' });
      await expect(result.getByRole('heading', { level: 2 })).toHaveText(/ (wins?|tie|won|lost)$/);
      await expect(log(page)).toContainText('The game ends');
      await expect(result.getByRole('img', { name: 'Chance of winning, by turn' })).toBeVisible();
    },
  );
}
