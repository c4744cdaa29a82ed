import { expect, test } from 'vitest';
import { USUAL_DECKS, addStandardDeck } from '../../src/game/edits/standard-deck';
import { USUAL_COMBINATIONS, addCombinations } from '../../src/game/edits/usual-combinations';
import { problemsOf } from '../game/build';
import { effect, fx, verb } from '../support/authored';
import { scenario } from '../support/scenario';

const RANKS = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };
const SUITS = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };
const cards = (text) =>
  text.split(' ').map((card) => `${RANKS[card[0]] ?? card.slice(0, -1)}_of_${SUITS[card.at(-1)]}`);

test('a run is melded, and is extended at either end but not past the king', () => {
  const game = scenario('rummy').set(
    { hand: cards('Jh Qh Kh 10h Ah 2c 2d'), deck: cards('9h 3c') },
    'discard',
  );
  game
    .play('draw')
    .play('meld')
    .pick(...cards('Kh Jh Qh'))
    .decline();
  expect(game.cards('melds')).toEqual(cards('Kh Qh Jh'));
  expect(game.offered('lay_off')).toEqual(cards('10h'));
  expect(game.play('lay_off', '10_of_hearts').offered('lay_off')).toEqual(cards('9h'));
});

test('the lowest score wins', () => {
  const game = scenario('rummy').set(
    { hand: cards('Kh'), 'hand:1': cards('2c 3d'), deck: cards('4s') },
    'discard',
  );
  game.play('draw').play('discard', 'king_of_hearts');
  expect(game.result).toMatchObject({ winners: [0], scores: { 0: -4, 1: -5 } });
});

test('an equal card is captured before a sum, and clearing the table is a sweep', () => {
  const pool = ['3_of_cups', '4_of_cups', '7_of_cups'];
  const game = scenario('scopa').set({ pool, hand: ['7_of_coins'], 'hand:1': ['7_of_swords', '2_of_cups'] });
  expect(game.play('play', '7_of_coins').cards('captures')).toEqual(['7_of_coins', '7_of_cups']);
  game.play('play', '7_of_swords').pick('3_of_cups');
  expect([game.cards('pool'), game.value('sweeps:1')]).toEqual([[], 1]);
});

test('only a higher pair beats a pair, and its player leads once the others have passed', () => {
  const hands = { hand: cards('9c 9d 3c'), 'hand:1': cards('9h 9s Kc 2c 2d'), 'hand:2': cards('4c') };
  const game = scenario('president', { players: 3 }).set(hands);
  game
    .play('play')
    .pick(...cards('9c 9d'))
    .play('play');
  expect(game.offered()).toEqual(cards('2c 2d'));
  game
    .pick(...cards('2c 2d'))
    .play('pass')
    .play('pass');
  expect([game.state.currentPlayer, game.cards('pile')]).toEqual([1, []]);
});

test('the best hand of cribbage shows 29, and a fifteen in the play scores 2', () => {
  const game = scenario('cribbage').set(
    { starter: cards('5s'), hand: cards('5c'), 'hand:1': cards('10c') },
    'deck',
  );
  game
    .set({ used: cards('5d 5h Js') })
    .play('play', '5_of_clubs')
    .play('play', '10_of_clubs');
  // The dealer also has 1 for the last card, and 2 for the ten with the starter.
  expect(game.result.scores).toEqual({ 0: 29, 1: 5 });
});

test('insurance pays two to one against 21 in two cards, which ends the hand', () => {
  const game = scenario('blackjack');
  for (const design of cards('9s 9h Ad Kc'))
    game.edit({ edit: 'card', cardId: game.card('deck', design).id, to: { zone: 'deck' } });
  game.play('bet').pick('bet_10').play('insure');
  expect(game.result).toMatchObject({ reason: 'lost', scores: { 0: 15 } });
});

const withTable = (rest) => {
  const deck = addStandardDeck(
    { format_version: 1, zones: { hand: {} }, trackers: { points: {} } },
    USUAL_DECKS.full.plan,
  );
  return { ...addCombinations(deck, USUAL_COMBINATIONS.at(-1).entries), ...rest };
};

