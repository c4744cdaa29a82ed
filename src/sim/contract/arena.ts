import { mixSeed } from '../../engine/chance';
import type { Arena, Outcome, Position, VerbInfo } from '../arena';
import { attempt, GuardedEngine } from './guarded-engine';
import {
  EngineFault,
  MAX_ACTIONS,
  PASS,
  toEngineSeed,
  typeOfAction,
  type ContractEngine,
  type ContractResult,
  type ContractState,
} from './engine';

const CONCEDE = 'concede';

export const neverEnds = (seed: number): EngineFault =>
  new EngineFault('termination', `The game with seed ${seed} had not ended after ${MAX_ACTIONS} actions.`);

/** What a bot may pick from: alike actions once, no conceding unless forced, and a pass if there is nothing. */
export function listChoices(guarded: GuardedEngine, state: ContractState): readonly unknown[] {
  const legal = guarded.legalActions(state);
  if (legal.length < 2) return legal.length === 0 ? [PASS] : legal;
  const distinct = new Map<string, unknown>();
  attempt('json_serializable', 'Writing an action as JSON', () => {
    for (const action of legal)
      if (typeOfAction(action) !== CONCEDE) distinct.set(JSON.stringify(action), action);
  });
  return distinct.size > 0 ? [...distinct.values()] : [legal[0]];
}

/** States are never changed in place, so copies share them. An action is an index into `choices`. */
class ContractPosition implements Position {
  onTurnEnd: (() => void) | null = null;
  readonly #guarded: GuardedEngine;
  private readonly indexOfVerb: (id: string) => number;
  #state!: ContractState;
  #result!: ContractResult;
  private choices: readonly unknown[] | null = null;
  private seed = 0;
  private owner = 0;
  private turns = [0, 0];
  private actions = 0;

  constructor(guarded: GuardedEngine, indexOfVerb: (id: string) => number) {
    this.#guarded = guarded;
    this.indexOfVerb = indexOfVerb;
    // A bot holds the positions that it imagines, and must not put methods of its own on them.
    Object.seal(this);
  }

  start(seed: number): void {
    this.seed = toEngineSeed(seed);
    this.actions = 0;
    this.turns = [0, 0];
    this.enter(this.#guarded.init(this.seed));
    this.beginTurn();
  }

  isOver(): boolean {
    return this.#result.done;
  }

  decider(): number {
    return this.owner;
  }

  turnOwner(): number {
    return this.owner;
  }

  turn(): number {
    return this.turns[0] + this.turns[1];
  }

  turnsOf(player: number): number {
    return this.turns[player];
  }

  isChoosing(): boolean {
    return false;
  }

  listActions(out: number[]): number {
    const { length } = this.listed();
    for (let action = 0; action < length; action++) out[action] = action;
    return length;
  }

  apply(action: number): void {
    if (++this.actions > MAX_ACTIONS) throw neverEnds(this.seed);
    this.enter(this.#guarded.step(this.#state, this.listed()[action]).state);
    if (!this.#result.done && this.#guarded.decider(this.#state) === this.owner) return;
    this.onTurnEnd?.();
    this.beginTurn();
  }

  verbOf(action: number): number {
    const choice = this.listed()[action];
    return choice === PASS ? -1 : this.indexOfVerb(typeOfAction(choice));
  }

  describe(action: number): unknown {
    return JSON.parse(JSON.stringify(this.listed()[action]) ?? 'null');
  }

  copyFrom(other: this): void {
    this.#state = other.#state;
    this.#result = other.#result;
    this.choices = other.#result.done ? null : other.listed();
    this.seed = other.seed;
    this.owner = other.owner;
    this.turns[0] = other.turns[0];
    this.turns[1] = other.turns[1];
    this.actions = other.actions;
  }

  /** The list of choices is kept, so an action means the same here as in the true position. */
  resample(viewer: number, seed: number): void {
    let drawn = 0;
    this.#state = this.#guarded.imagine(this.#state, viewer, () => toEngineSeed(mixSeed(seed, drawn++)));
  }

  imagineIn(into: Position, viewer: number, seed: number): void {
    if (!(#state in into)) throw new TypeError('A seat imagines only into a position of its arena.');
    into.copyFrom(this);
    into.resample(viewer, seed);
  }

  progress(): number {
    return 0;
  }

  score(player: number): number {
    return this.#guarded.score(this.#state, player);
  }

  estimate(player: number): number {
    return this.score(player);
  }

  payoff(player: number): number {
    const { winners } = this.#result;
    return winners.includes(player) === winners.includes(1 - player) ? 0.5 : Number(winners.includes(player));
  }

  outcome(): Outcome {
    const { winners, reason, scores } = this.#result;
    return {
      winners: [0, 1].filter((player) => winners.includes(player)),
      reason,
      unfinished: false,
      scores: [0, 1].map((player) =>
        scores && Number.isFinite(scores[player]) ? scores[player] : this.score(player),
      ),
    };
  }

  private listed(): readonly unknown[] {
    return (this.choices ??= listChoices(this.#guarded, this.#state));
  }

  private enter(state: ContractState): void {
    this.#state = state;
    this.#result = this.#guarded.result(state);
    this.choices = null;
  }

  private beginTurn(): void {
    if (this.#result.done) return;
    this.owner = this.#guarded.decider(this.#state);
    this.turns[this.owner]++;
  }
}

/** An arena over a hand-written engine. `config` is handed to its `init`. */
export function createContractArena(engine: ContractEngine, config?: unknown): Arena {
  const guarded = new GuardedEngine(engine, config);
  const verbs: VerbInfo[] = [];
  const indices = new Map<string, number>();
  const indexOfVerb = (id: string): number => {
    const index = indices.get(id) ?? verbs.push({ id, label: id, category: null, core: true }) - 1;
    indices.set(id, index);
    return index;
  };
  return {
    players: 2,
    sides: [0, 1],
    verbs,
    gainFirst: false,
    createPosition: () => new ContractPosition(guarded, indexOfVerb),
  };
}
