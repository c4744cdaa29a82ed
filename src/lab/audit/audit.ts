import type { BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import { resolveSetup, type ResolvedSetup, type Setup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { deriveSeed } from '../../sim/batch';
import { runInOrder } from '../../sim/runner';
import { countSides } from '../contest';
import { count } from '../figures';
import type { Job, LabRunner } from '../jobs';
import { ratio, sumOf } from '../math';
import { REVISIONS, runnerFor } from '../plan';
import { rotateDecks } from '../probe/probe';
import type { Status } from '../report';
import { checkPlaySettings, DEFAULT_SEED, type RunControl } from '../settings';
import { meanOf, zFor } from '../statistics';
import { StopCounter, stopSentences } from '../stops';
import { fitBot } from '../trust/fit-bot';
import { createCensus, mergeCensus, RESTLESS, type Census } from './census';
import { keyOf, trialOf, type Evidence } from './evidence';
import { judge, listWorths } from './judge';
import { judgeSeats } from './judge-play';
import { describeLimits } from './notes';
import type { AuditReport, Stage } from './report';
import { planRound, ROUNDS, type Batch } from './rounds';
import { takeStock, withPrice } from './stock';
import { mergeTrial } from './trials';

export interface AuditSettings extends Setup {
  /** About the most games to play, training included. By default it suits how long a game takes. */
  games?: number;
  seed?: number;
}

/** The chance that a game with nothing wrong gets any finding by luck. */
const FALSE_ALARM = 0.05;
/** The default budget is this much work, in a census's units, within these numbers of games. */
const WORK = 16e6;
const FEWEST_GAMES = 1500;
const MOST_GAMES = 60_000;
/** Games of each untrained bot that are played before the cost of a game is known. */
const FIRST_LOOK = 10;
/** Each stage's share of the budget, and the most games that it needs. */
const STAGES = {
  exploring: { share: 0.02, most: 250 },
  training: { share: 0.12, most: 4000 },
  counting: { share: 0.08, most: 1000 },
  seats: { share: 0.1, most: 4000 },
};
/** Forced takes begin within this share of a usual game. */
const FORCING_WINDOW = 0.6;
const UNPLAYABLE = 'No game could be played through, so seats, verbs and cards were not judged.';

class Audit {
  played = 0;
  budget: number;
  stage: Stage = 'exploring';
  private readonly definition: Definition;
  private readonly settings: AuditSettings;
  private readonly control: RunControl<AuditReport>;
  private readonly runner: LabRunner;
  private readonly setups: ResolvedSetup[];
  private readonly evidence: Evidence;
  private readonly notes: string[] = [];
  private bot: BotSpec = 'baseline';
  /** Prime, so that a job's first game does not always meet the same decks. */
  private jobSize = 11;

  constructor(definition: Definition, settings: AuditSettings, control: RunControl<AuditReport>) {
    const { players, options, decks } = settings;
    const setup = resolveSetup(definition, { players, options, decks });
    const pool = decks?.length ? [...new Set(decks)] : definition.decks.map(({ id }) => id);
    const isRotated = setup.decks.length > 0 && pool.length > 1;
    const sides = countSides(definition, setup);
    const comparisons = 4 * definition.cards.length + 2 * definition.verbs.length + sides + 1;
    this.definition = definition;
    this.settings = settings;
    this.control = control;
    this.runner = runnerFor({ definition }, control.runner);
    this.budget = settings.games ?? MOST_GAMES;
    this.setups = isRotated
      ? rotateDecks(pool, setup.players).map((seated) => ({ ...setup, decks: seated }))
      : [setup];
    if (isRotated) this.notes.push(`The ${pool.length} decks took turns in every seat.`);
    this.evidence = {
      definition,
      sides,
      // Every test looks in one direction only, and `zFor` counts both.
      z: zFor((2 * FALSE_ALARM) / (comparisons * ROUNDS)),
      baseline: createCensus(),
      restless: createCensus(),
      mirror: createCensus(),
      stock: [],
      trials: new Map(),
    };
  }

  get isCancelled(): boolean {
    return this.control.signal?.aborted === true;
  }

  private seedFor(use: string): number {
    return deriveSeed(this.settings.seed ?? DEFAULT_SEED, seedFromText(use));
  }

  private gamesFor(stage: keyof typeof STAGES): number {
    return Math.min(STAGES[stage].most, Math.ceil(this.budget * STAGES[stage].share));
  }

  private announce(): void {
    const report = (): AuditReport => this.report('running');
    this.control.onProgress?.({ played: this.played, planned: Math.max(this.played, this.budget) }, report);
  }

  private split(from: number, count: number): { first: number; count: number }[] {
    const { jobSize } = this;
    return Array.from({ length: Math.ceil(count / jobSize) }, (_, job) => ({
      first: from + job * jobSize,
      count: Math.min(jobSize, count - job * jobSize),
    }));
  }

  /** A census grows only by whole calls, so that its figures are looked at a known number of times. */
  private async count(into: Census, bot: BotSpec, games: number, resultsOnly = false): Promise<void> {
    const seed = this.seedFor(typeof bot === 'string' ? bot : 'mirror');
    const plan = { kind: 'audit', task: 'census', setups: this.setups, bot, seed, resultsOnly } as const;
    const jobs = this.split(into.games, games).map((range): Job => ({ ...plan, ...range }));
    const added = createCensus();
    for await (const [, result] of runInOrder(this.runner, jobs, this.control.signal)) {
      if (result.kind !== 'census') continue;
      mergeCensus(added, result.census);
      this.played += result.census.games;
      this.announce();
    }
    mergeCensus(into, added);
  }

  async explore(): Promise<void> {
    const { baseline, restless } = this.evidence;
    const firstLook = Math.min(FIRST_LOOK, this.gamesFor('exploring'));
    await this.count(baseline, 'baseline', firstLook);
    this.setBudget(baseline);
    await this.count(restless, RESTLESS, this.gamesFor('exploring'));
    await this.count(baseline, 'baseline', Math.max(0, this.gamesFor('exploring') - firstLook));
    this.setBudget(baseline);
  }

  /** Whether no game so far has both had a move and reached an ending, through a fault of the rules. */
  get isUnplayable(): boolean {
    const { baseline, restless } = this.evidence;
    return [baseline, restless].every(({ games, unplayed, stops }) => {
      const faults = [...stops.values()].filter(({ cause }) => cause === 'fault');
      return (
        games >= FIRST_LOOK && sumOf([...unplayed.values(), ...faults], (entry) => entry.games) === games
      );
    });
  }

  private setBudget({ work, watched }: Census): void {
    const affordable = Math.floor(WORK / Math.max(1, ratio(work, watched)));
    this.budget = this.settings.games ?? Math.min(MOST_GAMES, Math.max(FEWEST_GAMES, affordable));
    this.jobSize = affordable >= MOST_GAMES / 2 ? 47 : 11;
  }

  async train(): Promise<void> {
    const { definition, runner, control } = this;
    const before = this.played;
    const onProgress = ({ played }: { played: number }): void => {
      this.played = before + played;
      this.announce();
    };
    const { strategy, origin, played } = await fitBot(
      definition,
      { ...this.settings, games: this.gamesFor('training'), seed: this.seedFor('training') },
      { runner, signal: control.signal, onProgress },
    );
    this.played = before + played;
    this.bot = strategy;
    this.notes.push(
      origin === 'stored'
        ? `The game’s own trained bot played, with its ${count(strategy.trained.games)} games of training.`
        : `The bots were trained for this audit, on ${count(played)} games.`,
    );
  }

  async watchMirror(): Promise<void> {
    const { evidence } = this;
    const { mirror } = evidence;
    await this.count(mirror, this.bot, this.gamesFor('counting'));
    if (this.isCancelled) return;
    evidence.stock = takeStock(this.definition, mirror);
    this.stage = 'trials';
    const most = mirror.games + this.gamesFor('seats');
    while (!this.isCancelled && mirror.games < most && judgeSeats(evidence).isUnclear) {
      await this.count(mirror, this.bot, Math.min(mirror.games, most - mirror.games), true);
    }
  }

  private *jobsFor(
    { games, questions, asks }: Batch,
    round: number,
  ): Generator<Job & { batch: Batch['questions'] }> {
    const { definition, stock, mirror } = this.evidence;
    const [{ id, atPrice }] = questions;
    const item = stock.find((card) => card.id === id);
    const ranges = this.split(0, games);
    const plan = {
      kind: 'audit',
      task: 'trials',
      setups: this.setups,
      bot: this.bot,
      seed: this.seedFor(`round ${round}`),
      prices: Object.fromEntries(stock.map((card) => [card.id, card.price?.amount ?? 0])),
      latestTurn: Math.floor(meanOf(mirror.lengths) * FORCING_WINDOW),
      ...(item && atPrice !== undefined && { variant: JSON.stringify(withPrice(definition, item, atPrice)) }),
    } as const;
    for (const [job, range] of ranges.entries()) {
      const shareOf = (splits: number): number =>
        Math.ceil((splits * (range.first + range.count)) / games) - Math.ceil((splits * range.first) / games);
      const quotas = asks.map(({ splits, wantsExamples, ...ask }) => ({
        ...ask,
        quota: shareOf(splits),
        wantsExamples: wantsExamples && job < 4,
      }));
      yield { ...plan, ...range, asks: quotas, batch: questions };
    }
  }

  async runTrials(): Promise<void> {
    const { evidence } = this;
    for (let round = 0; round < ROUNDS && !this.isCancelled && this.played < this.budget; round++) {
      const { questions } = judge(evidence, true);
      if (questions.length === 0) return;
      const batches = planRound(evidence, questions, this.budget - this.played, round === ROUNDS - 1);
      const jobs = batches.flatMap((batch) => [...this.jobsFor(batch, round)]);
      // The evidence changes only between rounds: the intervals allow for that many looks.
      const trials = structuredClone(evidence.trials);
      for await (const [{ batch }, result] of runInOrder(this.runner, jobs, this.control.signal)) {
        if (result.kind !== 'trials') continue;
        batch.forEach((question, at) => {
          const trial = trialOf({ ...evidence, trials }, question);
          mergeTrial(trial, result.trials[at]);
          trials.set(keyOf(question), trial);
        });
        this.played += result.played;
        this.announce();
      }
      if (!this.isCancelled) evidence.trials = trials;
    }
  }

  report(status: Status): AuditReport {
    const { evidence, played, stage } = this;
    const isCounted = (stage === 'trials' || stage === 'done') && !this.isUnplayable;
    const { findings, doubts, questions } = judge(evidence, isCounted);
    const isDone = status === 'complete';
    const [{ players, options }] = this.setups;
    const counter = new StopCounter(this.definition);
    for (const { games, stops } of [evidence.baseline, evidence.restless, evidence.mirror])
      counter.add(
        games,
        [...stops.values()].map(({ reason, detail, fault, games, example }) => ({
          reason,
          detail,
          fault,
          games,
          seed: example.seed,
        })),
      );
    const capped = counter.report();
    const stopped = stopSentences(capped, 'Over all the bots').map(({ text }) => text);
    return {
      findings,
      doubts: isDone ? doubts : [],
      notes: [
        ...stopped,
        ...this.notes,
        ...(!isDone ? [] : this.isUnplayable ? [UNPLAYABLE] : describeLimits(evidence, questions)),
      ],
      cards: listWorths(evidence),
      capped,
      players,
      options,
      stage,
      status,
      progress: { played, planned: isDone ? played : Math.max(played, this.budget) },
      seed: this.settings.seed ?? DEFAULT_SEED,
      revisions: REVISIONS,
    };
  }
}

/** Ranks a game's problems. The result depends on the settings alone, and not on the number of workers. */
export async function audit(
  { definition }: { definition: Definition },
  settings: AuditSettings = {},
  control: RunControl<AuditReport> = {},
): Promise<AuditReport> {
  checkPlaySettings(settings);
  const run = new Audit(definition, settings, control);
  const steps: [Stage, () => Promise<void>][] = [
    ['exploring', () => run.explore()],
    ['training', () => run.train()],
    ['counting', () => run.watchMirror()],
    ['trials', () => run.runTrials()],
  ];
  for (const [stage, step] of steps) {
    run.stage = stage;
    await step();
    if (run.isCancelled) return run.report('cancelled');
    if (run.isUnplayable) break;
  }
  run.stage = 'done';
  return run.report('complete');
}
