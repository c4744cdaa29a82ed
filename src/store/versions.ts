import type { Draft } from '../game/draft';
import { database, newId, transact, type VersionRow } from './database';
import { StorageError } from './trouble';

export interface StoredVersion extends VersionRow {
  draft: Draft;
}

const { games, versions, contents } = database;

/** Freezes the game as it is now saved, or else `draft`. Nothing changes a version afterwards. */
export function createVersion(gameId: string, name: string, notes = '', draft?: Draft): Promise<VersionRow> {
  return transact('rw', async () => {
    const [game, content] = await Promise.all([games.get(gameId), contents.get(gameId)]);
    if (!game || !content) throw new StorageError('missing');
    const row = { id: newId('version'), gameId, name, notes, revision: game.revision, createdAt: Date.now() };
    await versions.add(row);
    await contents.add({ ...content, id: row.id, draft: draft ?? content.draft });
    return row;
  });
}

/** The newest first. */
export async function listVersions(gameId: string): Promise<VersionRow[]> {
  const rows = await transact('r', () => versions.where({ gameId }).toArray());
  return rows.sort((a, b) => b.revision - a.revision || b.createdAt - a.createdAt);
}

export function getVersion(id: string): Promise<StoredVersion | undefined> {
  return transact('r', async () => {
    const [row, content] = await Promise.all([versions.get(id), contents.get(id)]);
    return row && content && { ...row, draft: content.draft };
  });
}
