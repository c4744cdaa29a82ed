import { Ppo } from '../../bots/learner/ppo';
import { decisionsIn, type Experience } from '../../bots/learner/self-play';
import { AverageWeights } from '../../bots/network/average';
import { TrainableNetwork } from '../../bots/network/trainable';
import type { BotSpec } from '../../bots/registry';
import { Random } from '../../engine/chance';
import { cardTraitsOf } from '../../engine/features';
import type { Weights } from '../../game/network-file';
import type { JobResult } from '../jobs';
import { ratio } from '../math';
import type { StopCounter } from '../stops';
import { seedFor, type Run } from './run';
import { CLOSING_SHARE, Schedule, type Method } from './schedule';

const DECISIONS_PER_JOB = 1536;
const MOST_GAMES_PER_JOB = 1000;
/** However slow the game or small the budget, there are about this many jobs to learn from. */
const FEWEST_JOBS = 100;
/**
 * A job plays with the weights of this many jobs before, so that workers play while this thread learns.
 * It is fixed, because the bot must not depend on the number of workers.
 */
const JOBS_IN_FLIGHT = 4;
/** A job's share in the running mean and spread of the margin. */
const SCALE_RENEWAL = 0.03;
/** For this share of its practice, new features start from random rows. */
const YOUTH = 0.1;
/** From this share of its practice on, the weights are averaged, and the later count for more. */
const AVERAGED_FROM = 0.6;

/** In bits. */
const COLLAPSED_ENTROPY = 0.1;
/** With up to this many decisions for each player in a game, the bot plays just as it practised. */
const MIXED_DECISIONS = 4;
const SHARPEST = 0.1;

interface Pending {
  imitates: boolean;
  games: number;
  result: Promise<JobResult>;
}

/** Self-play by one method, with a network that learns from each job as it comes back. */
export class Practice {
  private readonly network: TrainableNetwork;
  private readonly average = new AverageWeights();
  private readonly run: Run;
  private readonly ppo: Ppo;
  private readonly schedule: Schedule;
  private readonly teacher: BotSpec | null;
  private readonly stops: StopCounter;
  /** The share of the budget that was used when it began. */
  private readonly start: number;
  private readonly pending: Pending[] = [];
  private launched = { jobs: 0, games: 0 };
  private learned = { jobs: 0, games: 0, decisions: 0, work: 0, margin: 0, squaredMargin: 0, gain: 0 };

  constructor(run: Run, method: Method, from: Weights | null, teacher: BotSpec | null, stops: StopCounter) {
    this.run = run;
    this.start = run.budget.used;
    this.network = new TrainableNetwork(
      cardTraitsOf(run.definition),
      seedFor(run, `network ${this.start}`),
      from,
    );
    this.ppo = new Ppo(this.network, run.setups[0].players, new Random(seedFor(run, 'minibatches')));
    this.schedule = new Schedule(method);
    this.teacher = teacher;
    this.stops = stops;
  }

  private get done(): number {
    return (this.run.budget.used - this.start) / (1 - CLOSING_SHARE - this.start);
  }

  /** Only a score that the designer wrote is followed. A derived one is blind to what pays off later. */
  private get usualGain(): number | null {
    const isWritten = !this.run.definition.bots.derived.includes('score_state');
    return isWritten && this.schedule.shapingAt(this.done) > 0 ? this.learned.gain || 1 : null;
  }

  /** What it has learned: whole, and as it is stored. */
  weights(leastUse: number): { whole: Weights; stored: Weights } {
    const whole = this.average.of(this.network.weights());
    return { whole, stored: this.network.withoutRare(whole, leastUse) };
  }

  /** Whether the policy has settled on one line, which no bonus has loosened. */
  get hasCollapsed(): boolean {
    return this.ppo.entropy < COLLAPSED_ENTROPY;
  }

  /** In a long game, what is left of exploring adds up to many slips. In a short one it may be bluffing. */
  get temperature(): number {
    return Math.max(SHARPEST, Math.min(1, MIXED_DECISIONS / this.decisionsPerSeat));
  }

