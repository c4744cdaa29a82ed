import { describe, expect, test } from 'vitest';
import { areGainsHarmless } from '../../src/bots/hazards';
import { createBot } from '../../src/bots/registry';
import { probe } from '../../src/lab/probe/probe';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { effect, formula, gainPoints } from '../support/authored';
import { definitionFrom, draftOf } from '../support/games';

const tracker = (id) => ({ tracker: { id } });
const lose = (id, amount) => effect('lose', { tracker: id, amount });
const inHand = (...effects) => ({ zone: 'hand', abilities: [{ effects }] });
const afterTurn = (turn) => ({
  id: 'time',
  timing: 'turn_end',
  when: formula({ '>=': [{ var: 'turn' }, turn] }),
});
const OUT_OF_LIFE = { id: 'life', result: 'player_loses', when: formula({ '<=': [tracker('life'), 0] }) };

const game = ({ verbs = {}, trackers = {}, ...rest }) => ({
  format_version: 1,
  zones: {
    shop: { scope: 'shared', piles: true },
    hand: { visibility: 'owner' },
    play: { in_play: true },
    discard: {},
  },
  trackers: { life: { start: 2 }, points: {}, coins: { start: 6, reset: 'turn' }, ...trackers },
  action_definitions: { play: effect('play_card'), end_turn: effect('end_turn'), ...verbs },
  endings: [OUT_OF_LIFE, afterTurn(4)],
  scoring: { score: formula(tracker('points')) },
  ...rest,
});

/** The first player leads on the first turn alone, and the game ends once `goods` are sold out. */
const shop = (goods, { buys = 1, lead = 1, cards = {} } = {}) =>
  game({
    trackers: { buys: { start: buys, reset: 'turn' } },
    verbs: { buy: { ...effect('buy', { from: ['shop'] }), play_costs: [{ tracker: 'buys', amount: 1 }] } },
    cards: {
      statue: { zone: 'shop', copies: 20, attributes: { cost: 6 } },
      ...Object.fromEntries(goods.map((id) => [id, { zone: 'shop', attributes: { cost: 2 } }])),
      ...cards,
    },
    setup: [gainPoints(lead)],
    triggers: {
      drift: {
        on: { event: 'turn_start' },
        if: formula({ '==': [{ var: 'turn' }, 2] }),
        effects: [gainPoints(2)],
      },
    },
    endings: [
      {
        id: 'sold_out',
        timing: 'turn_end',
        when: formula({ '>=': [{ empty_piles: { zone: 'shop' } }, goods.length] }),
      },
      afterTurn(8),
    ],
  });

/** One game of `bot` in every seat: how it ended, and the first player's moves of the first turn. */
function play(draft, bot, seed = 1) {
  const table = new GameLoop(createKernelArena(definitionFrom(draft)));
  const opening = [];
  table.start(seed);
  table.finish(Array(2).fill(createBot(table.arena, bot)), (_, action) => {
    const { type, card } = table.position.describe(action);
    if (table.position.turn() === 1) opening.push(card ?? type);
  });
  return { ...table.position.outcome(), opening };
}

describe.each(['baseline', 'strong', 'expert:12'])('%s', (bot) => {
  test('leaves a card that loses at once, and plays the others', () => {
    const cards = { pact: inHand(lose('life', 2), gainPoints(9)), work: inHand(gainPoints(1)) };
    const { reason, opening } = play(game({ cards }), bot);
    expect(reason).toBe('time');
    expect(opening).not.toContain('pact');
    if (bot !== 'expert:12') expect(opening).toContain('work');
  });

  test('leaves a card that loses through a rule that it sets off', () => {
    const triggers = { toll: { on: { event: 'play' }, effects: [lose('life', 1)] } };
    expect(
      play(game({ triggers, cards: { work: { ...inHand(gainPoints(1)), copies: 3 } } }), bot).reason,
    ).toBe('time');
  });

  test('takes a win before a card that would spoil it', () => {
    const strike = {
      ...effect('custom', { effects: [effect('lose', { tracker: 'life', amount: 2, owner: 'opponents' })] }),
      category: 'attack',
      requires: formula({ '>=': [{ count_cards: { zones: ['hand'] } }, 1] }),
    };
    expect(play(game({ verbs: { strike }, cards: { work: inHand(gainPoints(1)) } }), bot)).toMatchObject({
      winners: [0],
      opening: ['strike'],
    });
  });

  test('buys the cheap card that ends the game while it is ahead', () => {
    expect(play(shop(['pebble']), bot)).toMatchObject({
      winners: [0],
      reason: 'sold_out',
      opening: ['pebble', 'end_turn'],
    });
  });
});