test('the five-card table ranks the best five of seven', () => {
  const value = fx('best_combination', { cards: { zones: 'hand' } });
  const draft = withTable({
    action_definitions: { show: verb('Show', effect('set_tracker', { tracker: 'points', value })) },
  });
  const strengths = [
    'Ac Kd 9h 7s 5c 3d 2h',
    '2c 2d Ah Ks 9c 7d 4h',
    '2c 2d Ah Ks 10c 7d 4h',
    '3c 3d 2c 2d 4c 4d 7h',
    '3c 3d 2c 2d 4c 4d 8h',
    '9c 9d 9h 2s 4c Jd Kh',
    'Ac 2d 3h 4s 5c Kd Kh',
    '2d 3h 4s 5c 6c 9d 9h',
    '10c Jd Qh Ks Ac 2d 3h',
    '2h 3h 4h 5h 7h 6c 8d',
    '2c 2d 2h Ac Ad Kc Kd',
    '3c 3d 3h 2c 2d 2h Kd',
    '2c 2d 2h 2s 3c 3d 3h',
    'Ah 2h 3h 4h 5h Ac Ad',
  ].map((hand) =>
    scenario(draft)
      .set({ hand: cards(hand) })
      .play('show')
      .value('points'),
  );
  expect([...new Set(strengths)].sort((a, b) => a - b)).toEqual(strengths);
});

test('the best melds are laid down, even where a set would take a card from two runs', () => {
  const draft = withTable({
    combinations: [{ id: 'set' }, { id: 'run', shape: 'run', suits: 'same' }],
    action_definitions: { lay: verb('Lay', effect('lay_down_melds', { to: 'melds', attribute: 'rank' })) },
  });
  draft.zones.melds = {};
  const game = scenario(draft)
    .set({ hand: cards('7c 7d 7h 8c 9c 8d 9d') })
    .play('lay');
  expect(game.cards('hand')).toEqual(cards('7h'));
  expect(game.zone('melds').cards.filter((card) => card.attachedTo === undefined)).toHaveLength(2);
});

test('two dice give each total as often as they should, and leave the shuffles alone', () => {
  const roll = effect('roll_dice', { count: 2, tracker: 'points' });
  const sevens = effect('if', {
    condition: fx('compare', { a: fx('result', { name: 'rolled' }), op: '==', b: 7 }),
    then: [effect('gain', { tracker: 'sevens' })],
  });
  const [rolling, plain] = [[effect('repeat', { times: 1200, effects: [roll, sevens] })], []].map((setup) =>
    scenario(
      withTable({
        trackers: { points: {}, sevens: {} },
        limits: { steps_per_action: 100_000 },
        setup: [...setup, effect('shuffle')],
        action_definitions: { wait: effect('end_turn') },
      }),
    ),
  );
  expect(Math.abs(rolling.value('sevens') - 200)).toBeLessThan(50);
  expect(rolling.cards('deck')).toEqual(plain.cards('deck'));
});

test('eight players each see their own hand alone', () => {
  const draft = withTable({
    players: { min: 8 },
    setup: [effect('deal', { count: 2 })],
    action_definitions: { wait: effect('end_turn') },
  });
  draft.zones.hand.visibility = 'owner';
  const game = scenario(draft);
  for (let turn = 0; turn < 7; turn++) game.play('wait');
  const seen = (viewer) => game.cards('hand:7', viewer).filter(Boolean).length;
  expect([game.state.currentPlayer, seen(7), seen(6), seen(0)]).toEqual([7, 2, 0, 0]);
});

test.each([
  [[{ id: 'a', shape: 'groups' }], 'combinations.0.sizes: Say how many'],
  [[{ id: 'a', shape: 'sum' }], 'combinations.0.total: Say what'],
  [[{ id: 'a', max: 2 }], 'at least 3 cards but at most 2'],
  [[{ id: 'a', shape: 'run', rank: 'suit' }], 'some cards have a word there'],
  [
    [{ id: 'a', wild: { condition: fx('is_combination', { cards: '$card' }) } }],
    'cannot be described by combinations',
  ],
  [[], 'the game has none'],
])('%j is an error that names its cause', (combinations, message) => {
  const draft = withTable({ combinations, action_definitions: { meld: effect('meld', { to: 'deck' }) } });
  expect(problemsOf(draft).filter((problem) => problem.startsWith('error'))).toEqual([
    expect.stringContaining(message),
  ]);
});
