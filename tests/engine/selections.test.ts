import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createMeteredArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from '../support/games';
import { scenario } from '../support/scenario';
import { checkSelection, meldGame, selectionCases } from '../support/selections';
import { raw, tiny } from './tiny';

test('the picks offered are those that brute force finds', () => {
  const turns = fc.array(fc.nat(50), { minLength: 7, maxLength: 7 });
  const numRuns = Number(process.env.VERB_FORGE_SELECTIONS ?? 400);
  let narrowed = 0;
  fc.assert(
    fc.property(selectionCases, turns, fc.nat(4), (choice, picks, die) => {
      narrowed += checkSelection(choice, picks, die > 0);
    }),
    { seed: numRuns, numRuns },
  );
  expect(narrowed).toBeGreaterThan(40);
}, 600_000);

const rank = { attribute: { name: 'rank' } };
const total = (op, value = rank) => ({ total_cards: { cards: '$picks', op, value } });
const ranked = (count, rankOf) => Array.from({ length: count }, (_, index) => ({ rank: rankOf(index) }));
const meld = (designs, size, such_that, more = {}) =>
  scenario(meldGame(designs, { min: size, max: size, such_that, ...more }));
const sumIs = (target) => ({ '==': [total('sum'), target] });
const evens = (count) => ranked(count, (index) => 2 * index);

test.each([
  [6, 24, 101],
  [10, 60, 101],
  [10, 60, 601],
])('%i of %i even cards never add up to %i, so the verb is not offered', (size, count, target) => {
  const game = meld(evens(count), size, sumIs(target));
  expect([game.result.done, game.offered('meld'), game.whyNot('meld').kind]).toEqual([
    false,
    [],
    'cannot_finish',
  ]);
});

test('a budget is charged for the search that a call makes, and the same each time', () => {
  const draft = meldGame(evens(20), { min: 4, max: 4, such_that: sumIs(60) });
  const arena = createMeteredArena(definitionFrom(draft), {}, true);
  const match = arena.createPosition();
  const workOfPicks = () => {
    const actions = [];
    match.start(1);
    return [0, 1, 2, 3].map(() => {
      const before = arena.kernel.work;
      match.listActions(actions);
      match.apply(actions[0]);
      return arena.kernel.work - before;
    });
  };
  const costs = workOfPicks();
  expect(costs[0]).toBeGreaterThan(2 * costs[3]);
  expect(workOfPicks()).toEqual(costs);
});

test('7 of 30 by a sum offers the only seven that make it', () => {
  const game = meld(
    ranked(30, (index) => index + 1),
    7,
    sumIs(28),
  );
  expect(game.play('meld').offered()).toEqual(['c00', 'c01', 'c02', 'c03', 'c04', 'c05', 'c06']);
});

test('the one odd card of 60 is in no even sum', () => {
  const game = meld([...evens(59), { rank: 7 }], 10, sumIs(600)).play('meld');
  expect(game.offered()).toHaveLength(59);
  expect(game.offered()).not.toContain('c59');
});

test('a run of 8 in one suit is found in a whole pack', () => {
  const pack = ['a', 'b', 'c', 'd'].flatMap((suit) =>
    ranked(13, (index) => (suit === 'd' ? index : 2 * index)).map((card) => ({ ...card, suit })),
  );
  const isRun = { '==': [{ '-': [total('max'), total('min')] }, 7] };
  const isFlush = { '==': [total('distinct', { attribute: { name: 'suit' } }), 1] };
  const game = meld(pack, 8, { and: [isFlush, isRun] }).play('meld');
  expect(game.offered()).toEqual(pack.flatMap(({ suit }, index) => (suit === 'd' ? [`c${index}`] : [])));
});

test('with a minimum of 0, picking nothing must meet the condition too', () => {
  const upToThree = (condition) => meld(evens(3), 3, condition, { min: 0 });
  expect(upToThree(sumIs(1000)).offered('meld')).toEqual([]);
  expect(upToThree(sumIs(6)).play('meld').offered()).toEqual(['c00', 'c01', 'c02']);
  const atMostTwo = upToThree({ '<=': [total('sum'), 2] });
  expect(atMostTwo.play('meld').offered()).toEqual(['c00', 'c01', 'decline']);
});

test('a choice that is not required picks nothing when no selection is valid', () => {
  const game = meld(evens(60), 10, sumIs(101), { required: false }).play('meld');
  expect([game.state.pending.what, game.cards('meld')]).toEqual(['number', []]);
});

test('a search that is too large stops the game, and names the field', () => {
  const isPicked = { matches: { cards: '$picks', by: 'card' } };
  const sumOfPicked = { total_cards: { zones: ['pool'], where: isPicked, op: 'sum', value: rank } };
  expect(meld(evens(60), 10, { '==': [sumOfPicked, 101] }).result).toMatchObject({
    reason: 'step_limit:meld',
    detail: expect.stringMatching(/^action_definitions\.meld.*: finding the selections/),
  });
});

test('a guarded division in the condition is no fault', () => {
  const pooled = { count_cards: { zones: ['meld'] } };
  const share = { if: [{ '>': [total('sum'), 1000] }, { '/': [1, pooled] }, total('sum')] };
  expect(meld(evens(10), 4, { '==': [share, 13] }).result.done).toBe(false);
});

test('a condition can tell the card being played from its twin', () => {
  const isOther = { '!': [{ matches: { cards: '$chosen', by: 'card', of: '$source' } }] };
  const effects = raw(
    { do: 'choose', what: 'cards', cards: { zones: ['play'] }, such_that: isOther },
    { do: 'move', cards: '$chosen', to: 'discard' },
  );
  const game = tiny([], { cards: { a: { abilities: [{ effects }] } } }).set({ hand: ['a'], play: ['a'] });
  const twin = game.card('play', 'a').id;
  expect(game.play('play', 'a').card('discard', 'a').id).toBe(twin);
});
