import { asideId, type Replay } from '../files/replay';
import type { Draft } from '../game/draft';
import { database, newId, transact, type Undo } from './database';
import { stowWeights, withWeights } from './weights';

/** Each game keeps one game in progress, and the replay that was opened last. */
export type Slot = 'table' | 'replay';

/** How many unfinished games each game keeps beside the one on the table. */
export const MOST_ASIDE = 10;

export interface Sitting {
  replay: Replay;
  /** The version that it is played under. An imported replay may have none, and nor has a table of version 1. */
  draft?: Draft;
  /** Where a replay came from. */
  title?: string;
  /** The first player's chance by turn, as the report drew it. */
  curve?: number[];
}

export interface SittingRow {
  id: string;
  gameId: string;
  body: Sitting;
  savedAt?: number;
  /** New with every save. */
  stamp?: string;
  writer?: string;
}

/** What entitles a tab to write to a slot. */
export interface Claim {
  /** A writer may always follow its own last save, even one that it has not yet heard back from. */
  writer: string;
  /** The save that the writer read. */
  stamp?: string;
  /** The player asked for another game, whatever is stored. */
  replaces?: boolean;
}

/** Among the contents, so that it is deleted with its game and comes back with it. */
const rows = () => database.table<SittingRow, string>('contents');

const idOf = (slot: Slot, gameId: string): string => `${slot}/${gameId}`;

export const isInProgress = ({ replay }: Sitting): boolean => replay.actions.length > 0 && !replay.result;

/** Whether another writer has saved since the claim was made. */
export const isOvertaken = (claim: Claim, stored: SittingRow | undefined): boolean =>
  stored !== undefined && !claim.replaces && stored.writer !== claim.writer && stored.stamp !== claim.stamp;

const withDraft = async (body: Sitting, change: (draft: Draft) => Promise<Draft>): Promise<Sitting> =>
  body.draft ? { ...body, draft: await change(body.draft) } : body;

const whole = async (row: SittingRow): Promise<SittingRow> => ({
  ...row,
  body: await withDraft(row.body, withWeights),
});

export function getSitting(slot: Slot, gameId: string): Promise<SittingRow | undefined> {
  return transact('r', async () => {
    const row = await rows().get(idOf(slot, gameId));
    return row && whole(row);
  });
}

/** The latest first. */
export function listAside(gameId: string): Promise<SittingRow[]> {
  return transact('r', async () => {
    const ids = await rows().where({ gameId }).primaryKeys();
    const found = await rows().bulkGet(ids.filter((id) => id.startsWith('aside/')));
    const sorted = found.flatMap((row) => row ?? []).sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
    return Promise.all(sorted.map(whole));
  });
}

export function discardAside(row: SittingRow): Promise<Undo> {
  return transact('rw', async () => {
    await rows().delete(row.id);
    return async () => void (await transact('rw', () => rows().put(row)));
  });
}

async function swapAside(gameId: string, leaving: Sitting | undefined, coming: Sitting): Promise<void> {
  if (leaving && isInProgress(leaving))
    await rows().put({ id: asideId(gameId, leaving.replay), gameId, body: leaving, savedAt: Date.now() });
  await rows().delete(asideId(gameId, coming.replay));
  await rows().bulkDelete((await listAside(gameId)).slice(MOST_ASIDE).map(({ id }) => id));
}

/**
 * Resolves to the new stamp; or to undefined, with nothing written, if the claim is overtaken.
 * A game in progress that is replaced is set aside.
 */
export function saveSitting(
  slot: Slot,
  gameId: string,
  body: Sitting,
  claim: Claim,
): Promise<string | undefined> {
  return transact('rw', async () => {
    const id = idOf(slot, gameId);
    const stored = await rows().get(id);
    if (isOvertaken(claim, stored)) return undefined;
    if (slot === 'table' && claim.replaces && stored?.writer !== claim.writer)
      await swapAside(gameId, stored?.body, body);
    const stamp = newId('save');
    await rows().put({
      id,
      gameId,
      body: await withDraft(body, stowWeights),
      savedAt: Date.now(),
      stamp,
      writer: claim.writer,
    });
    return stamp;
  });
}