test.each(['baseline', 'strong'])('%s leaves the card that ends the game while it is behind', (bot) => {
  const cards = {
    pebble: { zone: 'shop', attributes: { cost: 6 } },
    statue: { zone: 'shop', copies: 20, attributes: { cost: 2 } },
  };
  expect(play(shop(['pebble'], { lead: -1, cards }), bot).opening).not.toContain('pebble');
});

test.each(['strong', 'expert:12'])('%s finds a win that takes two purchases', (bot) => {
  const { winners, opening } = play(shop(['pebble', 'shell'], { buys: 2 }), bot);
  expect([winners, opening.toSorted()]).toEqual([[0], ['end_turn', 'pebble', 'shell']]);
});

test('the quick way with free gains is kept where no card can do harm', () => {
  const names = ['starforge', 'star-realms', 'starters/deck-builder'];
  expect(names.filter((name) => areGainsHarmless(definitionFrom(name)))).toEqual(names);
});

describe('a free card', () => {
  async function takenInAGame(card, changes) {
    const draft = draftOf('starters/deck-builder');
    draft.cards[card] = { ...draft.cards[card], attributes: { cost: 0 }, ...changes };
    const { detail } = await probe(
      { definition: definitionFrom(draft) },
      { bots: ['baseline', 'baseline'], games: 20, detail: true },
    );
    return detail.cards.find(({ id }) => id === card).taken;
  }

  test('is taken', async () => expect(await takenInAGame('dragon')).toBeGreaterThan(0.5));

  test.each([
    ['is blank', []],
    ['costs life', [{ effects: [lose('life', 3)] }]],
  ])('is left if it %s', async (_, abilities) => expect(await takenInAGame('dragon', { abilities })).toBe(0));

  test('is left if it is a Copper or a Curse', async () => {
    const draft = draftOf('dominion');
    // Either would give a sound reason: a tenth card scores with Gardens, and the last Curse can end a won game.
    draft.cards.gardens.attributes.points = 1;
    draft.cards.curse.copies = 60;
    const { detail } = await probe(
      { definition: definitionFrom(draft) },
      { bots: ['baseline', 'baseline'], games: 40, detail: true },
    );
    expect(
      detail.cards.filter(({ cost }) => cost === 0).map(({ taken_when_offered }) => taken_when_offered),
    ).toEqual([0, 0]);
  });
});

test('no seat gains by its place in a simultaneous pick', async () => {
  // High beats Low, and Trap beats High. A first player who expected an answer to their pick would shun High.
  const shown = (design, owner) => ({
    count_cards: { zones: ['shown'], owner, where: { is_design: { designs: [design] } } },
  });
  const definition = definitionFrom({
    format_version: 1,
    zones: { hand: { visibility: 'owner' }, picked: { visibility: 'owner' }, shown: {} },
    phases: [
      { id: 'pick', automatic: true, on_enter: [effect('secret_pick', { via: 'picked', to: 'shown' })] },
    ],
    action_definitions: {},
    cards: { low: { zone: 'hand' }, high: { zone: 'hand' }, trap: { zone: 'hand' } },
    endings: [afterTurn(1)],
    scoring: {
      score: formula({
        '+': [shown('high', 'player'), { '*': [2, shown('trap', 'player'), shown('high', 'left')] }],
      }),
    },
  });
  const { seats } = await probe({ definition }, { bots: ['baseline', 'baseline'], games: 1000 });
  expect(seats[0].wins).toBeGreaterThan(50);
  expect(Math.abs(seats[0].win_rate - seats[1].win_rate)).toBeLessThan(0.06);
});
