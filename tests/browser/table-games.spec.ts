import { readdirSync } from 'node:fs';
import { expect, test } from './fixtures';
import { region, shippedGame } from './helpers';
import { clickOffers, LAPTOP, log, PHONE, startGame } from './table-helpers';

const tag = '@table';
const OPENING_CLICKS = 15;
/** The fullest table, with a network's chances; and a game that is won or lost together. */
const TO_THE_END = ['dominion', 'co-op'];

async function start(page, id) {
  const { min = 2, default: players = min } = shippedGame(id).players ?? {};
  await page.goto(`#/games/${id}/play`);
  await startGame(page, ['Human', ...Array(players - 1).fill('Baseline')]);
}

async function playToTheEnd(page, id) {
  await start(page, id);
  expect((await clickOffers(page)).faults).toEqual([]);
  const result = region(page, 'Result');
  await expect(result.getByRole('heading', { level: 2 })).toHaveText(/ (wins?|tie|won|lost)$/);
  await expect(log(page)).toContainText('The game ends');
  return result;
}

test.describe('on a laptop', () => {
  test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

  for (const id of TO_THE_END)
    test(`${id} is played to its end, by clicking what the page offers @long`, { tag }, async ({ page }) => {
      const result = await playToTheEnd(page, id);
      await expect(result.getByRole('img', { name: 'Chance of winning, by turn' })).toBeVisible();
    });

  test(
    'every other included game opens with all that it offers in reach',
    { tag: [tag, '@long'] },
    async ({ page }) => {
      const ids = readdirSync('presets/games').map((file) => file.replace('.json', ''));
      for (const id of ids.filter((id) => !TO_THE_END.includes(id))) {
        await start(page, id);
        const { clicks, faults } = await clickOffers(page, OPENING_CLICKS);
        expect(faults, id).toEqual([]);
        expect(clicks, id).toBeGreaterThan(0);
      }
    },
  );
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: 'reduce' } });

  test('the draft is played to its end, and its score is broken down', { tag }, async ({ page }) => {
    const result = await playToTheEnd(page, 'draft');
    await expect(result.getByRole('rowheader')).toHaveText(['Round 1', 'Round 2', 'Round 3', 'Score']);
  });
});
