import { TRAINED, trainedOf, type BotSpec } from '../../bots/registry';
import { resolveSetup, type ResolvedSetup, type Setup } from '../../engine/setup';
import type { Definition, Standing, Strategy, Trained } from '../../game/definition';
import { hashRules } from '../../game/hash';
import { packNetwork, unpackNetwork, withConfidence, type Weights } from '../../game/network-file';
import { deriveSeed } from '../../sim/batch';
import { runInOrder } from '../../sim/runner';
import type { ContestResult } from '../contest';
import { runnerFor } from '../plan';
import { rotateDecks } from '../probe/probe';
import type { Capped, Status } from '../report';
import { checkPlaySettings, DEFAULT_SEED, type RunControl } from '../settings';
import { isMostlyStopped, StopCounter } from '../stops';
import { Budget } from './budget';
import type { TrainJob } from './jobs';
import { Practice } from './practice';
import {
  evenResult,
  isFarAhead,
  isSurelyAhead,
  parOf,
  playBouts,
  seedFor,
  type BoutRequest,
  type BoutResult,
  type Run,
} from './run';
import * as plan from './schedule';
import { describeHabits } from './words';

export interface TrainSettings extends Setup {
  /** A budget in games, in place of one in work. The games that measure progress count too. */
  games?: number;
  /** The budget, as a multiple of the default. By default 1, or a fifth for a network that an edit has outdated. */
  effort?: number;
  seed?: number;
  /** What to go on from. By default the game's own trained bot, if it has one; null starts from nothing. */
  from?: Trained | null;
}

/** The bot after `played` games, against Baseline; in a co-operative game, against the game. */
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
  /** Why the first way of learning was given up for another, if it was. */
  retried: 'collapsed' | 'no_better_than_random' | null;
}

interface Checkpoint {
  games: number;
  weights: Weights;
  network: string;
  result: BoutResult;
}

/** Whether the rules have changed since it was trained. */
export const isStale = (trained: Trained, definition: Definition): boolean =>
  trained.rules_hash !== hashRules(definition);

export const asStrategy = (trained: Trained): TrainReport['strategy'] => ({
  id: TRAINED,
  label: 'Trained',
  rules: [],
  trained,
});

/** Every deck is played in every seat: those that are named, or else all. */
export function setupsFor(definition: Definition, { players, options, decks }: Setup): ResolvedSetup[] {
  const setup = resolveSetup(definition, { players, options, decks });
  const pool = decks?.length ? [...new Set(decks)] : definition.decks.map(({ id }) => id);
  if (setup.decks.length === 0 || pool.length < 2) return [setup];
  return rotateDecks(pool, setup.players).map((seated) => ({ ...setup, decks: seated }));
}

const roundRate = (rate: number): number => Number(rate.toFixed(3));

class Training {
  private readonly run: Run;
  private readonly control: RunControl<TrainReport>;
  private readonly seed: number;
  private readonly from: Trained | null;
  private readonly blank: Trained;
  private readonly stops: StopCounter;
  private readonly curve: CurvePoint[] = [];
  private checkpoints: Checkpoint[] = [];
  private best: Trained;
  private retried: TrainReport['retried'] = null;

  constructor(definition: Definition, settings: TrainSettings, control: RunControl<TrainReport>) {
    const { games, from = trainedOf(definition) } = settings;
    const { effort = from?.network && isStale(from, definition) ? plan.REFIT_SHARE : 1 } = settings;
    const setups = setupsFor(definition, settings);
    const [{ players, options }] = setups;
    this.seed = settings.seed ?? DEFAULT_SEED;
    this.run = {
      definition,
      setups,
      // A resumed run meets other deals than the one before it did.
      seed: deriveSeed(this.seed, from?.games ?? 0),
      runner: runnerFor({ definition }, control.runner),
      signal: control.signal,
      budget: new Budget(games === undefined ? { work: effort * plan.DEFAULT_TRAINING_WORK } : { games }),
      scale: { object: definition.bots.object ?? 'win', mean: 0, spread: 1 },
    };
    this.control = control;
    this.from = from;
    this.stops = new StopCounter(definition);
    const rules_hash = hashRules(definition);
    this.blank = { games: 0, rules_hash, players, options, habits: [], curve: [], weights: {}, score: {} };
    this.best = from ?? this.blank;
  }

