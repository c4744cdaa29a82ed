import { TRAINED, trainedOf } from '../../bots/registry';
import type { Lesson, PracticePlan } from '../../bots/trained/practice';
import { seedFromText } from '../../engine/chance';
import { resolveSetup, type ResolvedSetup, type Setup } from '../../engine/setup';
import type { Definition, Strategy, Trained } from '../../game/definition';
import { hashRules } from '../../game/hash';
import { deriveSeed } from '../../sim/batch';
import { runInOrder, type CancelSignal } from '../../sim/runner';
import { countSides, playContest, type ContestResult } from '../contest';
import type { LabRunner, PracticeJob } from '../jobs';
import { runnerFor } from '../plan';
import type { Capped, Status } from '../report';
import { checkPlaySettings, DEFAULT_SEED, type RunControl } from '../settings';
import { isMostlyStopped, StopCounter } from '../stops';
import { DEFAULT_TRAINING_GAMES, planTraining, type Schedule } from './schedule';
import { averageWeights, scaleWeights, Student } from './student';
import { describeHabits } from './words';

export interface TrainSettings extends Setup {
  /** The budget. The games that measure progress count too. */
  games?: number;
  seed?: number;
  /** What to go on from. By default the game's own trained bot, if it has one; null starts from nothing. */
  from?: Trained | null;
}

/** The best bot so far, after `played` games, against Baseline; in a co-operative game, against the game. */
export interface CurvePoint extends ContestResult {
  played: number;
}

export interface TrainReport {
  status: Status;
  progress: { played: number; planned: number };
  seed: number;
  /** The best so far: a bot for any job. For a file, see `writeTrained`. */
  strategy: Strategy & { trained: Trained };
  /** Empty if most games were stopped, since all sides share such a game. */
  curve: CurvePoint[];
  /** The win rate of a bot that is no better than its rivals; null in a co-operative game. */
  par: number | null;
  resumed: boolean;
  /** Of the games of self-play. */
  capped: Capped;
}

type Model = PracticePlan['model'];

/** After an edit, firm habits are loosened by this, so that what was once a bad move gets tried again. */
const LOOSENING = 0.5;

/** Whether the rules have changed since it was trained. */
export const isStale = (trained: Trained, definition: Definition): boolean =>
  trained.rules_hash !== hashRules(definition);

class Training {
  played = 0;
  readonly schedule: Schedule;
  private readonly definition: Definition;
  private readonly setup: ResolvedSetup;
  private readonly seed: number;
  private readonly runner: LabRunner;
  private readonly signal: CancelSignal | undefined;
  private readonly from: Trained | null;
  private readonly rulesHash: string;
  private readonly student: Student;
  private readonly curve: CurvePoint[] = [];
  private readonly stops: StopCounter;
  private best: Trained;
  private recent: Model['weights'][] = [];

  constructor(definition: Definition, settings: TrainSettings, control: RunControl<TrainReport>) {
    const {
      players,
      options,
      decks,
      games = DEFAULT_TRAINING_GAMES,
      from = trainedOf(definition),
    } = settings;
    this.definition = definition;
    this.setup = resolveSetup(definition, { players, options, decks });
    this.seed = settings.seed ?? DEFAULT_SEED;
    this.runner = runnerFor({ definition }, control.runner);
    this.signal = control.signal;
    this.schedule = planTraining(games);
    this.from = from;
    this.stops = new StopCounter(definition);
    this.rulesHash = hashRules(definition);
    const { weights, score } = from ?? { weights: {}, score: {} };
    const isLoosened = from !== null && from.rules_hash !== this.rulesHash;
    this.student = new Student({ weights: isLoosened ? scaleWeights(weights, LOOSENING) : weights, score });
    this.best = from ?? this.snapshot(weights);
  }

  private snapshot(weights: Model['weights']): Trained {
    const { players, options } = this.setup;
    const games = (this.from?.games ?? 0) + this.played;
    return {
      games,
      rules_hash: this.rulesHash,
      players,
      options,
      habits: [],
      curve: [],
      weights,
      score: this.student.model.score,
    };
  }

  /** A resumed run meets other deals than the one before it did. */
  private seedFor(use: string): number {
    return deriveSeed(deriveSeed(this.seed, this.from?.games ?? 0), seedFromText(use));
  }

