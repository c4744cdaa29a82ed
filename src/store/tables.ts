import type { Replay } from '../files/replay';
import type { Draft } from '../game/draft';
import { database, transact } from './database';

/** Each game keeps one game in progress, and the replay that was opened last. */
export type Slot = 'table' | 'replay';

export interface Sitting {
  replay: Replay;
  /** The version that it is played under. Left out, it follows the game as that is edited. */
  draft?: Draft;
  /** Where a replay came from. */
  title?: string;
  /** The first player's chance by turn, as the report drew it. */
  curve?: number[];
}

/** Among the contents, so that it is deleted with its game and comes back with it. */
const rows = () => database.table<{ id: string; gameId: string; body: Sitting }, string>('contents');

const idOf = (slot: Slot, gameId: string): string => `${slot}/${gameId}`;

export async function saveSitting(slot: Slot, gameId: string, body: Sitting): Promise<void> {
  await transact('rw', () => rows().put({ id: idOf(slot, gameId), gameId, body }));
}

export async function getSitting(slot: Slot, gameId: string): Promise<Sitting | undefined> {
  return (await transact('r', () => rows().get(idOf(slot, gameId))))?.body;
}
