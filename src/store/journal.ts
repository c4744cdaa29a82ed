import type { AbridgedHistory } from '../game/edits/history';
import type { Patch } from '../game/edits/patch';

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
  try {
    localStorage.setItem(PREFIX + writer, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

export function clearJournal(writer: string): void {
  try {
    localStorage.removeItem(PREFIX + writer);
  } catch {
    // Where the storage is forbidden, nothing was written either.
  }
}

function parse(text: string | null): JournalEntry | undefined {
  try {
    const entry = JSON.parse(text ?? '') as JournalEntry;
    return typeof entry.gameId === 'string' ? entry : undefined;
  } catch {
    return undefined;
  }
}

export function readJournal(): { writer: string; entry: JournalEntry }[] {
  try {
    return Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '').flatMap(
      (key) => {
        const entry = key.startsWith(PREFIX) && parse(localStorage.getItem(key));
        return entry ? { writer: key.slice(PREFIX.length), entry } : [];
      },
    );
  } catch {
    return [];
  }
}
