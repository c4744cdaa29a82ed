import { expect, test } from 'vitest';
import { copiesOf, copiesSince, startingCards } from '../../src/files/print/copies';
import { compileGame } from '../../src/game/compile';

const byPlayers = { authored: { preset: 'by_player_count', params: { 2: 8, default: 12 } } };
const game = (cards = {}) =>
  compileGame({
    format_version: 1,
    players: { min: 2, max: 3, decks: ['red', 'blue'] },
    zones: { deck: { visibility: 'nobody' }, market: { scope: 'shared' } },
    trackers: { life: { start: 20 } },
    cards: {
      own: { zone: 'deck', copies: 2 },
      pile: { zone: 'market', copies: byPlayers },
      imp: {},
      token: {},
      ...cards,
    },
    decks: Object.fromEntries(
      ['red', 'blue', 'spare'].map((id, index) => [
        id,
        { zone: 'deck', cards: { imp: [100, 10, 1][index] } },
      ]),
    ),
  });

test('copies follow the players, their zones and their decks', () => {
  expect(Object.fromEntries(copiesOf(game(), 2))).toEqual({ own: 4, pile: 8, imp: 111, token: 1 });
  expect(Object.fromEntries(copiesOf(game(), 3))).toEqual({ own: 6, pile: 12, imp: 211, token: 1 });
});

test('since a version: every copy of a changed card, and only the added copies of the others', () => {
  const now = game({
    own: { zone: 'deck', copies: 3, notes: 'Not printed' },
    pile: { zone: 'market', copies: byPlayers, attributes: { cost: 1 } },
    fresh: { zone: 'market' },
  });
  expect(Object.fromEntries(copiesSince(now, game(), 2))).toEqual({
    own: 2,
    pile: 8,
    imp: 0,
    token: 0,
    fresh: 1,
  });
});

test('the starting cards are worked out for the table', () => {
  expect(startingCards(game().definition, 3)).toEqual([
    { term: 'Deck', text: '2 Own for each player.' },
    { term: 'Market', text: '12 Pile.' },
  ]);
});