  async practise(round: number): Promise<void> {
    const { games, batch, pace, curiosity } = this.schedule.rounds[round];
    const plan = { kind: 'practice', setup: this.setup, model: this.student.model, curiosity } as const;
    const jobs: PracticeJob[] = [];
    for (let first = 0; first < games; first += batch) {
      jobs.push({
        ...plan,
        seed: this.seedFor(`round ${round}`),
        first,
        count: Math.min(batch, games - first),
      });
    }
    const lessons: Lesson[] = [];
    for await (const [, result] of runInOrder(this.runner, jobs, this.signal)) {
      if (result.kind === 'practice') lessons.push(result.lesson);
    }
    if (lessons.length < jobs.length) return;
    this.played += games;
    this.stops.add(
      games,
      lessons.flatMap(({ stops }) => stops),
    );
    this.student.learn(lessons, games, pace);
    this.recent.push(this.student.model.weights);
  }

  private async contest(
    trained: Trained,
    rival: Trained | null,
    games: number,
    use: string,
  ): Promise<ContestResult> {
    const bots = { bot: asStrategy(trained), rival: rival ? asStrategy(rival) : 'baseline' };
    const contest = { ...bots, setup: this.setup, seed: this.seedFor(use), games };
    const result = await playContest(this.definition, contest, this.runner, this.signal);
    this.played += result.games;
    return result;
  }

  /** The mean of the latest rounds, which is steadier than any one, replaces the best unless it is clearly worse. */
  async challenge(): Promise<void> {
    const { challengeGames } = this.schedule;
    const challenger = this.snapshot(averageWeights(this.recent.slice(this.recent.length >> 1)));
    this.recent = [];
    const { interval } = await this.contest(
      challenger,
      this.best,
      challengeGames,
      `challenge ${this.played}`,
    );
    if (this.signal?.aborted) return;
    const bar = this.par ?? this.curve.at(-1)?.value ?? 0;
    const kept = interval[1] >= bar ? challenger : this.best;
    this.best = { ...this.snapshot(kept.weights), habits: kept.habits };
  }

  async measure(): Promise<void> {
    const { curveGames, habitGames } = this.schedule;
    if (curveGames === 0) return;
    const result = await this.contest(this.best, null, curveGames, 'curve');
    if (result.games === curveGames) this.curve.push({ ...result, played: this.played + habitGames });
    const { setup, best, definition } = this;
    const job = {
      kind: 'habits',
      setup,
      weights: best.weights,
      seed: this.seedFor('habits'),
      count: habitGames,
    } as const;
    for await (const [, observed] of runInOrder(this.runner, [job], this.signal)) {
      if (observed.kind !== 'habits') continue;
      const flowVerbs = definition.verbs.flatMap(({ id, category }) => (category === 'flow' ? id : []));
      this.best = { ...best, habits: describeHabits(observed.habits, habitGames * setup.players, flowVerbs) };
      this.played += habitGames;
    }
  }

  private get par(): number | null {
    const sides = countSides(this.definition, this.setup);
    return sides === 1 ? null : 1 / sides;
  }

  report(status: Status): TrainReport {
    const { played, seed, par, from } = this;
    const capped = this.stops.report();
    const points = isMostlyStopped(capped) ? [] : [...this.curve];
    const curve = points.map(({ played: at, value, interval }) => [
      at,
      ...[value, ...interval].map((rate) => Number(rate.toFixed(3))),
    ]);
    const games = status === 'complete' ? (from?.games ?? 0) + played : this.best.games;
    const trained = { ...this.best, games, curve };
    const progress = { played, planned: this.schedule.games };
    return {
      status,
      progress,
      seed,
      strategy: asStrategy(trained),
      curve: points,
      par,
      resumed: from !== null,
      capped,
    };
  }
}

export const asStrategy = (trained: Trained): TrainReport['strategy'] => ({
  id: TRAINED,
  label: 'Trained',
  rules: [],
  trained,
});

/** Learns the game by self-play. The result depends on the settings alone, and not on the number of workers. */
export async function train(
  definition: Definition,
  settings: TrainSettings = {},
  control: RunControl<TrainReport> = {},
): Promise<TrainReport> {
  checkPlaySettings(settings);
  const training = new Training(definition, settings, control);
  const { rounds, games } = training.schedule;
  const isCancelled = (): boolean => control.signal?.aborted === true;
  await training.measure();
  for (let round = 0; round < rounds.length && !isCancelled(); round++) {
    control.onProgress?.({ played: training.played, planned: games }, () => training.report('running'));
    await training.practise(round);
    if (!rounds[round].isCheckpoint || isCancelled()) continue;
    await training.challenge();
    await training.measure();
  }
  return training.report(isCancelled() ? 'cancelled' : 'complete');
}
