import { loadReadOnly } from '../files/read-only';
import type { Draft } from '../game/draft';
import { authoredOnly } from '../game/edits/authored';
import { NO_HISTORY, unabridge, type History } from '../game/edits/history';
import { applyPatch, diff } from '../game/edits/patch';
import { createGame, getGame, saveGame, saveHistory } from './games';
import { handOver } from './hand-over';
import { clearJournal, readJournal, type JournalEntry } from './journal';
import { createVersion } from './versions';

export const UNSAVED_EDITS = 'Edits from another tab';
const WHY_APART =
  'These edits clashed with newer work, so they were kept apart. Restore them if you want them.';

/** Journalled edits that the database would not take. */
export interface Unsaved {
  writer: string;
  entry: JournalEntry;
  base: Draft;
  draft: Draft;
  baseHistory: History;
  history?: History;
}

async function replay(writer: string, entry: JournalEntry): Promise<Unsaved | undefined> {
  const { gameId, revision, copyOf, saving, latest } = entry;
  const stored = await getGame(gameId).catch((error: unknown) => {
    if (!copyOf) throw error;
  });
  const found = stored?.draft ?? (copyOf ? await loadReadOnly(copyOf) : revision === 0 && {});
  if (!found) return void clearJournal(writer);

  const base = authoredOnly(found);
  const halfway = applyPatch(base, saving);
  const draft = applyPatch(halfway, latest);
  const landed = stored?.revision === revision + 1 && saving && !diff(base, halfway);
  const follows = !stored || stored.revision === revision || landed;
  const baseHistory = stored?.history ?? NO_HISTORY;
  const history = entry.history && unabridge(entry.history, baseHistory);
  try {
    if (!stored) {
      if (copyOf) await handOver(copyOf, gameId);
      await createGame(draft, gameId, history);
    } else if (diff(base, draft)) {
      await (follows
        ? saveGame(gameId, draft, stored.revision, history)
        : createVersion(gameId, UNSAVED_EDITS, WHY_APART, draft));
    } else if (follows && history) await saveHistory(gameId, history, stored.revision);
    return void clearJournal(writer);
  } catch {
    return follows
      ? { writer, entry: { ...entry, revision: stored?.revision ?? 0 }, base, draft, baseHistory, history }
      : undefined;
  }
}

let queue: Promise<unknown> = Promise.resolve();

/**
 * Stores what closed tabs left in the journal, for one game or for all. Edits made on an older revision
 * become a version, and overwrite nothing. What cannot be stored stays in the journal, and is returned.
 */
export function recoverEdits(gameId?: string): Promise<Unsaved[]> {
  const run = queue.then(async () => {
    const unsaved: Unsaved[] = [];
    for (const { writer, entry } of readJournal()) {
      if (gameId !== undefined && entry.gameId !== gameId) continue;
      const left = await replay(writer, entry);
      if (left) unsaved.push(left);
    }
    return unsaved;
  });
  queue = run.catch(() => undefined);
  return run;
}