  private get decisionsPerSeat(): number {
    return Math.max(1, this.learned.decisions / Math.max(1, this.learned.games) / this.run.setups[0].players);
  }

  /** Practises until this share of the budget is used, or a little beyond. `onJob` is called after each job. */
  async until(share: number, onJob: () => void): Promise<void> {
    const { run, pending } = this;
    while (!run.signal?.aborted) {
      while (pending.length < (this.learned.jobs === 0 ? 1 : JOBS_IN_FLIGHT) && this.launch(share));
      const next = pending.shift();
      if (!next) return;
      const result = await next.result.catch((error: unknown) =>
        run.signal?.aborted ? null : Promise.reject(error),
      );
      if (result?.kind !== 'self-play') return;
      this.learn(result.experience, next.imitates);
      onJob();
    }
  }

  /** False once the jobs under way will use up `share`. */
  private launch(share: number): boolean {
    const { run, learned, launched, pending } = this;
    const { budget, setups, scale } = run;
    const underWay = pending.reduce((sum, { games }) => sum + games, 0);
    const affordable = (part: number): number =>
      Math.min(
        budget.gamesIn(part),
        (budget.workIn(part) * Math.max(1, learned.games)) / Math.max(1, learned.work),
      );
    const left = Math.min(budget.gamesLeft, Math.round(affordable(share - budget.used + 1e-9))) - underWay;
    const wanted =
      learned.jobs === 0 ? 2 : (DECISIONS_PER_JOB * learned.games) / Math.max(1, learned.decisions);
    const size = Math.min(wanted, MOST_GAMES_PER_JOB, affordable(1 / FEWEST_JOBS));
    const count = Math.min(left, Math.max(1, Math.round(size)));
    if (!(count > 0)) return false;
    const teacher = budget.used - this.start < this.schedule.method.imitation ? this.teacher : null;
    const result = run.runner.run({
      kind: 'train',
      task: 'self-play',
      setup: setups[launched.jobs++ % setups.length],
      weights: this.network.weights(),
      scale: { ...scale },
      usualGain: this.usualGain,
      teacher,
      seed: seedFor(run, `practice ${this.start}`),
      first: launched.games,
      count,
    });
    launched.games += count;
    // A failure is raised when its turn comes.
    result.catch(() => undefined);
    pending.push({ imitates: teacher !== null, games: count, result });
    return true;
  }

  private learn(experience: Experience, imitates: boolean): void {
    const { run, ppo, schedule, learned, done } = this;
    const { players } = run.setups[0];
    const shaping = this.usualGain === null ? 0 : schedule.shapingAt(done);
    const settings = { rate: schedule.rateAt(done), entropyBonus: schedule.entropyBonus, shaping, imitates };
    const work = ppo.learn(experience, settings);
    if (!imitates) schedule.steer(ppo.entropy, done, this.decisionsPerSeat);
    if (done > YOUTH) this.network.isYoung = false;
    if (done > AVERAGED_FROM) this.average.add(this.network.weights(), done - AVERAGED_FROM);
    run.budget.spend(experience.games, experience.work + work);
    this.stops.add(experience.games, experience.stops);
    learned.games += experience.games;
    learned.decisions += decisionsIn(experience, players);
    learned.work += experience.work + work;
    const renewal = Math.max(SCALE_RENEWAL, 1 / ++learned.jobs);
    const seats = experience.games * players;
    learned.margin += renewal * (experience.margins / seats - learned.margin);
    learned.squaredMargin += renewal * (experience.squaredMargins / seats - learned.squaredMargin);
    learned.gain += renewal * (ratio(experience.gains, decisionsIn(experience, players)) - learned.gain);
    run.scale.mean = learned.margin;
    run.scale.spread = Math.sqrt(Math.max(0, learned.squaredMargin - learned.margin * learned.margin)) || 1;
  }
}
