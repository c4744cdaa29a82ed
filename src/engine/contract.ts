import type { Definition } from '../game/definition';
import { isSameAction, legalActionsIn, type Action } from './actions';
import { toSeed } from './chance';
import { matchOf, record, spareMatch } from './contract/bridge';
import { maskHistory } from './contract/history';
import { snapshot } from './contract/snapshot';
import type { GameResult, GameState } from './contract/state';
import { formatLog } from './narrator';
import type { KernelMatch } from './play/kernel-match';
import { rulesOf } from './play/rules';
import type { Setup } from './setup';

export type { Action } from './actions';
export type { CardState, GameEvent, GameResult, GameState, PendingChoice, ZoneState } from './contract/state';

/** Pure functions over plain JSON. None changes a state that it is given. */
export interface Engine {
  init(config?: Setup, seed?: number): GameState;
  /** Throws an `IllegalActionError` for anything but a legal action or a concession. */
  step(state: GameState, action: Action): { state: GameState; done: boolean; info: { events: number } };
  getLegalActions(state: GameState): Action[];
  getObservation(state: GameState, player: number): GameState;
  getResult(state: GameState): GameResult;
  /** The worth of the player's own holdings, with no bonus for having won. */
  scoreState(state: GameState, player: number): number;
  replayLog(state: GameState): string;
  cloneState(state: GameState): GameState;
}

export class IllegalActionError extends Error {}

const definitions = new WeakMap<object, Definition>();

/** The game behind an engine that `createEngine` made; undefined for any other. */
export const definitionOf = (engine: object): Definition | undefined => definitions.get(engine);

const clone = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

/** The kernel's number for an action in JSON, or undefined if it is not legal here. */
export function findAction(match: KernelMatch, action: unknown): number | undefined {
  return [...legalActionsIn(match), ...match.listConcessions()].find((candidate) =>
    isSameAction(match.describe(candidate), action),
  );
}

function checkPlayer({ setup }: GameState, player: number): void {
  if (!Number.isInteger(player) || player < 0 || player >= setup.players) {
    throw new RangeError(`There is no player ${player}: this game has players 0 to ${setup.players - 1}.`);
  }
}

function observe(definition: Definition, state: GameState, player: number): GameState {
  checkPlayer(state, player);
  if (state.memory === null) return state;
  const match = matchOf(definition, state);
  const observation = snapshot(match, maskHistory(state.history, player), player);
  match.resample(player, 0);
  const progress = match.progress();
  const estimates = match.table.program.sides.map((_, seat) => match.score(seat, progress) + 0);
  return { ...observation, result: clone(state.result), estimates };
}

export function createEngine(definition: Definition): Engine {
  const engine: Engine = {
    init(config, seed = 0) {
      const match = spareMatch(rulesOf(definition, config ?? undefined));
      return record(match, [], () => match.start(toSeed(seed)));
    },
    step(state, action) {
      if (state.result.done) throw new IllegalActionError('The game is over, so no action is legal.');
      const match = matchOf(definition, state);
      const found = findAction(match, action);
      if (found === undefined)
        throw new IllegalActionError(`${JSON.stringify(action)} is not a legal action here.`);
      const next = record(match, state.history, (writer) => {
        writer.acting(match, found);
        match.apply(found);
      });
      return {
        state: next,
        done: next.result.done,
        info: { events: next.history.length - state.history.length },
      };
    },
    getLegalActions: (state) => state.legalActions.map((action) => ({ ...action })),
    getObservation: (state, player) => observe(definition, state, player),
    getResult: (state) => clone(state.result),
    scoreState(state, player) {
      checkPlayer(state, player);
      if (state.estimates !== null) return state.estimates[player];
      const match = matchOf(definition, state);
      const score = match.score(player, match.progress()) + 0;
      if (match.table.budget.fault !== null) throw match.table.budget.fault;
      return score;
    },
    replayLog: (state) => formatLog(definition, state.history),
    cloneState: clone,
  };
  definitions.set(engine, definition);
  return engine;
}
