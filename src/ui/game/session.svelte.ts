import { isReadOnly } from '../../files/read-only';
import { withoutUndefined } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { authoredOnly } from '../../game/edits/authored';
import { NO_HISTORY, travel, withStep, type History } from '../../game/edits/history';
import { editSpelledOut } from '../../game/edits/implied';
import type { Edit } from '../../game/edits/keys';
import { applyPatch, diff } from '../../game/edits/patch';
import { findBrokenLimit } from '../../game/limits';
import { summarizeDraft } from '../../game/summary';
import { Autosave, type Saved, type Work } from '../../store/autosave';
import { newId, type VersionRow } from '../../store/database';
import { freeLabel, getGame, getRevision } from '../../store/games';
import { handOver } from '../../store/hand-over';
import { clearJournal } from '../../store/journal';
import { live } from '../../store/live';
import { recoverEdits, UNSAVED_EDITS } from '../../store/recovery';
import { StorageError } from '../../store/trouble';
import { createVersion, getVersion, listVersions } from '../../store/versions';
import { isStudying } from '../../workers/activity';
import { replaceRoute, router } from '../router.svelte';
import { gameHref } from '../routes';
import { storageAlert } from '../shell/storage-alert.svelte';
import { showToast } from '../widgets/toasts.svelte';
import { openGame, type OpenGame } from './open-game';
import { announceMove, sessions } from './sessions';

const TYPING_PAUSE_MS = 2000;

export interface EditOptions {
  /** Edits with the same key, close in time, are one undo step: the keystrokes in one field. */
  mergeKey?: string;
}

/** One open game: its draft, its undo history and its saving. Every screen edits through it. */
export class Session {
  id = $state('');
  draft = $state.raw<Draft>({});
  history = $state.raw<History>(NO_HISTORY);
  /** Whether the database lacks an edit, and why if a save has failed. */
  saving = $state.raw<{ dirty: boolean; failure: StorageError | null }>({ dirty: false, failure: null });
  /** Deleted here, or in another tab with nothing unsaved here. */
  gone = $state(false);
  /** As the studio's checker last found; undefined until it has. */
  playable = $state<boolean>();
  private revision = $state(0);
  private autosave: Autosave | undefined;
  private lastEdit = { mergeKey: '', time: 0, stepId: '' };
  private freezing: Promise<VersionRow> | undefined;
  private copyLabel: string;

  readonly game: OpenGame = $derived({
    id: this.id,
    shipped: isReadOnly(this.id),
    revision: this.revision,
    draft: this.draft,
    summary: summarizeDraft(this.draft),
  });

  constructor(id: string, saved: Saved, unsaved?: Work) {
    this.id = id;
    this.draft = saved.draft;
    this.history = saved.history ?? NO_HISTORY;
    this.copyLabel = `${summarizeDraft(saved.draft).label} copy`;
    if (!isReadOnly(id)) this.saveAs(id, saved);
    if (unsaved)
      this.show(
        unsaved.draft,
        unsaved.history ??
          withStep(
            this.history,
            { id: newId('step'), label: 'change the game' },
            { before: saved.draft, after: unsaved.draft },
          ),
      );
  }

  get isAtRisk(): boolean {
    return this.autosave?.isAtRisk ?? false;
  }

  /**
   * Makes one undo step, named as in "Undo: `label`", and says whether the draft changed. The first
   * edit of a shipped game makes the designer's own copy, and moves the address to it.
   */
  edit(label: string, change: Edit, { mergeKey = '' }: EditOptions = {}): boolean {
    let before = authoredOnly(this.draft);
    let after = authoredOnly(editSpelledOut(before, change));
    const patch = diff(before, after);
    if (!patch) return false;
    const broken = findBrokenLimit(after, applyPatch({}, patch));
    if (broken) {
      showToast(`That change was not made. ${broken.message}`, { tone: 'bad' });
      return false;
    }
    if (!this.autosave) {
      const { copyLabel } = this;
      if (after.label === before.label) after = { ...after, label: copyLabel };
      before = { ...before, label: copyLabel };
      this.becomeCopy();
    }
    const time = Date.now();
    const { lastEdit } = this;
    const continues =
      mergeKey !== '' &&
      mergeKey === lastEdit.mergeKey &&
      time - lastEdit.time < TYPING_PAUSE_MS &&
      lastEdit.stepId === this.history.past.at(-1)?.id;
    const id = newId('step');
    this.show(after, withStep(this.history, { id, label }, { before, after }, continues));
    this.lastEdit = { mergeKey, time, stepId: id };
    return true;
  }

  /** Says what the latest edit did, and offers to undo it for as long as it is the latest. */
  announce(text: string): void {
    const latest = (): string | undefined => this.history.past.at(-1)?.id;
    const id = latest();
    showToast(text, { undo: this.undo, canUndo: () => !this.gone && latest() === id });
  }

  readonly undo = (): void => this.step('past');
  readonly redo = (): void => this.step('future');

  /** Resolves once every edit is in the database, and throws if one cannot be. */
  async flush(): Promise<void> {
    await this.autosave?.flush();
    if (this.autosave?.failure) throw this.autosave.failure;
  }

  /**
   * Freezes the game as it is on screen. A shipped game becomes the designer's copy first. A call made
   * while another is under way joins it.
   */
  saveVersion(name: string, notes = ''): Promise<VersionRow> {
    return (this.freezing ??= this.freeze(name, notes).finally(() => (this.freezing = undefined)));
  }

