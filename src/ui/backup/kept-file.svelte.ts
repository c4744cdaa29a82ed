import { Dexie } from 'dexie';
import { messageOf } from '../../sim/errors';
import { getBackupTarget, setBackupTarget } from '../../store/backup-target';
import { live } from '../../store/live';
import { noteBackup } from './safekeeping.svelte';

/** The parts of the File System Access API that only some browsers have, and TypeScript's library lacks. */
interface Handle extends FileSystemFileHandle {
  queryPermission(access: typeof WRITING): Promise<PermissionState>;
  requestPermission(access: typeof WRITING): Promise<PermissionState>;
}

const { showSaveFilePicker } = globalThis as { showSaveFilePicker?: (options: object) => Promise<Handle> };

const WRITING = { mode: 'readwrite' } as const;
const PAUSE_MS = 2000;
/** A large library waits longer, so that writing it takes at most this share of the time. */
const BUSY_SHARE = 0.05;

/** A backup file that is written again after every change to the library. */
class KeptFile {
  readonly isOffered = showSaveFilePicker !== undefined;
  handle = $state.raw<Handle>();
  /** Why the file is falling behind, if it is. */
  trouble = $state<string>();
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pause = PAUSE_MS;

  constructor() {
    if (!this.isOffered) return;
    live(getBackupTarget).subscribe((handle) => {
      this.handle = handle as Handle | undefined;
      this.trouble = undefined;
      void this.#write();
    });
    Dexie.on('storagemutated', () => {
      if (this.handle) this.#timer ??= setTimeout(() => void this.#write(), this.#pause);
    });
    document.addEventListener('visibilitychange', () => this.#timer && void this.#write());
  }

  get isWorking(): boolean {
    return this.handle !== undefined && this.trouble === undefined;
  }

  async choose(): Promise<void> {
    const types = [{ description: 'Verb Forge backup', accept: { 'application/json': ['.json'] } }];
    const handle = await showSaveFilePicker!
      .call(globalThis, { suggestedName: 'verb-forge-backup.json', types })
      .catch((error: Error) => {
        if (error.name !== 'AbortError') throw error;
      });
    if (handle) await setBackupTarget(handle);
  }

  /** The browser asks its question only after a click. */
  async resume(): Promise<void> {
    await this.handle?.requestPermission(WRITING);
    await this.#write();
  }

  stop(): Promise<unknown> {
    return setBackupTarget(undefined);
  }

  async #write(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { handle } = this;
    if (!handle) return;
    try {
      if ((await handle.queryPermission(WRITING)) !== 'granted')
        throw new Error('The browser needs your permission again.');
      // Under a lock, so that one tab's older reading never lands after another's newer one.
      await navigator.locks.request('verb-forge:backup-file', async () => {
        const { file, games, time } = await (await import('./actions')).makeBackup();
        // An emptied library must not wipe out the one copy that is left.
        if (games === 0) return;
        await file.stream().pipeTo(await handle.createWritable());
        noteBackup(time);
        this.#pause = Math.max(PAUSE_MS, (Date.now() - time) / BUSY_SHARE);
      });
      this.trouble = undefined;
    } catch (error) {
      this.trouble = messageOf(error);
    }
  }
}

export const keptFile = new KeptFile();
