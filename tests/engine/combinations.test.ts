import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atTable, bruteForce } from '../support/combinations';

// For a long run: RUNS=3000 npx vitest run tests/engine/combinations.test.ts --testTimeout=0
const RUNS = { numRuns: Number(process.env.RUNS ?? 50), seed: 20 };

// Few ranks and suits, so that matches are common. A rank of 0 is a joker.
const card = fc.record({ rank: fc.integer({ min: 0, max: 6 }), suit: fc.constantFrom('a', 'b', 'c') });
const cards = (minLength, maxLength) => fc.array(card, { minLength, maxLength, size: 'max' });

const combination = fc
  .record({
    shape: fc.constantFrom('set', 'run', 'run', 'flush', 'groups', 'sum', 'any'),
    min: fc.integer({ min: 1, max: 4 }),
    more: fc.constantFrom(0, 1, 4),
    sizes: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }),
    total: fc.integer({ min: 3, max: 12 }),
    suits: fc.constantFrom('any', 'any', 'same', 'different'),
    ace: fc.constantFrom('numbered', 'low', 'high', 'either', 'round'),
    each: fc.constantFrom(1, 1, 1, 2),
    wild: fc.constantFrom(undefined, { tags: ['joker'] }),
    most_wild: fc.constantFrom(undefined, 1),
    points: fc.constantFrom([], [2, 6, 12]),
    weight: fc.constantFrom(undefined, undefined, undefined, 'power'),
    bomb: fc.constantFrom(false, false, true),
  })
  .map(({ more, ...rest }) => ({ ...rest, max: rest.min + more }));

const game = fc.record({
  combinations: fc.array(combination, { minLength: 1, maxLength: 3 }),
  /** With 1 the ace is the lowest rank; with 2 it is the highest. */
  lowest: fc.constantFrom(1, 2),
  hand: cards(1, 7),
  pile: cards(0, 4),
  across: fc.boolean(),
});

test('operators and picks agree with trying every subset, and every rank for each wild card', () => {
  const agrees = (drawn) => {
    const [table, brute] = [atTable(drawn), bruteForce(drawn)];
    const { strength, ...numbers } = table.numbers();
    expect({ ...numbers, order: Math.sign(strength.hand - strength.pile) }).toEqual(brute.numbers());
    expect(table.plays()).toEqual(brute.plays());
  };
  fc.assert(fc.property(game, agrees), RUNS);
});
