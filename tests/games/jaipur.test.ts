import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scenario } from '../support/scenario';

const GOODS = ['diamond', 'gold', 'silver', 'cloth', 'spice', 'leather'];
const MARKET = ['diamond', 'gold', 'cloth', 'camel', 'camel'];
const copies = (count, design) => Array(count).fill(design);
const sorted = (list) => list.toSorted();
const values = (game, zone) => game.cards(zone).map((token) => Number(token.split('_').at(-1)));

/** What is pushed out goes to the sold cards, from where the next round fetches it. */
const jaipur = (arrangement = {}) =>
  scenario('jaipur').set(
    { market: MARKET, hand: [], herd: [], 'hand:1': [], 'herd:1': [], ...arrangement },
    'sold',
  );

/** A sale with only one possible size asks for none. */
function sell(game, kind, count) {
  game.play('sell', kind);
  return game.state.pending ? game.pick(count) : game;
}

/** The player to move ends the round by taking a card that the deck cannot replace. */
const endRound = (game, arrangement = {}) =>
  game
    .set({ market: MARKET, deck: [], hand: [], 'hand:1': [], ...arrangement }, 'sold')
    .play('take', 'cloth');

function expectFreshRound(game) {
  expect(GOODS.map((kind) => values(game, `${kind}_tokens`).join(''))).toEqual([
    '77555',
    '66555',
    '55555',
    '5332211',
    '5332211',
    '432111111',
  ]);
  expect([3, 4, 5].map((size) => values(game, `bonus_${size}`).sort((a, b) => a - b))).toEqual([
    [1, 1, 2, 2, 2, 3, 3],
    [4, 4, 5, 5, 6, 6],
    [8, 8, 9, 10, 10],
  ]);
  const cards = ['deck', 'market', 'hand', 'herd', 'hand:1', 'herd:1'].map((zone) => game.cards(zone));
  const [deck, market, ...held] = cards;
  const count = (list, kind) => list.filter((card) => card === kind).length;
  expect([...GOODS, 'camel'].map((kind) => count(cards.flat(), kind))).toEqual([6, 6, 6, 8, 8, 10, 11]);
  expect([deck.length, market.length, game.state.trackers.rupees]).toEqual([40, 5, [0, 0]]);
  expect(count(market, 'camel')).toBeGreaterThanOrEqual(3);
  for (const [hand, herd] of [held.slice(0, 2), held.slice(2)]) {
    expect([count(hand, 'camel'), herd]).toEqual([0, copies(5 - hand.length, 'camel')]);
  }
  expect([game.cards('deck', 0), game.cards('bonus_5', 0)]).toEqual([copies(40, null), copies(5, null)]);
  expect(game.cards('hand:1', 0).filter(Boolean)).toEqual([]);
}

test.each([1, 2, 3, 4])('the first round is laid out in full (seed %i)', (seed) => {
  expectFreshRound(scenario('jaipur', { seed }));
});

describe('taking', () => {
  test('one of the goods refills the market and ends the turn; there is no passing', () => {
    const game = jaipur();
    expect(new Set(game.state.legalActions.map(({ type }) => type))).toEqual(
      new Set(['take', 'take_camels']),
    );
    expect(sorted(game.offered('take'))).toEqual(['cloth', 'diamond', 'gold']);
    game.play('take', 'gold');
    expect([game.cards('hand'), game.cards('market').length, game.state.turnPlayer]).toEqual([
      ['gold'],
      5,
      1,
    ]);
  });

  test('with seven in hand, only the camels can be taken: all of them', () => {
    expect(jaipur({ hand: copies(6, 'leather') }).offered('take')).toHaveLength(3);
    const game = jaipur({ hand: copies(7, 'leather') });
    expect(game.offered('take')).toEqual([]);
    expect([game.play('take_camels').cards('herd'), game.cards('market').length]).toEqual([
      ['camel', 'camel'],
      5,
    ]);
  });

  test('camels cannot be taken when there are none', () => {
    expect(jaipur({ market: copies(5, 'leather') }).offered('take_camels')).toEqual([]);
  });
});

