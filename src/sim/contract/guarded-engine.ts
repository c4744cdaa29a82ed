import { messageOf } from '../errors';
import {
  EngineFault,
  isMarkedIllegal,
  isRecord,
  PASS,
  type ContractEngine,
  type ContractResult,
  type ContractState,
} from './engine';

const SHOWN_CHARACTERS = 120;

/** Any value, short enough for a message. */
export function show(value: unknown): string {
  let text: string;
  try {
    text =
      (typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : null) ??
      String(value);
  } catch {
    text = 'a value that is not JSON';
  }
  return text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text;
}

export function attempt<Result>(check: string, name: string, call: () => Result): Result {
  try {
    return call();
  } catch (error) {
    throw error instanceof EngineFault ? error : new EngineFault(check, `${name} threw: ${messageOf(error)}`);
  }
}

const isPlayer = (value: unknown): boolean => value === 0 || value === 1;

function asState(value: unknown, name: string, check = 'state_shape'): ContractState {
  if (!isRecord(value)) throw new EngineFault(check, `${name} gave ${show(value)} instead of a state.`);
  return value as unknown as ContractState;
}

/** A copy of `value` with the same shape and other numbers, whatever an engine keeps as its seed. */
function reseed(value: unknown, seed: () => number): unknown {
  if (typeof value === 'string') return String(seed());
  if (Array.isArray(value)) return value.map((item) => reseed(item, seed));
  if (!isRecord(value)) return seed();
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, reseed(item, seed)]));
}

/** Calls an untrusted engine. Whatever it throws or gets wrong becomes an `EngineFault`. */
export class GuardedEngine {
  constructor(
    readonly engine: ContractEngine,
    private readonly config: unknown,
  ) {}

  init(seed: number): ContractState {
    const state = attempt('state_shape', 'init', () => this.engine.init(structuredClone(this.config), seed));
    return asState(state, 'init');
  }

  decider(state: ContractState): number {
    if (isPlayer(state.currentPlayer)) return state.currentPlayer;
    throw new EngineFault('state_shape', `currentPlayer is ${show(state.currentPlayer)}; it must be 0 or 1.`);
  }

  legalActions(state: ContractState): readonly unknown[] {
    const actions: unknown = attempt('legal_actions', 'getLegalActions', () =>
      this.engine.getLegalActions(state),
    );
    if (Array.isArray(actions)) return actions;
    throw new EngineFault('legal_actions', `getLegalActions gave ${show(actions)} instead of a list.`);
  }

  step(state: ContractState, action: unknown): { state: ContractState; done: boolean } {
    const refuse = (how: string): EngineFault =>
      new EngineFault(
        'legal_actions',
        action === PASS
          ? `A game that is not over has no legal action, and step refused ${show(PASS)}: ${how}`
          : `step refused the legal action ${show(action)}: ${how}`,
      );
    let stepped: ReturnType<ContractEngine['step']>;
    try {
      stepped = this.engine.step(state, action);
    } catch (error) {
      throw refuse(messageOf(error));
    }
    if (!isRecord(stepped) || !isRecord(stepped.state)) {
      throw new EngineFault('state_shape', `step gave ${show(stepped)} instead of { state, done, info }.`);
    }
    if (isMarkedIllegal(stepped) && (action !== PASS || stepped.state === state)) {
      throw refuse('it was marked illegal.');
    }
    return stepped;
  }

  result(state: ContractState): ContractResult {
    const result = attempt('result', 'getResult', () => this.engine.getResult(state));
    if (!isRecord(result) || typeof result.done !== 'boolean') {
      throw new EngineFault('result', `getResult gave ${show(result)} instead of { done, winners, reason }.`);
    }
    if (!result.done) return result;
    if (!Array.isArray(result.winners) || !result.winners.every(isPlayer)) {
      throw new EngineFault(
        'result',
        `The winners are ${show(result.winners)}; they must be a list of 0 and 1.`,
      );
    }
    if (typeof result.reason !== 'string' || result.reason === '') {
      throw new EngineFault('result', 'A finished game has no reason.');
    }
    return result;
  }

  score(state: ContractState, player: number): number {
    const score = attempt('score_state', 'scoreState', () => this.engine.scoreState(state, player));
    if (Number.isFinite(score)) return score;
    throw new EngineFault('score_state', `scoreState gave ${show(score)} instead of a finite number.`);
  }

  observe(state: ContractState, player: number): ContractState {
    const seen = attempt('observation', 'getObservation', () => this.engine.getObservation(state, player));
    return asState(seen, 'getObservation', 'observation');
  }

  /** Without the engine's `resample`, only future chance can be dealt again. */
  imagine(state: ContractState, player: number, seed: () => number): ContractState {
    const { engine } = this;
    if (!engine.resample) return { ...state, rngSeed: reseed(state.rngSeed, seed) };
    const seen = this.observe(state, player);
    const dealt = attempt('resample', 'resample', () => engine.resample?.(seen, player, seed()));
    return asState(dealt, 'resample', 'resample');
  }
}
