import type { Draft } from '../game/draft';
import { NO_HISTORY, readHistory, withStep, type History } from '../game/edits/history';
import { summarizeDraft } from '../game/summary';
import { database, newId, transact, type GameRow, type Undo } from './database';
import { StorageError } from './trouble';
import { createVersion } from './versions';
import { stowWeights, withWeights } from './weights';

export interface StoredGame extends GameRow {
  draft: Draft;
  history: History;
}

const { games, versions, reports, contents } = database;

/** The latest changed first. */
export function listGames(): Promise<GameRow[]> {
  return transact('r', () => games.orderBy('updatedAt').reverse().toArray());
}

export function getGame(id: string): Promise<StoredGame | undefined> {
  return transact('r', async () => {
    const [row, content] = await Promise.all([games.get(id), contents.get(id)]);
    return (
      row &&
      content && { ...row, draft: await withWeights(content.draft), history: readHistory(content.history) }
    );
  });
}

/** Undefined if there is no such game. Much lighter than `getGame`. */
export async function getRevision(id: string): Promise<number | undefined> {
  return (await transact('r', () => games.get(id)))?.revision;
}

/** `label`, or the first of "label 2", "label 3"… that no own game has. */
export async function freeLabel(label: string): Promise<string> {
  const taken = new Set((await listGames()).map(({ summary }) => summary.label));
  let free = label;
  for (let number = 2; taken.has(free); number++) free = `${label} ${number}`;
  return free;
}

/** Always a new game: nothing is overwritten. */
export function createGame(draft: Draft, id = newId('game'), history = NO_HISTORY): Promise<GameRow> {
  const now = Date.now();
  const row = {
    id,
    revision: 1,
    createdAt: now,
    updatedAt: now,
    summary: summarizeDraft(draft),
  };
  return transact('rw', async () => {
    await games.add(row);
    await contents.add({ id: row.id, gameId: row.id, draft: await stowWeights(draft), history });
    return row;
  });
}

/**
 * Refused as `stale` unless `baseRevision`, on which the edit was made, is still the latest. Without
 * a `history`, the save becomes one more step of the stored one.
 */
export function saveGame(
  id: string,
  draft: Draft,
  baseRevision: number,
  history?: History,
): Promise<GameRow> {
  const summary = summarizeDraft(draft);
  return transact('rw', async () => {
    const stored = await games.get(id);
    if (!stored) throw new StorageError('missing');
    if (stored.revision !== baseRevision) throw new StorageError('stale');
    const row = { ...stored, revision: baseRevision + 1, updatedAt: Date.now(), summary };
    history ??= historyAfter((await getGame(id))!, 'change the game', draft);
    await games.put(row);
    await contents.put({ id, gameId: id, draft: await stowWeights(draft), history });
    return row;
  });
}

const historyAfter = ({ history, draft: before }: StoredGame, label: string, after: Draft): History =>
  withStep(history, { id: newId('step'), label }, { before, after });

/** For edits that cancel out, which make no new revision. Newer work keeps its own history. */
export function saveHistory(id: string, history: History, revision: number): Promise<void> {
  return transact('rw', async () => {
    if ((await games.get(id))?.revision === revision) await contents.update(id, { history });
  });
}

/** One undo step. What is replaced also stays as a version, under `versionName`. */
export function replaceGame({ id, revision }: GameRow, draft: Draft, versionName: string): Promise<Undo> {
  return transact('rw', async () => {
    await createVersion(id, versionName);
    const before = (await getGame(id))!;
    const after = await saveGame(id, draft, revision, historyAfter(before, 'import the game', draft));
    return async () => void (await saveGame(id, before.draft, after.revision, before.history));
  });
}

/** Its versions and reports go with it, and come back with it. */
export function deleteGame(id: string): Promise<Undo> {
  return transact('rw', async () => {
    const row = await games.get(id);
    if (!row) throw new StorageError('missing');
    await games.delete(id);
    const removed = await Promise.all(
      [versions, reports, contents].map(async ({ name }) => {
        const table = database.table<unknown>(name);
        const rows = await table.where({ gameId: id }).toArray();
        await table.where({ gameId: id }).delete();
        return { table, rows };
      }),
    );
    return () =>
      transact('rw', async () => {
        if (await games.get(id)) return;
        await games.add(row);
        await Promise.all(removed.map(({ table, rows }) => table.bulkPut(rows)));
      });
  });
}
