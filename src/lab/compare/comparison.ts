import { seedFromText } from '../../engine/chance';
import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { deriveSeed } from '../../sim/batch';
import type { Sample, SampleRequest } from '../../sim/observe/samples';
import { runInOrder } from '../../sim/runner';
import { calibrate } from '../verify/calibration';
import type { GamesJob } from '../jobs';
import { sumOf } from '../math';
import { runnerFor, splitIntoJobs } from '../plan';
import type { Status } from '../report';
import { DEFAULT_SEED, type RunControl } from '../settings';
import { StopCounter } from '../stops';
import { CurveLedger } from './curve-ledger';
import { findLostReference, withBotsOf } from './freeze';
import { Ledger } from './ledger';
import { lineUpsFor, setupsFor, type CompareSettings, type LineUp } from './line-ups';

const CALIBRATION_GAMES = 200;

/** One version as it is played, and its figures beside the base's. */
export interface Contender {
  definition: Definition;
  setup: ResolvedSetup;
  /** Why it could not be given the base's bots. */
  lostReference?: string;
  ledgers: Map<LineUp['id'], Ledger>;
  curves: CurveLedger | null;
  stops: StopCounter;
}

export interface ComparisonOptions {
  /** The other versions' seed, where they are not to share the base's. */
  otherSeed?: number;
  request?: SampleRequest;
  onPair?: (lineUp: LineUp, before: Sample, after: Sample) => void;
}

type Tagged = GamesJob & { variant: string; lineUp: number; version: number };

const seedOf = (seed: number, matchup: string): number => deriveSeed(seed, seedFromText(matchup));

/** Plays a base and any other versions on the same seeds, with the base's bots, score and T. */
export class Comparison {
  readonly base: Definition;
  readonly baseSetup: ResolvedSetup;
  readonly baseStops: StopCounter;
  readonly contenders: Contender[];
  readonly lineUps: LineUp[];
  readonly seed: number;
  /** Of the witnesses asked for. */
  readonly seen = new Set<string>();
  temperature: number | null;
  status: Status = 'running';
  private played = 0;
  private readonly options: ComparisonOptions;
  private readonly calibrationGames: number;
  private readonly baseText: string;
  /** Null for a version that would play the very games of the base. */
  private readonly texts: (string | null)[];

  constructor(
    base: Definition,
    others: Definition[],
    settings: CompareSettings,
    options: ComparisonOptions = {},
  ) {
    const lost = others.map((other) => (settings.ownBots ? undefined : findLostReference(base, other)));
    const versions = others.map((other, at) =>
      settings.ownBots || lost[at] ? other : withBotsOf(base, other),
    );
    const [baseSetup, ...setups] = setupsFor([base, ...versions], settings);
    this.base = base;
    this.baseSetup = baseSetup;
    this.baseStops = new StopCounter(base);
    this.options = options;
    this.seed = settings.seed ?? DEFAULT_SEED;
    this.temperature = settings.temperature ?? null;
    this.lineUps = lineUpsFor([base, ...versions], settings);
    this.baseText = JSON.stringify(base);
    this.texts = versions.map((version, at) =>
      others[at] === base && !options.request ? null : JSON.stringify(version),
    );
    this.contenders = versions.map((definition, at) => ({
      definition,
      setup: setups[at],
      lostReference: lost[at],
      ledgers: new Map(this.lineUps.map(({ id }) => [id, new Ledger(base, definition)])),
      curves: null,
      stops: new StopCounter(definition),
    }));
    const mirror = this.lineUps.find(({ id }) => id === 'strong_mirror');
    this.calibrationGames =
      mirror && this.temperature === null ? Math.min(mirror.games, CALIBRATION_GAMES) : 0;
  }

  /** How many are played beside the base. */
  get otherVersions(): number {
    return this.texts.filter((text) => text !== null).length;
  }

  get progress(): { played: number; planned: number } {
    const versions = 1 + this.otherVersions;
    return {
      played: this.played,
      planned: versions * sumOf(this.lineUps, ({ games }) => games) + this.calibrationGames,
    };
  }

