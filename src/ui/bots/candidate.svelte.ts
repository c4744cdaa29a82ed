import { TRAINED, trainedOf } from '../../bots/registry';
import { sameJson } from '../../fx/json';
import { compileGame } from '../../game/compile';
import type { Definition, Trained } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { asObject, getAt, updateAt } from '../../game/edits/keys';
import { hashOf } from '../../fx/hash';
import { hashRules } from '../../game/hash';
import { writeTrained } from '../../game/trained-file';
import type { TrainReport, TrainSettings } from '../../lab/train/train';
import {
  deleteCheckpoint,
  getCheckpoint,
  saveCheckpoint,
  type Checkpoint,
  type Comparison,
} from '../../store/checkpoints';
import type { Session } from '../game/session.svelte';
import { runOf, startRun, type Run } from '../lab/run.svelte';
import { showToast } from '../widgets/toasts.svelte';

export const TRAINED_KEYS = ['bots', 'strategies', TRAINED];
const LEARNED_KEYS = [...TRAINED_KEYS, 'trained'];

const COMPARISON_GAMES = 1000;

/** Whether the first bot's 95% interval lies wholly above the second's. */
export const isSurelyBetter = (one: Comparison['fresh'], other: Comparison['fresh']): boolean =>
  one.interval[0] > other.interval[1];

export const basisOf = (definition: Definition): string =>
  hashOf([hashRules(definition), trainedOf(definition)]);

/** A name, notes or rules that the designer gave the present bot stay. */
export const withBot = (draft: Draft, { strategy }: Pick<Checkpoint, 'strategy'>): Draft =>
  updateAt(draft, TRAINED_KEYS, (before) => ({
    ...strategy,
    ...asObject(before),
    trained: strategy.trained,
  }));

// A failing database announces itself, and a bot can be trained without it.
const ignore = (): undefined => undefined;

interface TrainingState {
  stage: 'training' | 'comparing';
  report?: TrainReport;
  /** Cancelled before the first checkpoint, so the game is as it was. */
  keptNothing?: boolean;
}

type TrainingRun = Run<TrainingState>;

export const trainingRunOf = ({ id }: Session): TrainingRun | undefined => runOf(id, 'train');

/**
 * The best bot that training has found for one open game. It is stored as a checkpoint, and becomes an edit of
 * the game only if no better bot is lost by that.
 */
