import { TRAINED, trainedOf } from '../../bots/registry';
import { sameJson } from '../../fx/json';
import { compileGame } from '../../game/compile';
import type { Definition, Trained } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { asObject, getAt, updateAt } from '../../game/edits/keys';
import { hashOf, hashRules } from '../../game/hash';
import { writeTrained } from '../../game/trained-file';
import type { TrainReport, TrainSettings } from '../../lab/train/train';
import { messageOf } from '../../sim/errors';
import {
  deleteCheckpoint,
  getCheckpoint,
  saveCheckpoint,
  type Checkpoint,
  type Comparison,
} from '../../store/checkpoints';
import { studyInBrowser } from '../../workers/browser-thread';
import type { Session } from '../game/session.svelte';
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
const withBot = (draft: Draft, { strategy }: Checkpoint): Draft =>
  updateAt(draft, TRAINED_KEYS, (before) => ({
    ...strategy,
    ...asObject(before),
    trained: strategy.trained,
  }));

// A failing database announces itself, and a bot can be trained without it.
const ignore = (): undefined => undefined;

/**
 * The training of one open game. A run goes on while the designer looks at other screens. Its best bot is
 * stored as a checkpoint, and becomes an edit of the game only if no better bot is lost by that.
 */
export class Training {
  stage = $state<'idle' | 'training' | 'comparing'>('idle');
  report = $state.raw<TrainReport>();
  failure = $state<string>();
  checkpoint = $state.raw<Checkpoint>();
  /** Cancelled before the first checkpoint, so the game is as it was. */
  keptNothing = $state(false);
  #abort = new AbortController();
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    getCheckpoint(session.id).then((stored) => {
      const isTaken = sameJson(stored?.strategy.trained, getAt(session.draft, LEARNED_KEYS));
      if (this.stage === 'idle' && !isTaken) this.checkpoint ??= stored;
    }, ignore);
  }

  start(definition: Definition, settings: TrainSettings, workers?: number): void {
    this.#work('training', () => this.#train(definition, settings, workers));
  }

  /** Plays what is left of the checkpoint's budget, starting from its bot. */
  resume(definition: Definition, workers?: number): void {
    const { checkpoint } = this;
    if (!checkpoint) return;
    const { played, planned } = checkpoint.progress;
    this.#work('training', () => {
      const settings = { ...checkpoint.settings, games: Math.max(1, planned - played) };
      return this.#train(definition, { ...settings, from: this.#botOf(checkpoint) }, workers, checkpoint);
    });
  }

  /** Ends a run that was cut off as if it had been stopped. */
  finish(workers?: number): void {
    const { checkpoint } = this;
    if (checkpoint) this.#work('comparing', () => this.#conclude(checkpoint, workers));
  }

  cancel(): void {
    this.#abort.abort();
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
      canUndo: () => this.stage === 'idle' && !this.checkpoint && !this.#session.gone,
    });
  }

  #work(stage: Training['stage'], work: () => Promise<void>): void {
    if (this.stage !== 'idle') return;
    this.stage = stage;
    this.report = this.failure = undefined;
    this.keptNothing = false;
    this.#abort = new AbortController();
    this.#session.prepareCopy().catch(ignore);
    Promise.resolve()
      .then(work)
      .catch((error: unknown) => (this.failure = messageOf(error)))
      .finally(() => (this.stage = 'idle'));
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
    definition: Definition,
    settings: TrainSettings,
    workers?: number,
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
      this.report = { ...report, progress };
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
    const control = { signal: this.#abort.signal, onUpdate };
    onUpdate(await studyInBrowser({ kind: 'train', definition, settings }, control, workers));
    this.keptNothing = !best;
    if (best) await this.#conclude(best, workers);
  }

  async #conclude(checkpoint: Checkpoint, workers?: number): Promise<void> {
    const session = this.#session;
    if (session.gone) return;
    if (getAt(session.draft, LEARNED_KEYS) === undefined) return this.accept();
    this.stage = 'comparing';
    this.#abort = new AbortController();
    // Without figures, the designer is asked.
    const comparison = await this.#compare(checkpoint, workers).catch(ignore);
    const { definition } = compileGame(session.draft);
    const isCurrent = definition && comparison?.basis === basisOf(definition);
    this.#store({ ...checkpoint, ended: true, comparison });
    if (comparison && isCurrent && isSurelyBetter(comparison.fresh, comparison.present)) this.accept();
  }

  /** The two bots play each other under the rules as they are now. */
  async #compare(checkpoint: Checkpoint, workers?: number): Promise<Comparison | undefined> {
    const { definition } = compileGame(this.#session.draft);
    const rival = definition?.bots.strategies.find(({ id }) => id === TRAINED);
    if (!definition || !rival) return undefined;
    const bots = [{ ...rival, id: 'fresh', trained: this.#botOf(checkpoint) }, rival];
    const { players, options, decks } = checkpoint.settings;
    const settings = { players, options, decks, bots, games: COMPARISON_GAMES };
    const { status, means, progress } = await studyInBrowser(
      { kind: 'round-robin', definition, settings },
      { signal: this.#abort.signal },
      workers,
    );
    const [fresh, present] = means;
    return status === 'complete' && fresh && present
      ? { fresh, present, games: progress.played, basis: basisOf(definition) }
      : undefined;
  }
}

const trainings = new WeakMap<Session, Training>();

export function trainingOf(session: Session): Training {
  if (!trainings.has(session)) trainings.set(session, new Training(session));
  return trainings.get(session)!;
}
