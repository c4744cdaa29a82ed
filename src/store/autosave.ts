import type { Draft } from '../game/draft';
import { authoredOnly } from '../game/edits/authored';
import { abridge, NO_HISTORY, type History } from '../game/edits/history';
import { diff } from '../game/edits/patch';
import { newId } from './database';
import { createGame, getGame, saveGame, saveHistory } from './games';
import { clearJournal, writeJournal } from './journal';
import { StorageError, toStorageError } from './trouble';

const PAUSE_MS = 400;

export interface Work {
  draft: Draft;
  history?: History;
}

export interface Saved extends Work {
  /** 0 while the game is a copy of the shipped game `copyOf`, and not stored yet. */
  revision: number;
  copyOf?: string;
}

/** Keeps one game stored: each draft goes to the journal at once, and to the database after a pause. */
export class Autosave {
  /** Why the last save failed. */
  failure: StorageError | null = null;
  private readonly writer = newId('tab');
  private latest: Work;
  private saving: Work | null = null;
  private journalled = true;
  private running: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly gameId: string,
    public saved: Saved,
    private readonly onChange: () => void,
  ) {
    this.latest = saved;
  }

  get isDirty(): boolean {
    const { latest, saved } = this;
    return latest.draft !== saved.draft || latest.history !== saved.history || this.saving !== null;
  }

  /** Whether closing the tab now could lose an edit. */
  get isAtRisk(): boolean {
    return this.isDirty && (!this.journalled || this.failure?.kind === 'missing');
  }

  keep(draft: Draft, history?: History): void {
    this.latest = { draft, history };
    this.journal();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.flush(), this.journalled ? PAUSE_MS : 0);
    this.onChange();
  }

  /** Resolves once all is stored, or a save has failed. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return (this.running ??= this.saveAll().finally(() => (this.running = null)));
  }

  /** Gives up what is unsaved, and goes on from `saved`. */
  reset(saved: Saved): void {
    clearTimeout(this.timer);
    this.saved = saved;
    this.latest = saved;
    this.failure = null;
    this.journal();
    this.onChange();
  }

  private journal(): void {
    if (!this.isDirty) return clearJournal(this.writer);
    const { revision, copyOf } = this.saved;
    const base = authoredOnly(this.saved.draft);
    const halfway = this.saving?.draft ?? base;
    const { draft, history } = this.latest;
    const stored = [this.saved, this.saving ?? this.saved].map((work) => work.history ?? NO_HISTORY);
    this.journalled = writeJournal(this.writer, {
      gameId: this.gameId,
      revision,
      copyOf,
      saving: diff(base, halfway),
      latest: diff(halfway, draft),
      history: history && abridge(history, stored),
    });
  }

  private async store({ draft, history }: Work): Promise<number> {
    const { revision } = this.saved;
    if (revision > 0 && !diff(authoredOnly(this.saved.draft), draft)) {
      if (history) await saveHistory(this.gameId, history, revision);
      return revision;
    }
    const stored = revision === 0 ? await getGame(this.gameId) : undefined;
    try {
      if (stored) throw new StorageError('stale');
      return (
        await (revision === 0
          ? createGame(draft, this.gameId, history)
          : saveGame(this.gameId, draft, revision, history))
      ).revision;
    } catch (error) {
      // A tab that opened meanwhile may have stored these very edits from the journal.
      const newer = error instanceof StorageError && error.kind === 'stale' && (await getGame(this.gameId));
      if (newer && !diff(newer.draft, draft)) return newer.revision;
      throw error;
    }
  }

  private async saveAll(): Promise<void> {
    let failure: StorageError | null = null;
    while (this.isDirty && !failure) {
      const { draft, history } = (this.saving = this.latest);
      this.journal();
      try {
        this.saved = { draft, history, revision: await this.store(this.saving) };
      } catch (error) {
        failure = error instanceof StorageError ? error : toStorageError(error);
      }
      this.saving = null;
      this.journal();
    }
    this.failure = failure;
    this.onChange();
  }
}
