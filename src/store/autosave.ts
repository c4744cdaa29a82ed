import type { Draft } from '../game/draft';
import { authoredOnly } from '../game/edits/authored';
import { diff } from '../game/edits/patch';
import { newId } from './database';
import { createGame, getGame, saveGame } from './games';
import { clearJournal, writeJournal } from './journal';
import { StorageError, toStorageError } from './trouble';

const PAUSE_MS = 400;

export interface Saved {
  draft: Draft;
  /** 0 while the game is a copy of the shipped game `copyOf`, and not stored yet. */
  revision: number;
  copyOf?: string;
}

/** Keeps one game stored: each draft goes to the journal at once, and to the database after a pause. */
export class Autosave {
  /** Why the last save failed. */
  failure: StorageError | null = null;
  private readonly writer = newId('tab');
  private latest: Draft;
  private saving: Draft | null = null;
  private journalled = true;
  private running: Promise<void> | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly gameId: string,
    public saved: Saved,
    private readonly onChange: () => void,
  ) {
    this.latest = saved.draft;
  }

  get isDirty(): boolean {
    return this.latest !== this.saved.draft || this.saving !== null;
  }

  /** Whether closing the tab now could lose an edit. */
  get isAtRisk(): boolean {
    return this.isDirty && (!this.journalled || this.failure?.kind === 'missing');
  }

  keep(draft: Draft): void {
    this.latest = draft;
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
    this.latest = saved.draft;
    this.failure = null;
    this.journal();
    this.onChange();
  }

  private journal(): void {
    if (!this.isDirty) return clearJournal(this.writer);
    const { revision, copyOf } = this.saved;
    const base = authoredOnly(this.saved.draft);
    const halfway = this.saving ?? base;
    this.journalled = writeJournal(this.writer, {
      gameId: this.gameId,
      revision,
      copyOf,
      saving: diff(base, halfway),
      latest: diff(halfway, this.latest),
    });
  }

  private async store(draft: Draft): Promise<number> {
    const { revision } = this.saved;
    const stored = revision === 0 ? await getGame(this.gameId) : undefined;
    try {
      if (stored) throw new StorageError('stale');
      return (
        await (revision === 0 ? createGame(draft, this.gameId) : saveGame(this.gameId, draft, revision))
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
      const draft = (this.saving = this.latest);
      this.journal();
      try {
        this.saved = { draft, revision: await this.store(draft) };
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
