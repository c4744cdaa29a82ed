import { describe, expect, test } from 'vitest';
import { problemsOf } from '../game/build';
import { effect, fx } from '../support/authored';
import { scenario } from '../support/scenario';

const gain = (amount, owner) => effect('gain', { tracker: 'points', amount, owner });
const points = fx('tracker_value', { tracker: 'points' });
const turn = (...effects) => effect('custom', { effects: [...effects, effect('end_turn')] });

/** Four players, with the verbs `wait` and `score` beside those given. */
const table = (verbs, rest = {}) => ({
  format_version: 1,
  players: { min: 4 },
  zones: { hand: { visibility: 'owner' } },
  trackers: { points: {}, bid: {}, chips: { start: 10 }, stake: {}, pot: { scope: 'shared' } },
  action_definitions: { wait: turn(), score: turn(gain(1)), ...verbs },
  endings: [{ id: 'far', when: fx('compare', { a: points, op: '>=', b: 99 }) }],
  scoring: { score: points },
  ...rest,
});

/** Who moves after each of the verbs or picks; "." once the game is over. */
function movers(game, moves) {
  return moves
    .split(' ')
    .map((move) => {
      if (game.state.pending) game.pick(/^\d/.test(move) ? Number(move) : move);
      else game.play(move);
      return game.result.done ? '.' : game.state.currentPlayer;
    })
    .join('');
}

describe('the order of play', () => {
  const draft = table({
    reverse: turn(effect('reverse_order')),
    skip: turn(effect('skip_turn')),
    skip_all: turn(effect('skip_turn', { player: 'all' })),
    again: turn(effect('next_player')),
    round: turn(effect('end_round')),
    pass: effect('pass_out', { then: [gain(5)] }),
    rest: effect('pass_out', { until: 'nobody' }),
  });

  test.each([
    ['wait reverse wait wait reverse', '10323'],
    ['skip wait wait wait', '2301'],
    ['reverse skip wait', '310'],
    ['skip_all wait', '12'],
    ['reverse again round wait', '3323'],
    ['pass wait pass pass wait', '12312'],
    ['rest rest rest wait rest wait', '123330'],
  ])('%s', (moves, expected) => expect(movers(scenario(draft), moves)).toBe(expected));

  test('the last player in is rewarded, and a reversal is shown', () => {
    const game = scenario(draft);
    movers(game, 'pass wait pass pass');
    expect(game.state).toMatchObject({ round: 2, trackers: { points: [0, 5, 0, 0] } });
    expect(game.play('reverse').state.reversed).toBe(true);
  });

  test.each([
    [2, [1, 0, 0, 7]],
    [-1, [8, 0, 0, 0]],
    [-7, [1, 0, 7, 0]],
  ])('the player %i seats from seat 1', (seats, expected) => {
    const gift = turn(effect('seats_away', { seats, effects: [gain(7, '$target')] }));
    expect(scenario(table({ gift })).play('score').play('gift').state.trackers.points).toEqual(expected);
  });
});

describe('last turns', () => {
  const when = fx('compare', { a: points, op: '>=', b: 1 });
  const verbs = {
    knock: turn(effect('end_game', { ending: 'goal' })),
    undo: turn(gain(-1, 'all')),
    skip: turn(effect('skip_turn')),
  };
  const ending = (last_turns, rest) => table(verbs, { endings: [{ id: 'goal', when, last_turns }], ...rest });

  test.each([
    ['equal', 'wait score wait wait', '123.'],
    ['equal', 'wait wait wait score', '123.'],
    ['equal', 'score undo wait wait', '123.'],
    ['equal', 'score wait skip', '12.'],
    ['others', 'wait knock wait knock wait', '1230.'],
    ['everyone', 'wait score wait wait wait wait', '12301.'],
  ])('%s: %s', (rule, moves, expected) => expect(movers(scenario(ending(rule)), moves)).toBe(expected));

  test('equal turns count from whoever began', () => {
    const draft = ending('equal', { setup: [effect('next_player', { player: 'right' })] });
    expect(movers(scenario(draft), 'score wait wait wait')).toBe('012.');
  });
});

