import { nameOfBot, type BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import type { UnbuiltCard } from '../../game/unbuilt';
import { deriveSeed } from '../../sim/batch';
import { runInOrder } from '../../sim/runner';
import { countSides } from '../contest';
import type { Job, JobResult, LabRunner } from '../jobs';
import { runnerFor } from '../plan';
import type { Capped } from '../report';
import { DEFAULT_SEED, type PlaySettings } from '../settings';
import { StopCounter } from '../stops';
import { setupsFor } from '../train/train';
import type { Control } from './fit-bot';
import { isPlayedForPoints, type GameRecord, type MatchJob } from './match-job';

export interface PlaytestSettings extends PlaySettings {
  players?: number;
  /** The most games of any one match. */
  games?: number;
  /** From `unbuiltCards`, since a definition has no card text. */
  unbuilt?: UnbuiltCard[];
}

/** A match ends at whichever limit it reaches first. Work is in the engine's units. */
export interface MatchSize {
  games: number;
  work: number;
}

/** A match is always split so, whatever the number of workers. */
const JOBS_PER_MATCH = 4;

/** The matches that are played to judge one game. Every deck takes its turn in every seat. */
export class Playtest {
  played = 0;
  readonly setups: ResolvedSetup[];
  readonly sides: number;
  readonly isForPoints: boolean;
  readonly seed: number;
  readonly runner: LabRunner;
  private readonly matches = new Map<string, GameRecord[]>();
  private readonly sizes = new Map<string, MatchSize[]>();

  constructor(
    readonly definition: Definition,
    readonly settings: PlaytestSettings,
    readonly control: Control,
  ) {
    this.setups = setupsFor(definition, settings);
    this.sides = countSides(definition, this.setups[0]);
    this.isForPoints = isPlayedForPoints(definition, this.sides);
    this.seed = settings.seed ?? DEFAULT_SEED;
    this.runner = runnerFor({ definition }, control.runner);
  }

  get isCancelled(): boolean {
    return this.control.signal?.aborted === true;
  }

  /** The games so far of `bot` against `rival`, or against itself. Bots are told apart by name. */
  gamesOf(bot: BotSpec, rival: BotSpec | null = null): GameRecord[] {
    return this.matches.get(this.keyOf(bot, rival)) ?? [];
  }

  /** Adds to a match, and returns all its games. A lone side has no rival, so each of its matches is a mirror. */
  async play(bot: BotSpec, rival: BotSpec | null, size: MatchSize): Promise<GameRecord[]> {
    const { setups } = this;
    const key = this.keyOf(bot, rival);
    const games = [...this.gamesOf(bot, rival)];
    const wanted = Math.min(size.games, (this.settings.games ?? Infinity) - games.length);
    const jobs = this.split(`${key} from ${games.length}`, { ...size, games: wanted }).map(
      (part, job): MatchJob => ({
        ...part,
        kind: 'match',
        bot,
        rival: this.sides === 1 ? null : rival,
        setups,
        firstSetup: Math.floor((job * setups.length) / JOBS_PER_MATCH),
        firstSide: Math.floor((job * this.sides) / JOBS_PER_MATCH),
      }),
    );
    for await (const result of this.run(jobs)) {
      if (result.kind !== 'match') continue;
      games.push(...result.games);
      this.count(result.games.length);
    }
    this.matches.set(key, games);
    return games;
  }

  /** As `play`, unless the match has already been added to at this size. */
  async playOnce(bot: BotSpec, rival: BotSpec | null, size: MatchSize): Promise<GameRecord[]> {
    const key = this.keyOf(bot, rival);
    const sizes = this.sizes.get(key) ?? [];
    if (sizes.includes(size)) return this.gamesOf(bot, rival);
    this.sizes.set(key, [...sizes, size]);
    return this.play(bot, rival, size);
  }

  /** Each job's part of some games. `use` names their deals. */
  split(use: string, { games, work }: MatchSize): { seed: number; count: number; work: number }[] {
    return Array.from({ length: JOBS_PER_MATCH }, (_, job) => ({
      seed: deriveSeed(this.seed, seedFromText(`${use}, job ${job}`)),
      count: Math.floor((games + job) / JOBS_PER_MATCH),
      work: work / JOBS_PER_MATCH,
    })).filter(({ count }) => count > 0);
  }

  async *run(jobs: Job[]): AsyncGenerator<JobResult> {
    for await (const [, result] of runInOrder(this.runner, jobs, this.control.signal)) yield result;
  }

  count(games: number, planned = 0): void {
    this.played += games;
    this.control.onProgress?.({ played: this.played, planned: this.played + planned });
  }

  /** Drops the games of a bot that has been replaced. */
  forget(bot: BotSpec): void {
    for (const key of this.matches.keys())
      if (key.split(' v ').includes(nameOfBot(bot)))
        for (const kept of [this.matches, this.sizes]) kept.delete(key);
  }

  stopsIn(games: GameRecord[]): Capped {
    const counter = new StopCounter(this.definition);
    for (const game of games) counter.addGame(game);
    return counter.report();
  }

  private keyOf(bot: BotSpec, rival: BotSpec | null): string {
    return rival === null || this.sides === 1 ? nameOfBot(bot) : `${nameOfBot(bot)} v ${nameOfBot(rival)}`;
  }
}
