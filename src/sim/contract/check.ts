import { Random } from '../../engine/chance';
import { seedOfGame } from '../batch';
import { listChoices, neverEnds } from './arena';
import { GuardedEngine, show } from './guarded-engine';
import {
  EngineFault,
  MAX_ACTIONS,
  toEngineSeed,
  type ContractCheck,
  type ContractEngine,
  type ContractState,
} from './engine';
import { createPolicyCheck } from './illegal-actions';
import { checkJson, checkQueries, checkResample, checkShape, toJson } from './state-checks';

const FUNCTIONS = [
  'init',
  'step',
  'getLegalActions',
  'getObservation',
  'getResult',
  'scoreState',
  'replayLog',
];

/** Each invariant, with what is said when it holds. */
const INVARIANTS: Record<string, string> = {
  functions: 'Every function of the contract is there.',
  state_shape: 'init and step give states, and currentPlayer is 0 or 1.',
  rng_seed: 'States have an rngSeed.',
  history: 'step appends to the history.',
  json_serializable: 'States and actions survive JSON.',
  no_mutation: 'No function changes the state that it is given.',
  replay_determinism: 'The same seed and actions give the same states, byte for byte.',
  no_global_state: 'A game is not affected by other games.',
  legal_actions: 'step accepts every legal action, and a game that is not over can go on.',
  illegal_action_policy: 'Illegal actions are all treated one way.',
  result: 'getResult agrees with step, and gives winners and a reason.',
  score_state: 'scoreState gives finite numbers.',
  observation: 'An observation has the fields of a state.',
  replay_log: 'replayLog gives text.',
  termination: 'Games end.',
  clone_state: 'cloneState gives an equal state.',
  resample: "resample keeps the player's observation and legal actions.",
};

export interface CheckEffort {
  games: number;
  /** Steps of each game that get every check. These write whole states as JSON, which is slow. */
  closeSteps: number;
  /** Whether each game is then played to its end. */
  toTheEnd: boolean;
}

const THOROUGH: CheckEffort = { games: 12, closeSteps: 80, toTheEnd: true };

interface Playthrough {
  seed: number;
  actions: unknown[];
  /** As JSON: the first state, and the one after each action. */
  states: string[];
}

function checkStep(
  guarded: GuardedEngine,
  state: ContractState,
  text: string,
  action: unknown,
): ContractState {
  const events = state.history.length;
  const next = guarded.step(state, action);
  if (toJson(state) !== text) {
    throw new EngineFault('no_mutation', `step changed its input state, given ${show(action)}.`);
  }
  checkShape(next.state);
  const nextText = checkJson(next.state, 'state');
  if (toJson(guarded.step(state, action).state) !== nextText) {
    throw new EngineFault(
      'replay_determinism',
      `step gave two different states for ${show(action)}: it reads chance, a clock or global state.`,
    );
  }
  if (
    toJson(guarded.step(JSON.parse(text) as ContractState, JSON.parse(toJson(action))).state) !== nextText
  ) {
    throw new EngineFault(
      'json_serializable',
      `After a trip through JSON, ${show(action)} has another result.`,
    );
  }
  if (next.state.history.length <= events) {
    throw new EngineFault('history', `step added nothing to the history for ${show(action)}.`);
  }
  if (Boolean(next.done) !== guarded.result(next.state).done) {
    throw new EngineFault('result', `step says done is ${show(next.done)}, and getResult disagrees.`);
  }
  return next.state;
}

class Inspection {
  readonly faults = new Map<string, string>();
  private readonly checkPolicy: ReturnType<typeof createPolicyCheck>;

  constructor(
    private readonly guarded: GuardedEngine,
    private readonly effort: CheckEffort,
  ) {
    this.checkPolicy = createPolicyCheck(guarded);
  }

