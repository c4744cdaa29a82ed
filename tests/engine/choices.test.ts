import fc from 'fast-check';
import { expect, test } from 'vitest';
import { add, tiny, tinyDraft, verb } from './tiny';
import { scenario } from '../support/scenario';

test('another player decides in the middle of an effect, and the turn stays where it was', () => {
  const discard = [
    { do: 'choose', what: 'cards', cards: { zones: ['hand'] } },
    { do: 'move', cards: '$chosen', to: 'discard' },
  ];
  const game = tiny([{ do: 'for_each', players: 'opponents', steps: discard }, add('coins', 1)]);
  game.set({ 'hand:1': ['a', 'b', 'a'] }).play('go');
  expect([game.state.currentPlayer, game.state.turnPlayer, game.offered(), game.value('coins')]).toEqual([
    1,
    0,
    ['a', 'b'],
    0,
  ]);
  game.pick('b');
  expect([game.state.currentPlayer, game.cards('discard:1'), game.value('coins')]).toEqual([0, ['b'], 1]);
});

test('cards that the chooser cannot see are never merged', () => {
  const shuffled = tiny([
    { do: 'shuffle', zone: 'deck' },
    { do: 'choose', what: 'cards', blind: true, cards: { zones: ['deck'] } },
  ]);
  const actions = shuffled.set({ deck: ['a', 'a'] }).play('go').state.legalActions;
  expect(actions.map(({ card, position }) => [card, position])).toEqual([
    [null, 0],
    [null, 1],
  ]);
});

test('the six kinds of offer', () => {
  const price = [{ tracker: 'coins', amount: { attribute: { name: 'cost' } } }];
  const game = tiny([], {
    cards: { a: { attributes: { cost: 2 } }, b: { attributes: { cost: 5 } } },
    verbs: {
      tap: verb([], { kind: 'card_in_play' }),
      aim: verb([], { kind: 'player', players: 'all' }),
      dig: verb([], { kind: 'zone', zones: ['hand', 'deck'], non_empty: true }),
      buy: verb([], { kind: 'affordable_card_in_zone', zone: 'market', price }),
    },
  }).set({ hand: ['c', 'c'], play: ['d'], market: ['a', 'b'], coins: 3 });
  const offers = ['go', 'play', 'tap', 'aim', 'dig', 'buy'].map((id) => game.offered(id));
  expect(offers).toEqual([['go'], ['c'], ['d'], [0, 1], ['hand'], ['a']]);
  expect(game.whyNot('buy', game.card('market', 'b').id)).toEqual({
    kind: 'cost',
    tracker: 'coins',
    needs: 5,
    has: 3,
  });
  expect(game.play('buy', 'a').value('coins')).toBe(1);
});

test('the engine says which switch stops a verb', () => {
  const none = { kind: 'none' };
  const game = tiny([], {
    phases: [{ id: 'first' }, { id: 'second' }],
    verbs: {
      off: verb([], none, { enabled: false }),
      late: verb([], none, { phase_types: ['second'] }),
      once: verb([], none, { uses_per_turn: 1 }),
      dear: verb([], none, { play_costs: [{ tracker: 'coins', amount: 1 }] }),
      never: verb([], none, { requires: { expr: { '>': [{ var: 'turn' }, 9] } } }),
    },
  });
  expect(game.whyNot('once')).toBeNull();
  game.play('once');
  const kinds = ['off', 'late', 'once', 'dear', 'never', 'play'].map((id) => game.whyNot(id).kind);
  expect(kinds).toEqual(['disabled', 'phase', 'uses', 'cost', 'requires', 'no_candidate']);
});

/** As many cards each way, two or more, and no design on both sides. */
const taken = { cards: '$deal', where: { in_zone: { zones: ['market'] } } };
const given = { cards: '$deal', where: { in_zone: { zones: ['hand'] } } };
const onBothSides = { ...given, where: { and: [given.where, { matches: { cards: taken, by: 'design' } }] } };
const such_that = {
  and: [
    { '==': [{ count_cards: taken }, { count_cards: given }] },
    { '==': [{ count_cards: onBothSides }, 0] },
  ],
};
const exchange = tinyDraft([
  {
    do: 'choose',
    what: 'cards',
    cards: { zones: ['market', 'hand'] },
    min: 4,
    max: 6,
    such_that,
    required: true,
    as: 'deal',
  },
  { do: 'reveal', cards: given, as: 'giving' },
  { do: 'move', cards: taken, to: 'hand' },
  { do: 'move', cards: '$giving', to: 'market' },
]);

const subsets = (items) =>
  items.reduce((all, item) => all.flatMap((subset) => [subset, [...subset, item]]), [[]]);
const without = (items, gone) => gone.reduce((rest, item) => rest.toSpliced(rest.indexOf(item), 1), items);

test('a many-for-many exchange offers every allowed trade, and no pick that dead-ends', () => {
  const cards = fc.array(fc.constantFrom('a', 'b', 'c', 'd'), { minLength: 1, maxLength: 3 });
  let trades = 0;
  fc.assert(
    fc.property(cards, cards, (hand, market) => {
      const allowed = subsets(hand).flatMap((out) =>
        subsets(market)
          .filter(
            (back) =>
              back.length === out.length && out.length >= 2 && !back.some((card) => out.includes(card)),
          )
          .map((back) => [...without(hand, out), ...back].sort().join('')),
      );
      const game = scenario(exchange).set({ hand, market });
      const reached = new Set();
      const explore = (state) => {
        if (!state.pending)
          return reached.add(
            game
              .zone('hand', state)
              .cards.map(({ design }) => design)
              .sort()
              .join(''),
          );
        expect(state.legalActions.map(({ type }) => type)).toContain('choose');
        for (const action of state.legalActions) explore(game.engine.step(state, action).state);
      };
      if (game.offered('go').length > 0) explore(game.play('go').state);
      expect(reached).toEqual(new Set(allowed));
      trades += reached.size;
    }),
    {
      seed: 3,
      numRuns: 60,
      examples: [
        [
          ['a', 'a', 'b'],
          ['b', 'c', 'd'],
        ],
      ],
    },
  );
  expect(trades).toBeGreaterThan(10);
});