describe('exchanging', () => {
  test('mixes goods and camels, and draws nothing', () => {
    const game = jaipur({ hand: ['leather', 'spice'], herd: ['camel'] });
    const deck = game.cards('deck');
    game.play('exchange').pick('diamond', 'gold').decline().pick('leather', 'camel');
    expect(sorted(game.cards('hand'))).toEqual(['diamond', 'gold', 'spice']);
    expect(sorted(game.cards('market'))).toEqual(['camel', 'camel', 'camel', 'cloth', 'leather']);
    expect([game.cards('deck'), game.state.turnPlayer]).toEqual([deck, 1]);
  });

  test('is never one for one, takes no camels, and has no kind on both sides', () => {
    expect(jaipur({ hand: ['leather'] }).offered('exchange')).toEqual([]);
    const game = jaipur({ hand: ['cloth', 'leather', 'spice'] }).play('exchange');
    expect(sorted(game.offered())).toEqual(['cloth', 'diamond', 'gold']);
    expect(game.pick('cloth').offered()).not.toContain('decline');
    expect(sorted(game.pick('gold').offered())).toEqual(['leather', 'spice']);
    game.pick('leather');
    expect(sorted(game.cards('hand'))).toEqual(['cloth', 'cloth', 'gold']);
  });

  test('camels cannot pay past the hand limit', () => {
    const game = jaipur({ hand: [...copies(5, 'leather'), 'spice'], herd: copies(3, 'camel') }).play(
      'exchange',
    );
    game.pick('diamond', 'gold').decline().pick('camel');
    expect(sorted(game.offered())).toEqual(['leather', 'spice']);
    expect(game.pick('spice').cards('hand')).toHaveLength(7);
  });

  const subsets = (list) => list.reduce((all, card) => all.flatMap((some) => [some, [...some, card]]), [[]]);
  const without = (list, gone) => gone.reduce((rest, card) => rest.toSpliced(rest.indexOf(card), 1), list);

  /** The hand after each exchange that the rules allow. */
  function allowedHands(market, hand, herd) {
    const hands = subsets(market.filter((card) => card !== 'camel')).flatMap((taken) =>
      subsets([...hand, ...herd])
        .filter((given) => given.length === taken.length && given.length >= 2)
        .filter((given) => !given.some((card) => taken.includes(card)))
        .map((given) => [
          ...without(
            hand,
            given.filter((card) => card !== 'camel'),
          ),
          ...taken,
        ]),
    );
    return new Set(hands.filter(({ length }) => length <= 7).map((cards) => sorted(cards).join()));
  }

  /** The hand at the end of every path of picks. Paths that differ only in order are followed once. */
  function reachedHands(game, found = new Set(), seen = new Set(), picks = []) {
    const { state } = game;
    if (!state.pending) return found.add(sorted(game.cards('hand')).join());
    for (const action of state.legalActions) {
      const path = sorted([...picks, `${action.zone}:${action.card}`]);
      if (seen.has(path.join())) continue;
      seen.add(path.join());
      game.state = game.engine.step(state, action).state;
      reachedHands(game, found, seen, path);
    }
    return found;
  }

  test('offers exactly the exchanges of the rules, and no pick leads to a dead end', () => {
    const kind = fc.constantFrom('cloth', 'spice', 'leather');
    const position = fc.tuple(
      fc.array(fc.oneof(kind, fc.constantFrom('gold', 'camel')), { minLength: 5, maxLength: 5 }),
      fc.array(kind, { maxLength: 7, size: 'max' }),
      fc.nat(3),
    );
    const property = fc.property(position, ([market, hand, camels]) => {
      fc.pre(GOODS.every((good) => [...market, ...hand].filter((card) => card === good).length <= 8));
      const herd = copies(camels, 'camel');
      const game = jaipur({ market, hand, herd });
      const reached = game.offered('exchange').length > 0 ? reachedHands(game.play('exchange')) : new Set();
      expect(reached).toEqual(allowedHands(market, hand, herd));
    });
    fc.assert(property, { seed: 1, numRuns: 25 });
  });
});

