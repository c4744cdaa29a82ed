import type { AbridgedHistory } from '../game/edits/history';
import type { Patch } from '../game/edits/patch';
import { readLocalObject, writeLocal } from './local';

const PREFIX = 'verb-forge-journal:';

/**
 * Edits that the database may not have yet. A write to IndexedDB can die with its tab, but one to
 * localStorage is done when the call returns. Patches apply to the draft's authored half.
 */
export interface JournalEntry {
  gameId: string;
  /** The stored revision that the edits were made on; 0 for a copy that is not stored yet. */
  revision: number;
  /** The shipped game that such a copy began as. */
  copyOf?: string;
  /** From that revision to a save that was under way, and may or may not have landed. */
  saving?: Patch;
  /** From there to the latest edit. */
  latest?: Patch;
  /** The undo history of the latest edit, less the steps that the database has. */
  history?: AbridgedHistory;
}

/** Whether it was written: the storage may be full or forbidden. Each writer has one entry. */
export function writeJournal(writer: string, entry: JournalEntry): boolean {
  return writeLocal(PREFIX + writer, JSON.stringify(entry));
}

export function clearJournal(writer: string): void {
  writeLocal(PREFIX + writer, null);
}

export function readJournal(): { writer: string; entry: JournalEntry }[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '').flatMap(
      (key) => {
        const entry: Partial<JournalEntry> = key.startsWith(PREFIX) ? readLocalObject(key) : {};
        if (typeof entry.gameId !== 'string') return [];
        return { writer: key.slice(PREFIX.length), entry: entry as JournalEntry };
      },
    );
  } catch {
    return [];
  }
}
