import { describe, expect, test } from 'vitest';
import { add, raw, tiny, value, verb } from './tiny';

describe('caps and faults end a game as unfinished, and name the cause', () => {
  const outcome = (game) => [game.result.unfinished, game.result.winners, game.result.reason];

  test('a card that triggers itself for ever', () => {
    const echo = {
      kind: 'triggered',
      on: { event: 'adjust', tracker: 'trail' },
      effects: raw(add('trail', 1)),
    };
    const game = tiny([add('trail', 1)], { cards: { a: { abilities: [echo] } } }).set({ play: ['a'] });
    expect(outcome(game.play('go'))).toEqual([true, [], 'step_limit:a']);
    expect(game.result.detail).toContain('cards.a.abilities');
  });

  test('a loop that never stops', () => {
    const game = tiny([{ do: 'repeat', until: { '<': [value('coins'), 0] }, steps: [add('trail', 0)] }]);
    expect(outcome(game.play('go'))).toEqual([true, [], 'step_limit:go']);
  });

  test('a turn, and a game, that go on too long', () => {
    const limits = { actions_per_turn: 2, turns: 2 };
    expect(tiny([], { limits }).play('go').play('go').play('go').result.reason).toBe('action_limit:go');
    expect(outcome(tiny([], { limits }).play('done').play('done'))).toEqual([true, [], 'turn_limit']);
  });

  test('a value that is not finite, or too large', () => {
    const infinite = tiny([add('coins', { '/': [1, value('trail')] })]).play('go');
    expect([infinite.result.reason, infinite.result.detail]).toEqual([
      'bad_value',
      expect.stringContaining('action_definitions.go'),
    ]);
    const huge = tiny([add('trail', 2e9)])
      .play('go')
      .play('go');
    expect([huge.result.reason, huge.result.detail]).toEqual([
      'overflow',
      expect.stringContaining('trackers.trail'),
    ]);
  });

  test('a price that is not finite', () => {
    const price = [{ tracker: 'coins', amount: { '/': [1, value('trail')] } }];
    const buy = verb([], { kind: 'affordable_card_in_zone', zone: 'market', price });
    const game = tiny([{ do: 'create', design: 'a', to: 'market' }], { verbs: { buy } }).play('go');
    expect(game.result.detail).toContain('action_definitions.buy');
  });
});

test('a player with no legal action passes', () => {
  const onlyLater = { requires: { expr: { '>': [{ var: 'turn' }, 3] } } };
  const game = tiny([], {
    verbs: { go: verb([], { kind: 'none' }, onlyLater), done: verb([], { kind: 'none' }, onlyLater) },
  });
  expect([game.state.turn, game.state.currentPlayer]).toEqual([4, 1]);
});

test('an illegal action throws, as does any after the end', () => {
  const game = tiny([add('coins', 100)]);
  expect(() => game.engine.step(game.state, { type: 'play', card: 'a' })).toThrow('not a legal action');
  expect(game.play('go').result).toMatchObject({ done: true, winners: [0], reason: 'rich' });
  expect(() => game.engine.step(game.state, { type: 'go' })).toThrow('over');
});

test('teams add their scores, and tie-breaks settle a level score', () => {
  const endings = [{ id: 'time', timing: 'turn_end', result: 'highest_score', when: true }];
  const scoring = {
    score: { expr: value('coins') },
    tie_breaks: [{ expr: { count_cards: { zones: ['hand'] } } }],
  };
  const winners = (position) =>
    tiny([], { players: { min: 4, max: 4, default: 4, sides: 'teams' }, endings, scoring })
      .set(position)
      .play('done').result.winners;
  expect(winners({ coins: 3, 'coins:1': 2, 'coins:3': 2 })).toEqual([1, 3]);
  expect(winners({ coins: 1, 'coins:1': 1, 'hand:2': ['a'] })).toEqual([0, 2]);
  expect(winners({})).toEqual([0, 1, 2, 3]);
});

test('conceding is accepted, and never listed', () => {
  const game = tiny([], { verbs: { quit: verb([{ do: 'flow', action: 'concede' }]) } });
  expect(game.offered('quit')).toEqual([]);
  expect(game.play('quit').result).toMatchObject({ winners: [1], reason: 'conceded' });
});
