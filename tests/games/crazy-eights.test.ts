import { expect, test } from 'vitest';
import { draftOf } from '../support/games';
import { scenario } from '../support/scenario';

const SUITS = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };
const cards = (text) => text.split(' ').map((card) => `${card.slice(0, -1)}_of_${SUITS[card.at(-1)]}`);

const table = (top, mine, theirs = '2c 3c') =>
  scenario('crazy-eights').set({ discard: cards(top), hand: cards(mine), 'hand:1': cards(theirs) });

test('the pack has 52 cards, and 508 in penalties', () => {
  const designs = scenario('crazy-eights').definition.cards;
  const penalty = Object.fromEntries(designs.map(({ id, attributes }) => [id, attributes.penalty]));
  expect(designs.map(({ copies }) => copies)).toEqual(Array(52).fill(1));
  expect(Object.values(penalty).reduce((a, b) => a + b)).toBe(508);
  expect(cards('aceh 7h 8h 10h jackh kingh').map((id) => penalty[id])).toEqual([1, 7, 50, 10, 10, 10]);
});

test.each([
  [2, 7],
  [3, 5],
  [4, 5],
  [5, 5],
])('%i players are dealt %i each, and one card is turned up', (players, size) => {
  const game = scenario('crazy-eights', { players });
  expect(game.cards(`hand:${players - 1}`, 0)).toEqual(Array(size).fill(null));
  expect(game.cards('deck')).toHaveLength(51 - players * size);
  expect(game.cards('discard', 0).filter(Boolean)).toHaveLength(1);
});

test('an 8 turned up as the starter is buried, and another is turned', () => {
  const draft = draftOf('crazy-eights');
  const stack = { cards: { zones: 'deck', filter: { tags: 'wild' } }, to: 'deck', position: 'top' };
  draft.setup.splice(1, 0, { authored: { preset: 'move_cards', params: stack } });
  const game = scenario(draft);
  const eights = game.cards('deck').filter((card) => card.startsWith('8'));
  expect(eights.length).toBeGreaterThan(1);
  expect(game.cards('deck').slice(-eights.length)).toEqual(eights);
  expect(game.cards('discard')).toEqual([expect.not.stringMatching(/^8/)]);
});

test('a card must match the top one by suit or rank, or be an 8', () => {
  const game = table('5h 9s', 'kingh 5s 8d 9d 4s');
  expect(game.offered('play').sort()).toEqual(cards('5s 8d kingh'));
});

test.each(Object.keys(SUITS))('after an 8 the named suit (%s) rules, not the printed one', (suit) => {
  const game = table('5h', '8s 9h', '2c 2d 2h 2s 8d').play('play', '8_of_spades').pick(SUITS[suit]);
  expect(game.offered('play').sort()).toEqual(cards(`2${suit} 8d`));
});

test('the named suit lapses once it has been followed', () => {
  const game = table('5h', '8s 2h 4s', '2c 3c').play('play', '8_of_spades').pick('clubs');
  expect(game.play('play', '2_of_clubs').offered('play')).toEqual(cards('2h'));
});

test('a draw is one card, is allowed beside a legal play, and ends the turn', () => {
  const game = table('5h', '6h 7h');
  expect(game.offered('pass')).toEqual([]);
  game.play('draw');
  expect([game.cards('hand').length, game.state.turnPlayer]).toEqual([3, 1]);
});

test('a reshuffle keeps the top card and its named suit', () => {
  const game = table('5h 6h', '8s 2d 2s').set({ deck: [] }, 'hand:1');
  game.play('play', '8_of_spades').pick('diamonds').play('draw');
  expect([game.cards('discard'), game.cards('deck').length]).toEqual([cards('8s'), 1]);
  expect(game.offered('play')).toEqual(cards('2d'));
});

test('with nothing to draw, a player passes', () => {
  const game = table('5h', '2d 2s').set({ deck: [] }, 'hand:1');
  expect(game.state.legalActions).toEqual([{ type: 'pass' }]);
  expect(game.play('pass').state.turnPlayer).toBe(1);
});

test('the first empty hand wins, even with an 8, and the others count their penalties', () => {
  const { result } = table('5h', '8s', '8c queend acec 4s').play('play', '8_of_spades');
  expect(result).toMatchObject({ winners: [0], reason: 'empty_hand', scores: { 1: -65 } });
});
