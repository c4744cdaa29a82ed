import { describe, expect, test } from 'vitest';
import { createBot } from '../../src/bots/registry';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { definitionFrom } from '../support/games';
import { add, raw, tiny, tinyDraft, value, verb } from './tiny';

function outcomeOf(draft, bot = 'baseline') {
  const arena = createKernelArena(definitionFrom(draft));
  const table = new GameLoop(arena);
  table.start(1);
  table.finish([createBot(arena, bot), createBot(arena, bot)]);
  return table.position.outcome();
}

const nest = (depth, wrap, core) => (depth === 0 ? core : wrap(nest(depth - 1, wrap, core)));
const overBox = (each) => ({ total_cards: { zones: ['box'], op: 'sum', value: each } });
const inBox = { in_zone: { zones: ['box'] } };
/** Each level reads its own card, so the 24 cards of the box are gone through 24 to the 8th times. */
const endless = nest(8, (inner) => overBox({ if: [inBox, inner, 0] }), 1);
const limits = { steps_per_action: 100 };

test('nested filters that ignore their cards are read once each', () => {
  const amount = nest(8, (inner) => ({ count_cards: { zones: ['box'], where: { '>=': [inner, 1] } } }), 1);
  expect(tiny([add('coins', amount)], { limits }).play('go').state.trackers.coins[0]).toBe(24);
});

describe('a formula that would take for ever stops the game at its field', () => {
  const long = [value('coins'), ...Array(600).fill(0)];
  const sums = { '+': Array(100).fill({ var: 'current' }) };
  test.each([
    ['totals', endless],
    [
      'filters',
      nest(8, (inner) => ({ count_cards: { zones: ['box'], where: { if: [inBox, inner, 0] } } }), 1),
    ],
    ['groups', nest(14, (inner) => ({ over_groups: { zones: ['box'], value: inner } }), value('coins'))],
    ['players', nest(24, (inner) => ({ over_players: { players: 'all', op: 'sum', value: inner } }), 1)],
    ['ranks', nest(24, (inner) => ({ rank: { value: inner } }), 1)],
    ['lists', { reduce: [long, sums, 0] }],
  ])('over %s', (_, amount) => {
    expect(tiny([add('coins', amount)], { limits }).play('go').result).toMatchObject({
      reason: 'step_limit:go',
      detail: expect.stringMatching(/^action_definitions\.go: a formula here takes more work/),
    });
  });

  test.each([
    ['endings.0.when', { endings: [{ id: 'e', when: { expr: { '<': [endless, 0] } } }] }],
    ['bots.score_state', { bots: { score_state: { expr: endless } } }],
    ['bots.progress', { bots: { progress: { expr: endless } } }],
    ['scoring.score', { scoring: { score: { expr: endless } } }],
  ])('in %s', (field, parts) => {
    const { unfinished, detail } = outcomeOf(tinyDraft([add('coins', 1)], { limits, ...parts }));
    expect([unfinished, detail.split(':')[0]]).toEqual([true, field]);
  });

  test('when a bot only tries it', () => {
    const draft = tinyDraft([add('coins', 50)], { limits, verbs: { slow: verb([add('trail', endless)]) } });
    expect(outcomeOf(draft).reason).toBe('step_limit:slow');
  });

  test('unless the limit allows it', () => {
    const steps = [
      add(
        'trail',
        nest(3, (inner) => overBox({ if: [inBox, inner, 0] }), 1),
      ),
    ];
    expect(tiny(steps, { limits }).play('go').result.reason).toBe('step_limit:go');
    expect(tiny(steps).play('go').value('trail')).toBe(24 ** 3);
  });
});

test('nested totals that ignore their cards are read once each', () => {
  const game = tiny([add('trail', nest(6, overBox, 1))], { limits });
  expect(game.play('go').value('trail')).toBe(24 ** 6);
});

describe.each(['/', '%', 'floor_div'])('%s by zero is a bad value', (operator) => {
  const quotient = { [operator]: [value('coins'), value('trail')] };
  const expr = { '>=': [quotient, 20] };
  const trigger = { on: { event: 'turn_start' }, if: { expr }, effects: raw(add('coins', 1)) };
  test.each([
    ['endings.1.when', { endings: [{ id: 'a' }, { id: 'b', result: 'player_wins', when: { expr } }] }],
    ['endings.0.when', { endings: [{ id: 'a', result: 'player_wins', timing: 'turn_end', when: { expr } }] }],
    ['triggers.t.if', { triggers: { t: trigger } }],
    ['action_definitions.v', { verbs: { v: verb([add('coins', { min: [1, quotient] })]) } }],
    ['action_definitions.v.requires', { verbs: { v: verb([], undefined, { requires: { expr } }) } }],
    ['bots.score_state', { bots: { score_state: { expr: { min: [1, quotient] } } } }],
  ])('at %s', (field, parts) => {
    const bot = field === 'action_definitions.v' ? 'random' : 'baseline';
    expect(outcomeOf(tinyDraft([], parts), bot)).toMatchObject({
      reason: 'bad_value',
      detail: `${field}: a formula divided by zero.`,
    });
  });
});

test('a division behind a guard is never read', () => {
  const share = {
    if: [value('trail'), { '/': [6, value('trail')] }, value('coins'), { '/': [1, { '-': [2, 2] }] }, 3],
  };
  expect(
    tiny([add('coins', share)])
      .play('go')
      .value('coins'),
  ).toBe(3);
});

test('a score that has a value only by the end of the game stops no bot', () => {
  const draft = tinyDraft([], {
    triggers: { t: { on: { event: 'turn_end' }, effects: raw(add('trail', 1)) } },
    scoring: { score: { expr: { '/': [12, value('trail')] } } },
    endings: [{ id: 'late', when: { expr: { '>=': [value('trail'), 4] } } }],
  });
  expect(outcomeOf(draft)).toMatchObject({ reason: 'late', scores: [3, 3] });
});

describe('a turn that never ends names what it repeats', () => {
  const parts = { limits: { actions_per_turn: 12 }, verbs: { other: verb([]) } };
  const reasonAfter = (...verbs) => verbs.reduce((game, id) => game.play(id), tiny([], parts)).result.reason;

  test('and not the action that breaks the limit', () => {
    expect(reasonAfter(...Array(12).fill('go'), 'done')).toBe('action_limit:go');
    expect(reasonAfter(...Array(11).fill('go'), 'other', 'done')).toBe('action_limit:go');
    expect(reasonAfter(...Array(7).fill('other'), ...Array(6).fill('go'))).toBe('action_limit:go');
  });

  test('when it is a choice', () => {
    const ask = { do: 'repeat', count: 99, steps: [{ do: 'choose', what: 'number', min: 1, max: 2 }] };
    const game = tiny([], { ...parts, cards: { a: { abilities: [{ effects: raw(ask) }] } } });
    game.set({ hand: ['a'] }).play('play', 'a');
    expect(game.pick(...Array(12).fill(1)).result.reason).toBe('action_limit:a');
  });
});
