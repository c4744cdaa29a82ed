import { describe, expect, test } from 'vitest';
import { checkConformance, playAtRandom } from '../support/conformance';
import { CLASSICS, definitionFrom, playerCounts, SHIPPED } from '../support/games';
import { checkLegality } from '../support/legality';
import { mutantOf } from '../support/mutants';
import { compareWithOracle, oracle } from '../support/oracle';
import { recordPlaythroughs } from '../support/playthroughs';
import { gameWithBlocks } from '../support/random-blocks';
import { randomGame } from '../support/random-game';

describe.each(SHIPPED)('%s', (name) => {
  const definition = definitionFrom(name);

  function conforms(players) {
    const { results } = checkConformance(definition, { players });
    expect(results.map(({ done }) => done)).toEqual([true]);
    const endings = playAtRandom(definition, { players }, 30);
    expect(definition.endings.some(({ id }) => endings[id] > 0) || endings.last_standing > 0).toBe(true);
  }

  const usual = definition.players.default;
  const others = playerCounts(definition).filter((players) => players !== usual);
  test('conforms with its usual number of players', () => conforms(usual));
  test.each(others)('conforms with %i players', { tags: ['long'] }, conforms);

  // After a deliberate change of rules or bots: npx vitest run tests/engine/conformance.test.ts --update
  test('plays as it did when its playthroughs were stored', async () => {
    const stored = `${JSON.stringify(recordPlaythroughs(name), null, 2)}\n`;
    await expect(stored).toMatchFileSnapshot(`playthroughs/${name.replace('/', '-')}.txt`);
  });
});

test.each(CLASSICS)('%s conforms with its usual number of players, and ends with every number', (name) => {
  const settings = { closeness: 2, bots: ['baseline', 'strong'] };
  const definition = definitionFrom(name);
  expect(checkConformance(definition, {}, settings).results.map(({ done }) => done)).toEqual([true]);
  for (const players of playerCounts(definition))
    expect(definition.endings.map(({ id }) => id)).toEqual(
      expect.arrayContaining(Object.keys(playAtRandom(definition, { players }, 10))),
    );
});

test('the suite meets hidden cards, and a random kingdom', { tags: ['long'] }, () => {
  const setup = { players: 3, options: { kingdom: 'random' } };
  expect(checkConformance(definitionFrom('dominion'), setup, { seeds: [1, 2] }).redeals).toBeGreaterThan(10);
});

test('generated games compile, conform and end', { tags: ['long'] }, () => {
  const reasons = new Set();
  for (let seed = 1; seed <= 200; seed++) {
    const settings = { seeds: [seed], closeness: 2, bots: ['baseline'] };
    reasons.add(checkConformance(definitionFrom(randomGame(seed)), {}, settings).results[0].reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['points', 'time', 'last_standing']));
});

test.each([0, 11, 21, 38, 56, 63])(
  'generated game %i conforms with rows, clues, a stack and resources',
  (seed) => {
    const settings = { seeds: [seed], closeness: 2, bots: ['baseline'] };
    expect(checkConformance(definitionFrom(gameWithBlocks(seed)), {}, settings).results[0].done).toBe(true);
  },
);

test.each([
  ['generated games', (seed) => definitionFrom(randomGame(seed))],
  ['mutants of the shipped games', mutantOf],
])('in %s, resampling keeps the legal actions and every bot’s move is legal', (_, make) => {
  let unproved = 0;
  for (let seed = 1; seed <= 150; seed++) unproved += checkLegality(make(seed), seed).unproved;
  expect(unproved).toBeGreaterThan(500);
});

describe.skipIf(!oracle)('the Dominion oracle (skipped without ../shared)', () => {
  test.each(oracle?.matchups ?? [{}])('agrees on $seats', (row) => {
    expect(compareWithOracle(row, 2000).filter(({ errors }) => !(errors <= 4))).toEqual([]);
  });
});
