import { deleteCheckpoint, getCheckpoint, saveCheckpoint } from './checkpoints';
import { database, newId, transact } from './database';

const { reports, contents } = database;

/**
 * Gives the designer's new copy what the lab stored for the original. The copy's reports take over the
 * ids, so that the one on screen stays open, and the original keeps duplicates. Safe to repeat.
 */
export function handOver(originalId: string, copyId: string): Promise<void> {
  return transact('rw', async () => {
    const checkpoint = await getCheckpoint(originalId);
    if (checkpoint) await Promise.all([saveCheckpoint(copyId, checkpoint), deleteCheckpoint(originalId)]);
    if ((await reports.where({ gameId: copyId }).count()) > 0) return;
    for (const row of await reports.where({ gameId: originalId }).toArray()) {
      const content = await contents.get(row.id);
      if (!content) continue;
      const id = newId('report');
      await reports.bulkPut([
        { ...row, gameId: copyId },
        { ...row, id },
      ]);
      await contents.bulkPut([
        { ...content, gameId: copyId },
        { ...content, id },
      ]);
    }
  });
}