  /** `onBatch` is called as figures come in. Afterwards `status` says whether the run was complete. */
  async run({ runner, signal }: Omit<RunControl<never>, 'onProgress'>, onBatch: () => void): Promise<void> {
    const finalGaps: number[] = [];
    let baseGames: Sample[] = [];
    for await (const [job, result] of runInOrder(
      runnerFor({ definition: this.base }, runner),
      this.jobs(),
      signal,
    )) {
      if (result.kind !== 'games') continue;
      this.played += job.count;
      finalGaps.push(...result.finalGaps);
      if (result.finalGaps.length > 0 && finalGaps.length === this.calibrationGames)
        this.temperature = calibrate(finalGaps);
      if (result.samples) {
        const { games, seen } = result.samples;
        for (const witness of seen) this.seen.add(witness);
        if (job.version < 0) {
          baseGames = games;
          for (const game of games) this.baseStops.addGame(game);
        }
        this.texts.forEach((text, version) => {
          if (version === job.version || (text === null && job.version < 0))
            this.add(this.contenders[version], this.lineUps[job.lineUp], baseGames, games);
        });
      }
      onBatch();
    }
    this.status = this.played === this.progress.planned ? 'complete' : 'cancelled';
  }

  /** The actions of one game that has been played, under the base or else the first other version. */
  async actionsOf(
    { runner }: Pick<RunControl<never>, 'runner'>,
    lineUp: LineUp,
    game: number,
    ofBase: boolean,
  ): Promise<unknown[]> {
    const result = await runnerFor({ definition: this.base }, runner).run({
      kind: 'games',
      variant: (!ofBase && this.texts[0]) || this.baseText,
      matchup: lineUp.id,
      bots: lineUp.bots,
      setups: [ofBase ? this.baseSetup : this.contenders[0].setup],
      seed: seedOf(this.seed, lineUp.id),
      first: game,
      count: 1,
      rotateSeats: true,
      record: { examples: game + 1 },
    });
    return result.kind === 'games' ? result.examples[0].actions : [];
  }

  private add(contender: Contender, lineUp: LineUp, before: Sample[], after: Sample[]): void {
    after.forEach((sample, at) => {
      contender.ledgers.get(lineUp.id)?.add(before[at], sample);
      contender.stops.addGame(sample);
      this.options.onPair?.(lineUp, before[at], sample);
      if (lineUp.id !== 'strong_mirror') return;
      (contender.curves ??= new CurveLedger(this.temperature, lineUp.games)).add(before[at], sample);
    });
  }

  /** Each batch of the base is followed by the same batch of every other version. */
  private *jobs(): Generator<Tagged> {
    const { baseText: variant, baseSetup, options } = this;
    const runOf = (matchup: string): Omit<GamesJob, 'kind' | 'first' | 'count' | 'bots' | 'record'> => ({
      matchup,
      setups: [baseSetup],
      seed: seedOf(this.seed, matchup),
      rotateSeats: true,
    });
    for (const [lineUp, { id, bots, games }] of this.lineUps.entries()) {
      if (id === 'strong_mirror') {
        const run = { ...runOf('strong_vs_random'), bots: ['strong', 'random'], record: { finalGaps: true } };
        for (const job of splitIntoJobs(run, 0, this.calibrationGames))
          yield { ...job, variant, lineUp, version: -1 };
      }
      const record = { samples: { ...options.request, traces: id === 'strong_mirror' } };
      const seed = seedOf(options.otherSeed ?? this.seed, id);
      for (const job of splitIntoJobs({ ...runOf(id), bots, record }, 0, games)) {
        yield { ...job, variant, lineUp, version: -1 };
        for (const [version, text] of this.texts.entries()) {
          if (text !== null)
            yield { ...job, seed, setups: [this.contenders[version].setup], variant: text, lineUp, version };
        }
      }
    }
  }
}