  private async freeze(name: string, notes: string): Promise<VersionRow> {
    if (!this.autosave) this.edit('make a copy', (draft) => ({ ...draft, label: this.copyLabel }));
    await this.flush();
    return createVersion(this.id, name, notes);
  }

  /**
   * One undo step; says whether the draft changed. What it replaces is kept as a version, unless the
   * newest has it already. The log of experiments stays.
   */
  async restoreVersion(versionId: string): Promise<boolean> {
    const version = await getVersion(versionId);
    if (!version) throw new Error('That version is no longer stored.');
    const restore: Edit = ({ experiments }) => withoutUndefined({ ...version.draft, experiments });
    if (!diff(authoredOnly(this.draft), authoredOnly(restore(this.draft)))) return false;
    await this.flush();
    const [newest] = await listVersions(this.id);
    const kept = newest && (await getVersion(newest.id));
    if (!kept || diff(authoredOnly(kept.draft), authoredOnly(this.draft))) {
      await createVersion(this.id, `Before restoring “${version.name}”`);
    }
    return this.edit(`restore “${version.name}”`, restore);
  }

  /** After a clash: keeps this tab's edits as a version, and goes on from the other tab's. */
  async takeNewer(): Promise<void> {
    await createVersion(this.id, UNSAVED_EDITS, 'Kept when newer work was loaded.', this.draft);
    await this.reload(true);
  }

  /** After a clash or a deletion: goes on with this tab's work as a game of its own. */
  async keepApart(): Promise<void> {
    const label = await freeLabel(this.game.summary.label);
    const draft = { ...this.draft, label };
    this.autosave?.reset(this.autosave.saved);
    this.moveTo(newId('game'), { draft: {}, revision: 0 });
    this.show(draft, this.history);
    await this.flush();
  }

  /** Finds a free name ahead of time, since the edit that makes the copy cannot wait for one. */
  async prepareCopy(): Promise<void> {
    if (!this.autosave) this.copyLabel = await freeLabel(`${this.game.summary.label} copy`);
  }

  /** Follows what other tabs save, until the function that it returns is called. */
  follow(): () => void {
    const { id, autosave } = this;
    if (!autosave) return () => undefined;
    const stop = live(() => getRevision(id)).subscribe((revision) => {
      this.gone = revision === undefined && !autosave.isDirty;
      if (revision !== undefined && revision !== autosave.saved.revision)
        this.reload(false).catch(() => undefined);
    });
    return () => {
      stop();
      void autosave.flush();
    };
  }

  private async reload(dropEdits: boolean): Promise<void> {
    const { autosave } = this;
    if (!autosave || (autosave.isDirty && !dropEdits)) return;
    const stored = await getGame(this.id);
    if (!stored || (!dropEdits && (autosave.isDirty || stored.revision === autosave.saved.revision))) return;
    this.history = stored.history;
    this.lastEdit.mergeKey = '';
    this.draft = stored.draft;
    autosave.reset(stored);
  }

  private step(towards: keyof History): void {
    const moved = travel(this.history, towards, this.draft);
    if (!moved) return;
    this.lastEdit.mergeKey = '';
    this.show(moved.draft, moved.history);
  }

  private show(draft: Draft, history: History): void {
    this.draft = draft;
    this.history = history;
    this.autosave?.keep(draft, history);
  }

  private saveAs(id: string, saved: Saved): void {
    const autosave = new Autosave(id, saved, () => {
      if (autosave !== this.autosave) return;
      const { isDirty: dirty, failure } = autosave;
      // The game's own notice says the same, and offers export too.
      if (failure && failure.kind !== 'outdated') storageAlert.trouble = null;
      if (dirty !== this.saving.dirty || failure !== this.saving.failure) this.saving = { dirty, failure };
      this.revision = autosave.saved.revision;
    });
    this.autosave = autosave;
    this.revision = saved.revision;
  }

  private moveTo(id: string, saved: Saved): void {
    const { route } = router;
    const shown = route.screen === 'game' && route.id === this.id;
    sessions.delete(this.id);
    sessions.set(id, this);
    announceMove(this.id, id);
    this.id = id;
    this.saveAs(id, saved);
    if (shown) replaceRoute(gameHref(id, route.tab, ...route.path));
  }

  private becomeCopy(): void {
    showToast(
      `You are now editing your own copy of “${this.game.summary.label}”. The original stays as it is.`,
    );
    const id = newId('game');
    // A failing database announces itself.
    handOver(this.id, id).catch(() => undefined);
    this.moveTo(id, { draft: this.draft, revision: 0, copyOf: this.id });
  }
}

async function load(id: string): Promise<Session | undefined> {
  const [left] = isReadOnly(id) ? [] : await recoverEdits(id);
  if (left) {
    const { revision, copyOf } = left.entry;
    const session = new Session(id, { draft: left.base, history: left.baseHistory, revision, copyOf }, left);
    if (!session.isAtRisk) clearJournal(left.writer);
    return session;
  }
  const game = await (isReadOnly(id) ? openGame(id) : getGame(id));
  return game && new Session(id, game);
}

/** The game's one session in this tab; undefined if there is no such game. */
export async function openSession(id: string): Promise<Session | undefined> {
  const loaded = sessions.get(id) ?? (await load(id));
  if (loaded && !sessions.has(id)) sessions.set(id, loaded);
  return sessions.get(id);
}

addEventListener('beforeunload', (event) => {
  if (isStudying() || [...sessions.values()].some((session) => session.isAtRisk)) event.preventDefault();
});
