import { trainedOf, type BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import type { ResolvedSetup } from '../../engine/setup';
import type { Strategy } from '../../game/definition';
import { deriveSeed, type Batch, type Recording } from '../../sim/batch';
import { runInOrder, type CancelSignal } from '../../sim/runner';
import { createTally, mergeTally, type Tally } from '../../sim/tally';
import { resultOf } from '../contest';
import { Experience } from './experience';
import { measureCurve } from './experience-metrics';
import type { LabRunner, Subject } from '../jobs';
import { splitIntoJobs } from '../plan';
import type { Progress, RungId, RungReport, VerifyReport } from '../report';
import { Z_95 } from '../statistics';
import { asStrategy } from '../train/train';
import { fitBot } from '../trust/fit-bot';

/** Against Strong, and against itself. Expert thinks for far longer. */
const DEFAULT_GAMES: Record<RungId, [number, number]> = { trained: [200, 400], expert: [40, 40] };
const TRAINING_GAMES = 5000;

/** Where the ladder fails in a game of so few decisions, Expert is cheap enough to be asked why, unbidden. */
const SECOND_OPINION = { decisions: 40, engineDecisions: 24, bot: 'expert:200', games: 20, promising: 0.7 };

interface Rung {
  tally: Tally;
  mirror: Experience | null;
}

export interface RungContext {
  subject: Subject;
  setup: ResolvedSetup;
  seed: number;
  runner: LabRunner;
  signal?: CancelSignal;
  onProgress: () => void;
}

/** Trained and Expert, above the three bots of the ladder. They change none of its verdicts. */
export class Rungs {
  readonly progress = { played: 0, planned: 0 };
  private readonly rungs = new Map<RungId, Rung>();

  /** `temperature` is the ladder's, so that all calibrated curves are on one scale. */
  async climb(
    context: RungContext,
    ids: RungId[],
    temperature: number | null,
    games?: number,
  ): Promise<void> {
    const counts = (id: RungId): number[] => DEFAULT_GAMES[id].map((usual) => games ?? usual);
    this.progress.planned += ids.flatMap(counts).reduce((sum, count) => sum + count, 0);
    const trained = await this.trainedBot(context, ids.includes('trained'));
    for (const id of ids) {
      const [duels, mirrors] = counts(id);
      const bot: BotSpec =
        id === 'trained' && trained ? trained : { id, expert: { trained: trained?.trained } };
      const mirror = new Experience(temperature ?? undefined);
      await this.duel(context, id, bot, duels, mirror);
      await this.play(context, `${id}_mirror`, [bot, bot], [0, mirrors], { traces: true }, ({ traces }) =>
        traces.forEach((trace) => mirror.addTrace(trace)),
      );
    }
  }

  /** `decisions` is the mean number in a game. */
  async seekSecondOpinion(context: RungContext, decisions: number): Promise<void> {
    const { bot, games, promising } = SECOND_OPINION;
    if (decisions > SECOND_OPINION['engine' in context.subject ? 'engineDecisions' : 'decisions']) return;
    for (let look = 0; look < 3; look++) {
      this.progress.planned += games;
      const { tally } = await this.duel(context, 'expert', bot, games, null);
      const { value, interval } = resultOf(tally, 2);
      if (value < promising || interval[0] > promising) return;
    }
  }

  /** The game's own if it is up to date; otherwise, if `isNeeded`, one that is trained now. */
  private async trainedBot(context: RungContext, isNeeded: boolean): Promise<Strategy | null> {
    const { subject, setup, seed, runner, signal } = context;
    if (!('definition' in subject)) return null;
    const own = trainedOf(subject.definition);
    if (!isNeeded) return own && asStrategy(own);
    const before = this.progress.played;
    const { planned } = this.progress;
    const onProgress = (training: Progress): void => {
      this.progress.played = before + training.played;
      this.progress.planned = planned + training.planned;
      context.onProgress();
    };
    const settings = { ...setup, seed, games: TRAINING_GAMES };
    const { strategy, played } = await fitBot(subject.definition, settings, { runner, signal, onProgress });
    onProgress({ played, planned: played });
    return strategy;
  }

  private async duel(
    context: RungContext,
    id: RungId,
    bot: BotSpec,
    games: number,
    mirror: Experience | null,
  ): Promise<Rung> {
    const rung = this.rungs.get(id) ?? { tally: createTally(2), mirror };
    const from = rung.tally.games;
    this.rungs.set(id, rung);
    await this.play(context, `${id}_vs_strong`, [bot, 'strong'], [from, from + games], {}, ({ tally }) =>
      mergeTally(rung.tally, tally),
    );
    return rung;
  }

  private async play(
    { setup, seed, runner, signal, onProgress }: RungContext,
    matchup: string,
    bots: BotSpec[],
    [from, to]: [number, number],
    record: Recording,
    add: (batch: Batch) => void,
  ): Promise<void> {
    const run = {
      matchup,
      bots,
      record,
      setups: [setup],
      seed: deriveSeed(seed, seedFromText(matchup)),
      rotateSeats: true,
    };
    for await (const [job, result] of runInOrder(runner, splitIntoJobs(run, from, to), signal)) {
      if (result.kind === 'games') add(result);
      this.progress.played += job.count;
      onProgress();
    }
  }

  describe(): VerifyReport['rungs'] {
    return [...this.rungs]
      .filter(([, { tally }]) => tally.games > 0)
      .map(([bot, { tally, mirror }]) => {
        const { games, ...win_rate } = resultOf(tally, 2);
        return { bot, games, win_rate, mirror: mirror && describeMirror(mirror) };
      });
  }
}

function describeMirror(experience: Experience): RungReport['mirror'] {
  const { fitted, spec, specBrier, temperature } = experience;
  if (!spec) return null;
  return {
    games: spec.games,
    metrics: temperature === null ? {} : measureCurve(spec, Z_95),
    fitted: {
      brier: fitted?.brier ?? null,
      spec_brier: specBrier,
      metrics: fitted ? measureCurve(fitted, Z_95, experience.errorsOn('fitted')) : {},
    },
  };
}