  /** Notes the first fault of each invariant. */
  guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof EngineFault)) throw error;
      if (!this.faults.has(error.check)) this.faults.set(error.check, error.message);
    }
  }

  play(seed: number): Playthrough {
    const { guarded, effort } = this;
    const random = new Random(seed);
    let state = guarded.init(seed);
    checkShape(state);
    let text = checkJson(state, 'state');
    if (toJson(guarded.init(seed)) !== text) {
      throw new EngineFault('replay_determinism', `init gave two different states for the seed ${seed}.`);
    }
    const played: Playthrough = { seed, actions: [], states: [text] };
    for (let steps = 0; !guarded.result(state).done; steps++) {
      const isClose = steps < effort.closeSteps;
      if (!isClose && !effort.toTheEnd) break;
      if (steps === MAX_ACTIONS) throw neverEnds(seed);
      guarded.decider(state);
      if (isClose) this.inspect(text, random);
      const choices = listChoices(guarded, state);
      const action = choices[random.below(choices.length)];
      state = isClose ? checkStep(guarded, state, text, action) : guarded.step(state, action).state;
      if (!isClose) continue;
      text = toJson(state);
      played.actions.push(action);
      played.states.push(text);
    }
    checkQueries(guarded, state, checkJson(state, 'state'));
    return played;
  }

  /** Replays the games alone, and then step by step together, which shows what they share. */
  replay(games: Playthrough[]): void {
    const differs = (together: Playthrough[]): boolean => {
      const states = together.map(({ seed }) => this.guarded.init(seed));
      const longest = Math.max(...together.map(({ actions }) => actions.length));
      for (let step = 0; step <= longest; step++) {
        for (const [at, game] of together.entries()) {
          if (step < game.states.length && toJson(states[at]) !== game.states[step]) return true;
          if (step < game.actions.length)
            states[at] = this.guarded.step(states[at], game.actions[step]).state;
        }
      }
      return false;
    };
    const changed = games.find((game) => differs([game]));
    if (changed) {
      throw new EngineFault(
        'replay_determinism',
        `The game with seed ${changed.seed} went another way on replay.`,
      );
    }
    if (games.length > 1 && differs(games)) {
      throw new EngineFault('no_global_state', 'Two games played side by side changed each other.');
    }
  }

  /** Works on copies, so that one broken invariant does not spoil the test of another. */
  private inspect(text: string, random: Random): void {
    const { guarded } = this;
    const copy = (): ContractState => JSON.parse(text) as ContractState;
    const legal = guarded.legalActions(copy());
    checkJson(legal, 'actions');
    this.guard(() => checkQueries(guarded, copy(), text));
    if (legal.length > 0) this.guard(() => this.checkPolicy(text, legal));
    if (guarded.engine.resample)
      this.guard(() => checkResample(guarded, copy(), toEngineSeed(random.nextSeed())));
  }
}

/** Plays random games and tests the invariants. A broken engine gets only its failures listed. */
export function checkContract(
  subject: object,
  config: unknown,
  seed: number,
  effort = THOROUGH,
): ContractCheck[] {
  const missing = FUNCTIONS.filter(
    (name) => typeof (subject as Record<string, unknown>)[name] !== 'function',
  );
  if (missing.length > 0) {
    return [{ id: 'functions', ok: false, message: `The engine does not export ${missing.join(', ')}.` }];
  }
  const engine = subject as ContractEngine;
  const inspection = new Inspection(new GuardedEngine(engine, config), effort);
  const played: Playthrough[] = [];
  for (let game = 0; game < effort.games && inspection.faults.size === 0; game++) {
    inspection.guard(() => played.push(inspection.play(seedOfGame(seed, game))));
  }
  if (inspection.faults.size === 0) inspection.guard(() => inspection.replay(played));
  if (inspection.faults.size > 0)
    return [...inspection.faults].map(([id, message]) => ({ id, ok: false, message }));
  return Object.entries(INVARIANTS)
    .filter(([id]) => (id !== 'resample' || engine.resample) && (id !== 'clone_state' || engine.cloneState))
    .map(([id, message]) => ({ id, ok: true, message }));
}
