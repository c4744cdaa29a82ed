import { describe, expect, test } from 'vitest';
import { definitionFrom, SHIPPED } from '../support/games';
import { plainGame, randomGame } from '../support/random-game';
import { checkBotPlay, checkRandomPlay, checkScores } from '../support/shortcuts';
import { add, draw, raw, tinyDraft, value, verb } from './tiny';

test.each(SHIPPED)('%s: play is the same with every quick path off', (name) => {
  const definition = definitionFrom(name);
  for (const seed of [1, 2, 3]) checkScores(definition, {}, seed);
  expect(checkRandomPlay(definition, {}, 1)).toBeGreaterThan(1);
  expect(checkBotPlay(definition, {}, 1, 'baseline', 12)).toBeGreaterThan(1);
});

test('so it is in generated games', () => {
  let forecasts = 0;
  for (let seed = 1; seed <= 150; seed++) {
    const definition = definitionFrom(seed % 4 === 0 ? randomGame(seed) : plainGame(seed));
    forecasts += checkScores(definition, {}, seed);
    checkRandomPlay(definition, {}, seed);
    if (seed % 5 === 0) checkBotPlay(definition, {}, seed, 'baseline', 8);
  }
  expect(forecasts).toBeGreaterThan(50);
});

describe('a purchase', () => {
  const points = { attribute: { name: 'points' } };
  const ownCards = { count_cards: { zones: ['discard'] } };
  const price = [{ tracker: 'coins', amount: { attribute: { name: 'cost' } } }];
  const buy = (...more) =>
    verb([{ do: 'move', cards: '$chosen', to: 'discard' }, ...more], {
      kind: 'affordable_card_in_zone',
      zone: 'box',
      price,
    });
  const score = {
    '+': [{ total_cards: { zones: ['discard'], op: 'sum', value: points } }, { '*': [0.5, value('coins')] }],
  };
  const worth = (expr) => ({ a: { copies: 20, attributes: { cost: 1, points: expr } } });

  const endings = [
    {
      id: 'late',
      result: 'highest_score',
      timing: 'turn_end',
      when: { expr: { '>=': [{ var: 'turn' }, 40] } },
    },
  ];

  function forecastsIn({ cards = worth(2), verbs = { buy: buy() }, ...parts } = {}) {
    const draft = tinyDraft([add('coins', 2)], {
      cards,
      verbs,
      endings,
      bots: { score_state: { expr: score } },
      ...parts,
    });
    return checkScores(definitionFrom(draft), {}, 1);
  }

  test.each([
    ['when it is plain', {}],
    ['beside a card that counts its owner’s cards', { cards: worth({ expr: { floor_div: [ownCards, 2] } }) }],
  ])('is forecast %s', (_, parts) => {
    expect(forecastsIn(parts)).toBeGreaterThan(20);
  });

  test.each([
    ['does more than move the card', { verbs: { buy: buy(add('coins', 1)) } }],
    [
      'sets off a trigger',
      { triggers: { t: { on: { event: 'move', to: ['discard'] }, effects: raw(add('coins', 1)) } } },
    ],
    ['is announced', { triggers: { t: { on: { event: 'action', verb: 'buy' }, effects: raw(draw(1)) } } }],
    [
      'pays with what an ending reads',
      { endings: [{ id: 'rich', result: 'player_wins', when: { expr: { '==': [value('coins'), 41] } } }] },
    ],
  ])('is played out if it %s', (_, parts) => {
    expect(forecastsIn(parts)).toBe(0);
  });
});

describe('playing all the cards of a kind is the same at once as one by one', () => {
  const money = (...steps) => ({ zone: 'deck', tags: ['money'], abilities: [{ effects: raw(...steps) }] });
  const playAll = [
    {
      do: 'move',
      cards: { zones: ['hand'], where: { has_tag: { tags: ['money'] } } },
      to: 'play',
      as: 'laid',
    },
    { do: 'run', cards: '$laid', as_play: true },
  ];
  const redraw = verb([{ do: 'move', cards: { zones: ['play', 'hand'] }, to: 'discard' }, draw(5)]);

  test.each([
    ['add to one tracker', money(add('coins', 3))],
    ['add to different ones', money(add('trail', 3))],
    ['add to two each', money(add('coins', 3), add('trail', 4))],
    ['take away', money(add('coins', -2))],
    ['read the table', money(add('trail', value('coins')))],
    ['overflow the tracker', money(add('coins', 2 ** 28))],
  ])('when they %s', (_, b) => {
    const draft = tinyDraft(playAll, {
      cards: { a: money(add('coins', 1)), b, c: { zone: 'deck' } },
      verbs: { redraw, play: redraw },
      endings: [{ id: 'late', result: 'nobody_wins', when: { expr: { '>=': [{ var: 'turn' }, 30] } } }],
    });
    for (const seed of [1, 2]) expect(checkRandomPlay(definitionFrom(draft), {}, seed)).toBeGreaterThan(10);
  });
});