export class Candidate {
  checkpoint = $state.raw<Checkpoint>();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    getCheckpoint(session.id).then((stored) => {
      const isTaken = sameJson(stored?.strategy.trained, getAt(session.draft, LEARNED_KEYS));
      if (!trainingRunOf(session)?.running && !isTaken) this.checkpoint ??= stored;
    }, ignore);
  }

  train(definition: Definition, settings: TrainSettings): void {
    this.#work('training', (run) => this.#train(run, definition, settings));
  }

  /** Plays what is left of the checkpoint's budget, starting from its bot. */
  resume(definition: Definition): void {
    const { checkpoint } = this;
    if (!checkpoint) return;
    const { played, planned } = checkpoint.progress;
    this.#work('training', (run) => {
      const settings = { ...checkpoint.settings, games: Math.max(1, planned - played) };
      return this.#train(run, definition, { ...settings, from: this.#botOf(checkpoint) }, checkpoint);
    });
  }

  /** Ends a run that was cut off as if it had been stopped. */
  finish(): void {
    const { checkpoint } = this;
    if (checkpoint) this.#work('comparing', (run) => this.#conclude(run, checkpoint));
  }

  /** Makes the checkpoint the game's trained bot, as one undo step. */
  accept(): void {
    const { checkpoint } = this;
    const session = this.#session;
    if (!checkpoint || !session.edit('train the bot', (draft) => withBot(draft, checkpoint))) return;
    this.checkpoint = undefined;
    showToast(`“${session.game.summary.label}” has a newly trained bot.`);
    session
      .flush()
      .then(() => (this.checkpoint ? undefined : deleteCheckpoint(session.id)))
      .catch(ignore);
  }

  discard(): void {
    const { checkpoint } = this;
    if (!checkpoint) return;
    this.checkpoint = undefined;
    deleteCheckpoint(this.#session.id).catch(ignore);
    showToast('The new bot is discarded.', {
      undo: () => this.#store(checkpoint),
      canUndo: () => !trainingRunOf(this.#session)?.running && !this.checkpoint && !this.#session.gone,
    });
  }

  #work(stage: TrainingState['stage'], work: (run: TrainingRun) => Promise<void>): void {
    this.#session.prepareCopy().catch(ignore);
    startRun<TrainingState>(this.#session.id, 'train', { stage }, work);
  }

  #store(checkpoint: Checkpoint): void {
    this.checkpoint = checkpoint;
    if (!this.#session.gone) saveCheckpoint(this.#session.id, checkpoint).catch(ignore);
  }

  #botOf(checkpoint: Checkpoint): Trained {
    const { definition } = compileGame(withBot(this.#session.draft, checkpoint));
    const trained = definition && trainedOf(definition);
    if (!trained) throw new Error('The stored bot does not fit this game. Train a new one.');
    return trained;
  }

  async #train(
    run: TrainingRun,
    definition: Definition,
    settings: TrainSettings,
    resumed?: Checkpoint,
  ): Promise<void> {
    const { from, games, ...played } = settings;
    const earlier = resumed?.progress.played ?? 0;
    let [best, bestAfter] = [resumed, from?.games ?? 0];
    const onUpdate = (report: TrainReport): void => {
      const progress = {
        played: earlier + report.progress.played,
        planned: earlier + report.progress.planned,
      };
      run.update({ report: { ...report, progress } });
      const { label, rules, trained } = report.strategy;
      const ended = report.status !== 'running';
      const isNew = trained.games !== bestAfter;
      if (!isNew && !(ended && best)) return;
      bestAfter = trained.games;
      best = {
        strategy: { label, rules, trained: writeTrained(trained) },
        settings: played,
        progress,
        ended,
      };
      this.#store(best);
    };
    onUpdate(await run.play({ kind: 'train', definition, settings }, onUpdate));
    run.update({ keptNothing: !best });
    if (best) await this.#conclude(run, best);
  }

  async #conclude(run: TrainingRun, checkpoint: Checkpoint): Promise<void> {
    const session = this.#session;
    if (session.gone) return;
    if (getAt(session.draft, LEARNED_KEYS) === undefined) return this.accept();
    run.update({ stage: 'comparing' });
    // Without figures, the designer is asked.
    const comparison = await this.#compare(run, checkpoint).catch(ignore);
    const { definition } = compileGame(session.draft);
    const isCurrent = definition && comparison?.basis === basisOf(definition);
    this.#store({ ...checkpoint, ended: true, comparison });
    if (comparison && isCurrent && isSurelyBetter(comparison.fresh, comparison.present)) this.accept();
  }

  /** The two bots play each other under the rules as they are now. */
  async #compare(run: TrainingRun, checkpoint: Checkpoint): Promise<Comparison | undefined> {
    const { definition } = compileGame(this.#session.draft);
    const rival = definition?.bots.strategies.find(({ id }) => id === TRAINED);
    if (!definition || !rival) return undefined;
    const bots = [{ ...rival, id: 'fresh', trained: this.#botOf(checkpoint) }, rival];
    const { players, options, decks } = checkpoint.settings;
    const settings = { players, options, decks, bots, games: COMPARISON_GAMES };
    const { status, means, progress } = await run.play({ kind: 'round-robin', definition, settings });
    const [fresh, present] = means;
    return status === 'complete' && fresh && present
      ? { fresh, present, games: progress.played, basis: basisOf(definition) }
      : undefined;
  }
}

const candidates = new WeakMap<Session, Candidate>();

export function candidateOf(session: Session): Candidate {
  if (!candidates.has(session)) candidates.set(session, new Candidate(session));
  return candidates.get(session)!;
}
