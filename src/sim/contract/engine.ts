/** The fields that the contract asks of every state. */
export interface ContractState {
  currentPlayer: number;
  rngSeed: unknown;
  history: readonly unknown[];
}

export interface ContractResult {
  done: boolean;
  winners: readonly number[];
  reason: string;
  scores?: Readonly<Record<number, number>>;
}

/** A hand-written engine for players 0 and 1. Nothing here is trusted before `checkContract` passes. */
export interface ContractEngine {
  init(config?: unknown, seed?: number): ContractState;
  step(state: ContractState, action: unknown): { state: ContractState; done: boolean; info?: unknown };
  getLegalActions(state: ContractState): readonly unknown[];
  getObservation(state: ContractState, player: number): ContractState;
  getResult(state: ContractState): ContractResult;
  scoreState(state: ContractState, player: number): number;
  replayLog(state: ContractState): string;
  cloneState?(state: ContractState): ContractState;
  /** A full state that agrees with the observation. Without it, bots search the true state. */
  resample?(observation: ContractState, player: number, seed: number): ContractState;
}

export interface ContractCheck {
  id: string;
  ok: boolean;
  message: string;
}

/** An engine threw, or returned something unusable. `check` is the id of the invariant broken. */
export class EngineFault extends Error {
  readonly check: string;

  constructor(check: string, message: string) {
    super(message);
    this.check = check;
  }
}

/** Stops a game that its own engine would never end. */
export const MAX_ACTIONS = 5000;

/** Tried when a game that is not over has no legal action. */
export const PASS = Object.freeze({ type: 'pass' });

/** Engines get positive 31-bit seeds, which suit every simple generator. */
export const toEngineSeed = (seed: number): number => seed & 0x7fffffff || 1;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isMarkedIllegal = (stepped: { info?: unknown }): boolean =>
  isRecord(stepped.info) && stepped.info.illegal === true;

/** An action's verb is its `type`. A bare string is its own verb. */
export function typeOfAction(action: unknown): string {
  const type = isRecord(action) ? action.type : action;
  return typeof type === 'string' || (isRecord(action) && typeof type === 'number') ? String(type) : 'action';
}