describe('selling', () => {
  test.each(GOODS)('%s takes the top tokens, and some can be held back', (kind) => {
    const game = jaipur({ hand: copies(3, kind) });
    const [first, second] = values(game, `${kind}_tokens`);
    expect(game.play('sell', kind).offered()).toEqual(GOODS.indexOf(kind) < 3 ? [2, 3] : [1, 2, 3]);
    game.pick(2);
    expect([game.value('rupees'), game.cards('hand'), game.cards('bonus_tokens')]).toEqual([
      first + second,
      [kind],
      [],
    ]);
    expect(game.state.turnPlayer).toBe(1);
  });

  test('camels are never sold, nor one precious card, even for the last token', () => {
    const game = jaipur({
      hand: ['silver', 'spice'],
      herd: copies(2, 'camel'),
      silver_tokens: ['silver_token_5'],
    });
    expect(game.offered('sell')).toEqual(['spice']);
  });

  test.each([
    [3, 3],
    [4, 4],
    [5, 5],
    [6, 5],
    [7, 5],
  ])('%i cards earn one private bonus from pile %i', (count, pile) => {
    const game = jaipur({ hand: copies(7, 'leather') });
    const [top] = game.cards(`bonus_${pile}`);
    sell(game, 'leather', count);
    expect([game.cards('bonus_tokens', 0), game.cards('bonus_tokens', 1)]).toEqual([[top], [null]]);
  });

  test.each([[['spice_token_1']], [[]]])('the bonus follows the cards when the tokens are %j', (tokens) => {
    const game = sell(jaipur({ hand: copies(4, 'spice'), spice_tokens: tokens }), 'spice', 4);
    expect([game.cards('goods_tokens'), game.cards('bonus_4').length]).toEqual([tokens, 5]);
  });

  test('an empty bonus pile has no substitute', () => {
    expect(sell(jaipur({ hand: copies(4, 'spice'), bonus_4: [] }), 'spice', 4).cards('bonus_tokens')).toEqual(
      [],
    );
  });
});

describe('rounds', () => {
  test('the third empty goods pile ends the round, and bonus piles do not count', () => {
    const piles = {
      hand: ['spice'],
      spice_tokens: ['spice_token_1'],
      gold_tokens: [],
      bonus_3: [],
      bonus_4: [],
    };
    expect(sell(jaipur(piles), 'spice', 1).state.round).toBe(1);
    const game = sell(jaipur({ ...piles, cloth_tokens: [] }), 'spice', 1);
    expect([game.state.round, game.state.trackers.seals]).toEqual([2, [1, 0]]);
    expectFreshRound(game);
  });

  test('a complete refill may empty the deck; an incomplete one ends the round', () => {
    const market = ['cloth', 'gold', ...copies(3, 'camel')];
    const takeCamels = (left) => jaipur({ market, deck: copies(left, 'leather') }).play('take_camels');
    expect(takeCamels(3).state.round).toBe(1);
    const game = takeCamels(2);
    expect([game.state.round, game.state.trackers.last_round]).toEqual([2, [5, 0]]);
  });

  const five = ['cloth_token_5'];
  const split = ['cloth_token_3', 'cloth_token_2'];
  test.each([
    ['more rupees', { goods_tokens: ['gold_token_6'], 'goods_tokens:1': split }, [6, 5], 0],
    [
      'the larger herd',
      { goods_tokens: ['leather_token_4'], herd: ['camel'], 'herd:1': ['camel', 'camel'] },
      [4, 5],
      1,
    ],
    ['equal herds', { goods_tokens: five, herd: ['camel'], 'herd:1': ['camel'] }, [5, 0], 0],
    ['more bonus tokens', { bonus_tokens: ['bonus_token_5'], 'goods_tokens:1': split }, [5, 5], 0],
    ['more goods tokens', { goods_tokens: split, 'goods_tokens:1': five }, [5, 5], 0],
    ['not having started', {}, [0, 0], 1],
  ])('a seal is decided with %s, and the loser starts', (_, holdings, totals, winner) => {
    const { trackers, turnPlayer } = endRound(jaipur(), holdings).state;
    expect([trackers.last_round, trackers.seals[winner], trackers.seals[1 - winner]]).toEqual([totals, 1, 0]);
    expect(turnPlayer).toBe(1 - winner);
  });

  test('two seals win the match, and rupees do not carry over', () => {
    const level = { herd: [], 'herd:1': [] };
    const game = endRound(jaipur(), { goods_tokens: ['diamond_token_7'] });
    endRound(game, { ...level, 'goods_tokens:1': ['cloth_token_1'] });
    expect([game.state.round, game.state.trackers.seals]).toEqual([3, [1, 1]]);
    expect(endRound(game, level).result).toMatchObject({
      winners: [1],
      reason: 'seals',
      scores: { 0: 1, 1: 2 },
    });
  });
});