  get isCancelled(): boolean {
    return this.control.signal?.aborted === true;
  }

  private get games(): number {
    return (this.from?.games ?? 0) + this.run.budget.played;
  }

  private botOf(network: string): BotSpec {
    return asStrategy({ ...this.blank, network });
  }

  private bouts(share: number, ...pairs: [BotSpec, BotSpec][]): Promise<BoutResult[]> {
    const use = share > plan.BOUT_SHARE ? 'closing' : 'curve';
    return playBouts(
      this.run,
      pairs.map(([bot, rival]): BoutRequest => ({ bot, rival, share, mostGames: plan.MOST_BOUT_GAMES, use })),
    );
  }

  /** Whether `bot` surely beats `rival`: head to head or, in a co-operative game, each on its own. */
  private async beats(bot: BotSpec, rival: BotSpec): Promise<boolean> {
    const par = parOf(this.run);
    const pairs: [BotSpec, BotSpec][] =
      par === null
        ? [
            [bot, bot],
            [rival, rival],
          ]
        : [[bot, rival]];
    const [own, other = evenResult(par ?? 0)] = await this.bouts(plan.BOUT_SHARE, ...pairs);
    return isSurelyAhead(own, other, this.run.scale.object);
  }

  private async checkpoint(practice: Practice, leastUse: number): Promise<Checkpoint> {
    const { temperature } = practice;
    const { whole: weights, stored } = practice.weights(leastUse);
    const network = packNetwork({
      ...stored,
      temperature,
      confidence: 1,
      margin: this.run.scale,
    });
    const [result] = await this.bouts(plan.BOUT_SHARE, [this.botOf(network), 'baseline']);
    return { games: this.games, weights, network, result };
  }

  /** A checkpoint becomes the best unless an earlier one was far better. */
  private keep(checkpoint: Checkpoint): boolean {
    const { games, network, result } = checkpoint;
    const isWorse = this.checkpoints.some((earlier) => isFarAhead(earlier.result, result, this.run.scale));
    if (this.isCancelled || isWorse) return false;
    const { value, interval } = result;
    if (result.games > 0)
      this.curve.push({ value, interval, games: result.games, played: this.run.budget.played });
    this.checkpoints.push(checkpoint);
    this.best = { ...this.blank, games, network };
    return true;
  }

  async practise(): Promise<void> {
    const { run, from, stops, control } = this;
    const announce = (): void => control.onProgress?.(run.budget.progress(), () => this.report('running'));
    const start = from?.network ? unpackNetwork(from.network) : null;
    // A bot of the earlier kind, a table, cannot be gone on from, but it can teach.
    const model: BotSpec = from && !start ? asStrategy(from) : 'baseline';
    announce();
    const teacher = !start && (await this.beats(model, 'random')) ? model : null;
    let practice = new Practice(run, start ? plan.RESUMED : plan.USUAL, start, teacher, stops);
    for (const share of plan.CHECKPOINTS) {
      await practice.until(share, announce);
      const checkpoint = await this.checkpoint(practice, plan.LEAST_USE.checkpoint);
      const isKept = this.keep(checkpoint);
      if (this.isCancelled) return;
      if (this.retried !== null || share < plan.FIRST_REVIEW || checkpoint.result.games < plan.FEWEST_GAMES)
        continue;
      // One fixed line is right where one line is best.
      const isStuck = practice.hasCollapsed && checkpoint.result.interval[0] <= (parOf(run) ?? 0);
      if (!isKept || isStuck) this.retried = 'collapsed';
      else if (share === plan.FIRST_REVIEW && (await this.isUseless(checkpoint)))
        this.retried = 'no_better_than_random';
      else continue;
      const sound = isKept ? start : (this.checkpoints.at(-1)?.weights ?? start);
      practice = new Practice(run, plan.CAUTIOUS, sound, teacher, stops);
    }
    await practice.until(1 - plan.CLOSING_SHARE, announce);
    this.keep(await this.checkpoint(practice, plan.LEAST_USE.finished));
  }

