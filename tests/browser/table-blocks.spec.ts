import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { importGame, tab } from './helpers';
import { button, clickOffers, LAPTOP, log, prompt, startGame } from './table-helpers';

const tag = '@table';
test.use({ viewport: LAPTOP, contextOptions: { reducedMotion: 'reduce' } });

const group = (scope, name) => scope.getByRole('group', { name, exact: true });

async function play(page, file, seats) {
  await importGame(page, JSON.parse(readFileSync(`presets/${file}.json`, 'utf8')));
  await tab(page, 'Play').click();
  await startGame(page, seats);
}

test('a card is played to a lane by clicking the lane', { tag }, async ({ page }) => {
  await play(page, 'starters/lanes', ['Human', 'Random']);
  await group(page, 'Your Hand')
    .getByRole('button', { name: /^Deploy: / })
    .first()
    .click();
  await expect(prompt(page)).toContainText('Choose a space of your Fronts');
  await button(page, 'Choose Space 2').click();
  await expect(group(group(page, 'Your Fronts'), 'Space 2').getByRole('button')).toHaveCount(1);
  expect((await clickOffers(page)).faults).toEqual([]);
  await expect(log(page)).toContainText('The game ends');
});

test('a grid shows face-up and face-down cards side by side', { tag }, async ({ page }) => {
  await play(page, 'classics/golf-six', ['Human', 'Random']);
  const grid = group(page, 'Your Grid');
  for (const space of [1, 5]) await group(grid, `Space ${space}`).getByRole('button').click();
  await expect(grid.getByRole('button', { name: /Face-down card/ })).toHaveCount(4);
  await expect(group(grid, 'Space 5').getByRole('button')).toHaveAccessibleName(/ of /);
});

test('a clue is written on the cards that it is about', { tag }, async ({ page }) => {
  await play(page, 'starters/clues', ['Human', 'Random']);
  await expect(group(page, 'Your Parcels').getByRole('button', { name: /Face-down card/ })).toHaveCount(3);
  const theirs = group(page, 'Random’s Parcels');
  await theirs
    .getByRole('button', { name: /can be used/ })
    .first()
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Tell its colour' }).click();
  await expect(log(page)).toContainText(/in Random's Parcels ha(s|ve) the colour/);
  await expect(theirs.getByRole('button', { name: /told: / }).first()).toBeVisible();
});
