import type { Draft } from '../game/draft';
import { database, newId, transact, type Undo, type VersionRow } from './database';
import { StorageError } from './trouble';
import { stowWeights, withWeights } from './weights';

export interface StoredVersion extends VersionRow {
  draft: Draft;
}

export const DAYS_AFTER_DELETION = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

const { games, versions, contents } = database;

/** Freezes the game as it is now saved, or else `draft`. Nothing changes a version's draft afterwards. */
export function createVersion(gameId: string, name: string, notes = '', draft?: Draft): Promise<VersionRow> {
  return transact('rw', async () => {
    const [game, content] = await Promise.all([games.get(gameId), contents.get(gameId)]);
    if (!game || !content) throw new StorageError('missing');
    const row = { id: newId('version'), gameId, name, notes, revision: game.revision, createdAt: Date.now() };
    await versions.add(row);
    await contents.add({ id: row.id, gameId, draft: await stowWeights(draft ?? content.draft) });
    return row;
  });
}

/** The newest first, the recently deleted among them. */
export async function listAllVersions(gameId: string): Promise<VersionRow[]> {
  const rows = await transact('r', () => versions.where({ gameId }).toArray());
  return rows.sort((a, b) => b.revision - a.revision || b.createdAt - a.createdAt);
}

/** The newest first. */
export async function listVersions(gameId: string): Promise<VersionRow[]> {
  return (await listAllVersions(gameId)).filter(({ deletedAt }) => deletedAt === undefined);
}

async function amend(id: string, fields: Partial<VersionRow>): Promise<void> {
  if (!(await transact('rw', () => versions.update(id, fields))))
    throw new Error('That version is no longer stored.');
}

export const renameVersion = (id: string, name: string, notes: string): Promise<void> =>
  amend(id, { name, notes });

export const bringBackVersion = (id: string): Promise<void> => amend(id, { deletedAt: undefined });

/** It can be brought back until it is erased. */
export async function deleteVersion(id: string): Promise<Undo> {
  await amend(id, { deletedAt: Date.now() });
  return () => bringBackVersion(id);
}

/** Erases the game's versions that were deleted at least `days` ago. */
export function eraseDeletedVersions(gameId: string, days = DAYS_AFTER_DELETION): Promise<void> {
  const latest = Date.now() - days * DAY_MS;
  return transact('rw', async () => {
    const rows = await versions.where({ gameId }).toArray();
    const ids = rows.filter(({ deletedAt = Infinity }) => deletedAt <= latest).map(({ id }) => id);
    await Promise.all([versions.bulkDelete(ids), contents.bulkDelete(ids)]);
  });
}

export function getVersion(id: string): Promise<StoredVersion | undefined> {
  return transact('r', async () => {
    const [row, content] = await Promise.all([versions.get(id), contents.get(id)]);
    return row && content && { ...row, draft: await withWeights(content.draft) };
  });
}
