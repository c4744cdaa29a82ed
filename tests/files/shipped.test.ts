import { expect, test } from 'vitest';
import { trainedOf } from '../../src/bots/registry';
import { includedGames, isShipped, loadShipped, shippedGames } from '../../src/files/shipped';
import { suitsVerify, summarizeDraft } from '../../src/game/summary';
import { isStale } from '../../src/lab/train/train';
import { definitionFrom } from '../support/games';

test('the list made at build time describes the games that load', async () => {
  expect(shippedGames.map(({ id }) => id)).toEqual(expect.arrayContaining(['dominion', 'starforge']));
  for (const { id, summary } of shippedGames) expect(summarizeDraft(await loadShipped(id))).toEqual(summary);
});

// After a change to a game's rules: npm run bot-figures -- --ship ID
test.each(shippedGames)('$id comes with a bot that was trained on its present rules', async ({ id }) => {
  const definition = definitionFrom(await loadShipped(id));
  expect(trainedOf(definition)?.network).toBeDefined();
  expect(isStale(trainedOf(definition), definition)).toBe(false);
});

test('changing a loaded game does not change the next one', async () => {
  (await loadShipped('dominion')).label = 'Changed';
  expect((await loadShipped('dominion')).label).toBe('Dominion');
});

test('an unknown id is not shipped', async () => {
  expect(isShipped('constructor')).toBe(false);
  await expect(loadShipped('chess')).rejects.toThrow('“chess” is not among the shipped games');
});

test('the list leads with Starforge, and ends with the one game that Verify does not suit', () => {
  expect(shippedGames[0].id).toBe('starforge');
  expect(includedGames.filter(({ summary }) => !suitsVerify(summary))).toEqual([includedGames.at(-1)]);
});
