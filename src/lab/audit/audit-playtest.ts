import type { BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import { withValue } from '../../game/changes/numbers';
import { compileGame } from '../../game/compile';
import type { Draft } from '../../game/draft';
import { untrained } from '../../game/edits/trained';
import { deriveSeed } from '../../sim/batch';
import type { Job, JobResult, LabRunner } from '../jobs';
import type { TrainReport } from '../train/train';
import { Playtest, type PlaytestSettings } from '../trust/playtest';
import { createCensus, mergeCensus, type Census, type CensusPlan } from './census';
import { createReadings, mergeReadings, type Readings, type TrialsPlan } from './trials';

export type TrainedBot = TrainReport['strategy'];

export interface NumberChange {
  path: string;
  value: number;
}

/** Prime, so that a job's first game does not always meet the same decks. */
const JOB_SIZE = 47;

/** A playtest that also takes censuses and runs trials, on the game or on a version with other numbers. */
export class AuditPlaytest extends Playtest {
  /** `use` names the deals, so two versions can share them. */
  private playGames(plan: CensusPlan | TrialsPlan, games: number, use: string): AsyncGenerator<JobResult> {
    const seed = deriveSeed(this.seed, seedFromText(use));
    const jobs = Array.from({ length: Math.ceil(games / JOB_SIZE) }, (_, job): Job => {
      const first = job * JOB_SIZE;
      const count = Math.min(JOB_SIZE, games - first);
      return { ...plan, kind: 'audit', setups: this.setups, seed, first, count };
    });
    return this.run(jobs);
  }

  async census(bot: BotSpec, games: number, use: string, resultsOnly = false): Promise<Census> {
    const census = createCensus();
    for await (const result of this.playGames({ task: 'census', bot, resultsOnly }, games, use)) {
      if (result.kind !== 'census') continue;
      mergeCensus(census, result.census);
      this.count(result.census.games);
    }
    return census;
  }

  async trials(plan: TrialsPlan, games: number, use: string): Promise<Readings> {
    const readings = createReadings();
    for await (const result of this.playGames(plan, games, use)) {
      if (result.kind !== 'trials') continue;
      mergeReadings(readings, result.readings);
      this.count(result.games);
    }
    return readings;
  }

  /** Null if the changes break the game. */
  withChanges(draft: Draft, changes: NumberChange[], seed = this.seed): AuditPlaytest | null {
    const changed = changes.reduce((game, { path, value }) => withValue(game, path, value), untrained(draft));
    const { definition } = compileGame(changed);
    if (!definition) return null;
    const variant = JSON.stringify(definition);
    const runner: LabRunner = {
      concurrency: this.runner.concurrency,
      run: (job) => this.runner.run({ variant, ...job }),
    };
    return this.branch({ seed }, definition, runner);
  }

  /** A playtest with other settings, whose games count among this one's. */
  branch(settings: PlaytestSettings, definition = this.definition, runner = this.runner): AuditPlaytest {
    let counted = 0;
    const onProgress = ({ played }: { played: number }): void => {
      this.count(played - counted);
      counted = played;
    };
    return new AuditPlaytest(
      definition,
      { ...this.settings, ...settings },
      { runner, signal: this.control.signal, onProgress },
    );
  }
}
