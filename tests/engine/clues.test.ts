import { expect, test } from 'vitest';
import { matchOf } from '../../src/engine/contract/bridge';
import { Features } from '../../src/engine/features/features';
import { resampleState } from '../../src/engine/tools';
import { effect } from '../support/authored';
import { scenario } from '../support/scenario';
import { tinyDraft } from './tiny';

const card = (colour, rank, copies) => ({ zone: 'pool', copies, attributes: { colour, rank } });
const doing = (...effects) => effect('custom', { effects });
const DRAFT = tinyDraft([], {
  zones: { hand: { visibility: 'others' }, pool: { scope: 'shared', visibility: 'nobody', shuffled: true } },
  cards: { a: card('Red', 1, 3), b: card('Red', 2, 1), c: card('Blue', 1, 1), d: card('Blue', 2, 1) },
  verbs: {
    colour: effect('give_clue', { attribute: 'colour', once: true }),
    rank: effect('give_clue', { attribute: 'rank' }),
    drop: doing(effect('discard')),
    mix: doing(effect('shuffle', { zone: 'hand' })),
  },
});
const dealt = (hand = ['a', 'b', 'c']) => scenario(DRAFT).set({ 'hand:1': hand });
const ownHand = (game) => game.zone('hand:1', game.engine.getObservation(game.state, 1)).cards;
const guesses = (game, count) =>
  Array.from({ length: count }, (_, seed) =>
    game
      .zone('hand:1', resampleState(game.definition, game.state, 1, seed))
      .cards.map(({ design }) => design)
      .join(''),
  );

test('everyone but its owner sees the hand, even while the owner picks from it', () => {
  const game = dealt().play('done').play('drop');
  expect([game.cards('hand:1', 0), game.cards('hand:1', 1)]).toEqual([
    ['a', 'b', 'c'],
    [null, null, null],
  ]);
  expect(game.offered()).toHaveLength(3);
});

test('a clue tells which cards match and which do not, and not which one was pointed at', () => {
  expect(dealt().offered('colour')).toEqual(['a', 'c']);
  const [first, second] = ['a', 'c'].map((design) => dealt().play('rank', design));
  expect(ownHand(first).map(({ told }) => told.rank)).toEqual([[1], [2], [1]]);
  expect(first.engine.getObservation(first.state, 1).history).toEqual(
    second.engine.getObservation(second.state, 1).history,
  );
  expect(first.log).toContain("2 cards in Player 2's Hand have the rank 1");
});

test('every guess fits the clues, and all that fit are equally likely', () => {
  const dealtAgain = guesses(dealt().play('colour', 'a'), 600);
  expect([...new Set(dealtAgain)].sort()).toEqual(['aac', 'aad', 'abc', 'abd', 'bac', 'bad']);
  // Two of the four red cards are both of the three alike in half of all deals.
  expect(dealtAgain.filter((hand) => hand.startsWith('aa')).length / 600).toBeCloseTo(0.5, 1);
  expect(
    new Set(guesses(dealt(['a', 'a', 'a', 'b', 'c', 'd']).play('colour', 'a').play('rank', 'a'), 20)),
  ).toEqual(new Set(['aaabcd']));
});

test('clues stay with a card as others leave, and a shuffle ends them', () => {
  const game = dealt().play('colour', 'a').play('done').play('drop').pick({ position: 1 });
  expect(ownHand(game).map(({ told }) => told.colour)).toEqual([['Red'], ['Blue']]);
  expect(ownHand(game.play('mix'))).toEqual(Array(2).fill({ id: null, design: null }));
});

test('the learner is told the clues about its own cards, and nothing more of them', () => {
  const described = (hand, pointedAt) => {
    const game = dealt(hand).play('colour', pointedAt).play('done');
    const match = matchOf(game.definition, game.state);
    const features = new Features(match.rules);
    features.describe(match, 1, [], 0);
    return [...features.list.words.subarray(0, features.list.end)];
  };
  expect(described(['a', 'c'], 'a')).toEqual(described(['b', 'd'], 'b'));
  expect(described(['a', 'c'], 'a')).not.toEqual(described(['a', 'b'], 'a'));
});
