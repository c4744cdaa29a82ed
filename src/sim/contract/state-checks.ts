import { attempt, show, type GuardedEngine } from './guarded-engine';
import { EngineFault, isRecord, type ContractState } from './engine';

/** Where and what the first value is that JSON would lose or change. */
function findNonJson(value: unknown, path: string): string | null {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return null;
  if (typeof value === 'number') return Number.isFinite(value) ? null : `${path} is ${value}`;
  if (!isRecord(value)) return `${path} is ${value === undefined ? 'undefined' : `a ${typeof value}`}`;
  const isList = Array.isArray(value);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!isList && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return `${path} is a ${value.constructor?.name ?? 'class instance'}`;
  }
  for (const [key, item] of Object.entries(value)) {
    const found = item === undefined && !isList ? null : findNonJson(item, `${path}.${key}`);
    if (found) return found;
  }
  return null;
}

export const toJson = (value: unknown): string =>
  attempt('json_serializable', 'JSON.stringify', () => JSON.stringify(value));

export function checkJson(value: unknown, name: string): string {
  const text = toJson(value);
  const found = findNonJson(value, name);
  if (found) throw new EngineFault('json_serializable', `${found}, which does not survive JSON.`);
  return text;
}

export function checkShape(state: ContractState): void {
  if (state.rngSeed === undefined) throw new EngineFault('rng_seed', 'The state has no rngSeed.');
  if (!Array.isArray(state.history)) throw new EngineFault('history', 'The state has no history list.');
}

function checkObservation(guarded: GuardedEngine, state: ContractState, player: number): string {
  const seen = guarded.observe(state, player);
  const missing = Object.entries(state).find(
    ([key, value]) => key !== 'rngSeed' && value !== undefined && !(key in seen),
  );
  if (missing) {
    throw new EngineFault(
      'observation',
      `An observation has no "${missing[0]}". Mask hidden fields; keep them.`,
    );
  }
  return toJson(seen);
}

function checkReplayLog({ engine }: GuardedEngine, state: ContractState): string {
  const log: unknown = attempt('replay_log', 'replayLog', () => engine.replayLog(state));
  if (typeof log === 'string') return log;
  throw new EngineFault('replay_log', `replayLog gave ${show(log)} instead of text.`);
}

/** Each function that only reads a state must leave it alone, and answer the same twice. */
export function checkQueries(guarded: GuardedEngine, state: ContractState, text: string): void {
  const queries: Record<string, () => unknown> = {
    getResult: () => guarded.result(state),
    getLegalActions: () => guarded.result(state).done || guarded.legalActions(state),
    scoreState: () => [guarded.score(state, 0), guarded.score(state, 1)],
    getObservation: () => [checkObservation(guarded, state, 0), checkObservation(guarded, state, 1)],
    replayLog: () => checkReplayLog(guarded, state),
  };
  for (const [name, query] of Object.entries(queries)) {
    const answer = toJson(query());
    if (toJson(state) !== text)
      throw new EngineFault('no_mutation', `${name} changed the state that it was given.`);
    if (toJson(query()) !== answer) {
      throw new EngineFault('replay_determinism', `${name} gave two answers for the same state.`);
    }
  }
  const { engine } = guarded;
  if (
    engine.cloneState &&
    toJson(attempt('clone_state', 'cloneState', () => engine.cloneState?.(state))) !== text
  ) {
    throw new EngineFault('clone_state', 'cloneState gave a state that differs from the original.');
  }
}

export function checkResample(guarded: GuardedEngine, state: ContractState, seed: number): void {
  const player = guarded.decider(state);
  const deal = (): ContractState => guarded.imagine(state, player, () => seed);
  const dealt = deal();
  const legalIn = (full: ContractState): string =>
    toJson([...new Set(guarded.legalActions(full).map(toJson))].sort());
  // An engine need not mask its seed, and resampling replaces it.
  const seenIn = (full: ContractState): string => toJson({ ...guarded.observe(full, player), rngSeed: null });
  const fault = (message: string): EngineFault => new EngineFault('resample', `resample ${message}.`);
  if (toJson(deal()) !== toJson(dealt)) throw fault('gave two states for the same observation and seed');
  if (seenIn(dealt) !== seenIn(state)) throw fault('gave a state that the player can tell from the true one');
  if (legalIn(dealt) !== legalIn(state)) throw fault("changed the player's legal actions");
}