test('pushing your luck loses the cards turned up when a name comes twice', () => {
  const zones = { deck: { scope: 'shared', visibility: 'nobody' }, play: {}, discard: {} };
  const cards = { a: { zone: 'deck', copies: 2 }, b: { zone: 'deck' } };
  const game = scenario(table({ push: effect('push_luck', { then: [gain(1)] }) }, { zones, cards }));
  expect(movers(game.set({ deck: ['a', 'b', 'a'] }), 'push push push')).toBe('001');
  expect([game.value('points'), game.cards('discard').length]).toEqual([2, 3]);
});

describe('an auction', () => {
  const auction = (params) => {
    const then = [gain(fx('result', { name: 'price' }))];
    return scenario(table({}, { setup: [effect('auction', { max: 5, then, else: [gain(-1)], ...params })] }));
  };

  test.each([
    [{}, 'pass bid 1 bid 2 pass bid 3 pass', '112231120', [0, 3, 0, 0]],
    [{ passing: 'open' }, 'pass bid 1 pass pass bid 2 pass pass pass', '1123001230', [2, 0, 0, 0]],
    [{ passing: 'once' }, 'bid 1 bid 2 pass pass', '011230', [0, 2, 0, 0]],
    [{ first: 'right' }, 'bid 5', '30', [0, 0, 0, 5]],
    [{}, 'pass pass pass pass', '1230', [-1, 0, 0, 0]],
  ])('%j: %s', (params, moves, order, expected) => {
    const game = auction(params);
    expect(movers(game, moves)).toBe(order);
    expect(game.state).toMatchObject({ pending: null, trackers: { points: expected } });
  });

  test('keeps bids within the least raise and the bidder’s means, and only the winner pays', () => {
    const game = auction({ max: 50, step: 3, currency: 'chips' }).pick('bid', 5, 'bid');
    expect(game.offered()).toEqual([8, 9, 10]);
    expect(game.pick(9).state.trackers).toMatchObject({ chips: [10, 1, 10, 10], bid: [0, 9, 0, 0] });
  });
});

describe('a betting round', () => {
  const seat = fx('player_fact', { fact: 'seat' });
  const betting = (params, before = [], value = seat) =>
    scenario(
      table({}, { setup: [...before, effect('betting_round', params), effect('showdown', { value })] }),
    );

  test('goes on until the stakes are level, and the best player still in takes the pot', () => {
    const game = betting({ min: 2, cap: 4 });
    expect(game.offered()).toEqual(['check', 'bet']);
    expect(movers(game, 'check bet raise')).toBe('123');
    expect(game.offered()).toEqual(['call', 'fold']);
    game.pick('fold', 'call', 'fold');
    expect(game.state.trackers).toMatchObject({ chips: [6, 8, 16, 10], pot: 0, stake: [0, 0, 0, 0] });
  });

  test('ends when one player is left, and a blind must be matched', () => {
    const game = betting({}, [effect('post_stake', { amount: 2, players: 'right' })]).pick(
      'fold',
      'fold',
      'fold',
    );
    expect(game.state).toMatchObject({ pending: null, trackers: { chips: [10, 10, 10, 10] } });
  });

  test('allows no bet that a player cannot match, and splits a pot between equals', () => {
    const poor = effect('set_tracker', { tracker: 'chips', value: 3, owner: 'left' });
    const game = betting({ max: 9 }, [poor], 0).pick('bet');
    expect(game.offered()).toEqual([1, 2, 3]);
    game.pick(3, 'call', 'call', 'fold');
    expect(game.state.trackers.chips).toEqual([10, 3, 10, 10]);
  });
});

test.each([
  ['by itself', [effect('reopen')]],
  [
    'in an effect that waits for an event',
    [
      effect('go_round', {
        effects: [effect('whenever', { on: { event: 'turn_end' }, effects: [effect('reopen')] })],
      }),
    ],
  ],
])('another go cannot be given %s', (_, setup) => {
  expect(problemsOf(table({}, { setup }))).toEqual([expect.stringContaining('This belongs inside')]);
});