  /** A game of pure luck has no better bot than Random, and so a second try costs nothing there. */
  private async isUseless({ network }: Checkpoint): Promise<boolean> {
    return !(await this.beats(this.botOf(network), 'random'));
  }

  /** Sets the bot against the ladder and its own earlier versions. */
  async compare(): Promise<void> {
    const earlier = plan.KEPT_CHECKPOINTS.flatMap((at) => this.checkpoints.slice(0, -1)[at] ?? []);
    const bot = asStrategy(this.best);
    const rivals: [string, BotSpec][] = [
      ...['random', 'baseline', 'strong'].map((name): [string, BotSpec] => [name, name]),
      ...earlier.map(({ network }, at): [string, BotSpec] => [`${TRAINED}:${at + 1}`, this.botOf(network)]),
    ];
    const isCooperative = parOf(this.run) === null;
    if (isCooperative) rivals.push([TRAINED, bot]);
    const pairs = rivals.map(([, rival]): [BotSpec, BotSpec] => [isCooperative ? rival : bot, rival]);
    const results = await this.bouts(plan.COMPARISON_SHARE / pairs.length, ...pairs);
    const standings = results.flatMap(({ value, interval, games, margin }, at): Standing[] => {
      const [rate, low, high, lead] = [value, ...interval, margin].map(roundRate);
      return games === 0
        ? []
        : [{ bot: rivals[at][0], games, value: rate, interval: [low, high], margin: lead }];
    });
    const checkpoints = earlier.map(({ games, network }) => ({ games, network }));
    this.best = {
      ...this.best,
      checkpoints,
      standings: isMostlyStopped(this.stops.report()) ? [] : standings,
    };
  }

  /** Watches the finished bot play itself, to say how it plays and to scale its chances. */
  async observe(): Promise<void> {
    const { definition, budget, setups, runner, signal } = this.run;
    const { network = '' } = this.best;
    const games = budget.gamesLeft === Infinity ? 2 * plan.OBSERVED_GAMES : budget.gamesLeft;
    const seed = seedFor(this.run, 'observation');
    const shared = {
      kind: 'train',
      setup: setups[0],
      seed,
      work: budget.workIn(plan.OBSERVATION_SHARE),
    } as const;
    const jobs: TrainJob[] = [
      { ...shared, task: 'habits', bot: this.botOf(network), count: Math.ceil(games / 2) },
      { ...shared, task: 'calibration', network, count: Math.floor(games / 2) },
    ];
    for await (const [, observed] of runInOrder(runner, games > 0 ? jobs : [], signal)) {
      if (observed.kind === 'habits') {
        const habits = describeHabits(definition, observed.habits, observed.games * setups[0].players);
        this.best = { ...this.best, habits };
      } else if (observed.kind === 'calibration') {
        this.best = { ...this.best, network: withConfidence(network, observed.confidence) };
      } else continue;
      budget.spend(observed.games, observed.work);
    }
  }

  report(status: Status): TrainReport {
    const { seed, from, retried, best } = this;
    const capped = this.stops.report();
    const points = isMostlyStopped(capped) ? [] : [...this.curve];
    const curve = points.map(({ played, value, interval }) => [
      played,
      ...[value, ...interval].map(roundRate),
    ]);
    const { played, planned } = this.run.budget.progress();
    const isComplete = status === 'complete';
    return {
      status,
      progress: { played, planned: isComplete ? played : planned },
      seed,
      strategy: asStrategy({ ...best, games: isComplete ? this.games : best.games, curve }),
      curve: points,
      par: parOf(this.run),
      resumed: from !== null,
      capped,
      retried,
    };
  }
}

/** Learns the game by self-play. The result depends on the settings alone, and not on the number of workers. */
export async function train(
  definition: Definition,
  settings: TrainSettings = {},
  control: RunControl<TrainReport> = {},
): Promise<TrainReport> {
  checkPlaySettings(settings);
  const training = new Training(definition, settings, control);
  await training.practise();
  if (!training.isCancelled) await training.compare();
  if (!training.isCancelled) await training.observe();
  return training.report(training.isCancelled ? 'cancelled' : 'complete');
}
