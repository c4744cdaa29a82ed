import { expect, test } from 'vitest';
import { resampleState } from '../../src/engine/tools';
import { add, draw, tiny, verb } from './tiny';

const shuffle = { do: 'shuffle', zone: 'deck' };
const SEEDS = Array.from({ length: 30 }, (_, seed) => seed);
const guesses = (game, viewer) =>
  SEEDS.map((seed) => resampleState(game.definition, game.state, viewer, seed));
const designs = (game, state, ...zones) =>
  zones.flatMap((zone) => game.zone(zone, state).cards.map(({ design }) => design));

test('a shuffle is forgotten, and a drawn card is known to its holder alone', () => {
  const game = tiny([shuffle, draw(1)])
    .set({ deck: ['a', 'b', 'c'] })
    .play('go');
  expect([game.cards('deck', 0), game.cards('hand', 1)]).toEqual([[null, null], [null]]);
  expect(game.cards('hand', 0)).toEqual(game.cards('hand'));
  expect(game.engine.replayLog(game.engine.getObservation(game.state, 1))).toContain(
    "a card goes from Player 1's Deck",
  );
});

test('resampling varies what is hidden, and keeps whose cards are whose', () => {
  const game = tiny([{ ...shuffle, owner: 'all' }, draw(1)])
    .set({ deck: ['a', 'b'], 'deck:1': ['c', 'd'] })
    .play('go');
  const states = guesses(game, 1);
  expect(new Set(states.map((state) => designs(game, state, 'hand')[0]))).toEqual(new Set(['a', 'b']));
  expect(new Set(states.map((state) => designs(game, state, 'hand', 'deck').sort().join('')))).toEqual(
    new Set(['ab']),
  );
  expect(new Set(states.map(({ rngSeed }) => rngSeed)).size).toBe(SEEDS.length);
});

test('a card taken in the open is remembered, until its holder picks one unseen', () => {
  const hide = verb([{ do: 'move', cards: '$chosen', to: 'deck' }], { kind: 'card_in_zone', zone: 'hand' });
  const take = { do: 'move', cards: { zones: ['market'] }, to: 'hand' };
  const game = tiny([shuffle, draw(1), take], { verbs: { hide } })
    .set({ deck: ['a'], market: ['b'] })
    .play('go');
  expect(game.cards('hand', 1)).toEqual(['b', null]);
  const views = ['a', 'b'].map((card) => {
    const { state } = game.engine.step(game.state, { type: 'hide', card, zone: 'hand', owner: 0 });
    return game.engine.getObservation(state, 1);
  });
  expect(designs(game, views[0], 'hand', 'deck')).toEqual([null, null]);
  expect(views[0]).toEqual(views[1]);
});

test('playing one of two alike cards does not tell that there were two', () => {
  const take = { do: 'move', cards: { zones: ['market'] }, to: 'hand' };
  const game = tiny([take, shuffle, draw(1)])
    .set({ deck: ['a'], market: ['a'] })
    .play('go');
  expect(game.cards('hand', 1)).toEqual([null, 'a']);
  expect(game.play('play', 'a').cards('hand', 1)).toEqual([null]);
});

test('a secret number and a hidden tracker leave no trace for a rival', () => {
  const bid = { do: 'choose', what: 'number', min: 0, max: 3, secret: true, as: 'bid' };
  const steps = [
    bid,
    add('stake', { var: 'results.bid' }),
    { ...bid, chooser: 'left', as: 'reply' },
    add('coins', { var: 'results.bid' }),
  ];
  const games = [0, 3].map((number) =>
    tiny(steps, { trackers: { stake: { visibility: 'owner' } } })
      .play('go')
      .pick(number),
  );
  const [low, high] = games.map((game) => game.engine.getObservation(game.state, 1));
  expect(low).toEqual(high);
  const outcomes = guesses(games[1], 1).map(
    (state) => games[1].engine.step(state, state.legalActions[0]).state.trackers.coins[0],
  );
  expect(new Set(outcomes)).toEqual(new Set([0, 1, 2, 3]));
});

test('a new rngSeed changes the shuffles to come', () => {
  const game = tiny([shuffle]).set({ deck: ['a', 'b', 'c', 'd'] });
  const orders = SEEDS.map((rngSeed) =>
    designs(game, game.engine.step({ ...game.state, rngSeed }, { type: 'go' }).state, 'deck').join(''),
  );
  expect(new Set(orders).size).toBeGreaterThan(8);
});
