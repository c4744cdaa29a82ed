import { expect, test } from 'vitest';
import { verify } from '../../src/lab/verify/verify';
import { checkContract } from '../../src/sim/contract/check';
import { race } from '../lab/engines';

const withState = (change) => ({
  step(state, action) {
    const stepped = race.step(state, action);
    return { ...stepped, state: { ...stepped.state, ...change(state, action) } };
  },
});

const onIllegal = (answer) => ({
  step(state, action) {
    try {
      return race.step(state, action);
    } catch {
      return answer(state);
    }
  },
});

const marked = (state) => ({ state, done: false, info: { illegal: true } });

function sharingItsSeed() {
  let shared;
  return { init: (config, seed) => race.init(config, (shared = seed)), ...withState(() => ({ shared })) };
}

const BROKEN = [
  ['functions', { scoreState: undefined }],
  ['state_shape', { init: () => null }],
  ['state_shape', withState(() => ({ currentPlayer: 2 }))],
  ['rng_seed', withState(() => ({ rngSeed: undefined }))],
  ['history', withState(({ history }) => ({ history }))],
  ['json_serializable', withState(() => ({ seen: new Set() }))],
  ['json_serializable', withState(() => ({ big: 1n }))],
  ['no_mutation', withState((state) => ({ touched: state.points.push(0) }))],
  ['no_mutation', { scoreState: (state) => state.history.push({}) }],
  ['replay_determinism', withState(() => ({ noise: Math.random() }))],
  ['no_global_state', sharingItsSeed()],
  ['legal_actions', { getLegalActions: () => [] }],
  ['legal_actions', { getLegalActions: () => [{ type: 'cheat' }] }],
  [
    'illegal_action_policy',
    onIllegal((state) => (state.currentPlayer ? marked(state) : race.step(state, {}))),
  ],
  ['illegal_action_policy', onIllegal((state) => ({ state, done: false, info: {} }))],
  ['result', { getResult: (state) => ({ ...race.getResult(state), reason: undefined }) }],
  ['result', { getResult: () => ({ done: false, winners: [], reason: '' }) }],
  ['score_state', { scoreState: () => NaN }],
  ['observation', { getObservation: ({ points }) => ({ points }) }],
  ['replay_log', { replayLog: () => undefined }],
  ['clone_state', { cloneState: (state) => ({ ...state, points: [] }) }],
  ['resample', { resample: (seen, _player, rngSeed) => ({ ...seen, rngSeed, points: [9, 9] }) }],
  [
    'termination',
    {
      step: (state) => ({ state: { ...state, history: [...state.history, 0] }, done: false, info: {} }),
      getLegalActions: () => [{ type: 'wait' }],
      getResult: () => ({ done: false, winners: [], reason: '' }),
    },
  ],
];

test.each(BROKEN)('a broken engine is named by its invariant: %s', async (id, parts) => {
  const report = await verify({ engine: { ...race, ...parts } }, { games: 10 });
  expect(report.contract.filter(({ ok }) => !ok).map((check) => check.id)).toContain(id);
  expect(report.metrics).toEqual({});
});

test.each([
  ['throws', {}],
  ['marks illegal actions', onIllegal(marked)],
  ['passes on them', onIllegal((state) => race.step(state, { type: 'idle' }))],
  [
    'resamples',
    { resample: (seen, _player, rngSeed) => ({ ...seen, rngSeed }), cloneState: (state) => ({ ...state }) },
  ],
])('a sound engine that %s passes', (_, parts) => {
  const checks = checkContract({ ...race, ...parts }, undefined, 1);
  expect(checks.length).toBeGreaterThan(10);
  expect(checks.filter(({ ok }) => !ok)).toEqual([]);
});

test('a fault that only a long run meets is reported, and not thrown', async () => {
  const init = (config, seed) =>
    seed % 97 === 0 ? race.init(config, seed).missing.field : race.init(config, seed);
  expect(checkContract({ ...race, init }, undefined, 1).every(({ ok }) => ok)).toBe(true);
  const report = await verify({ engine: { ...race, init } }, { games: 200 });
  expect(report.contract).toEqual([
    { id: 'state_shape', ok: false, message: expect.stringContaining('init threw') },
  ]);
  expect(report.metrics).toEqual({});
});
