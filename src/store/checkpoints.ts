import type { JsonObject } from '../fx/json';
import type { Estimate } from '../lab/report';
import type { TrainSettings } from '../lab/train/train';
import { database, transact } from './database';

/** How a newly trained bot and the game's present one did in the same games. */
export interface Comparison {
  fresh: Estimate;
  present: Estimate;
  games: number;
  /** A hash of the rules and the present bot, for which alone the figures hold. */
  basis: string;
}

/** The best bot so far of a training run, which the game has not taken. A game has at most one. */
export interface Checkpoint {
  /** As a game file holds it. */
  strategy: JsonObject;
  settings: Omit<TrainSettings, 'from' | 'games'>;
  progress: { played: number; planned: number };
  /** Whether the run came to an end, by itself or on request, and was not cut off. */
  ended: boolean;
  comparison?: Comparison;
}

/** Among the contents, so that it is deleted with its game and comes back with it. */
const rows = () => database.table<{ id: string; gameId: string; body: Checkpoint }, string>('contents');

const idOf = (gameId: string): string => `checkpoint/${gameId}`;

export async function saveCheckpoint(gameId: string, body: Checkpoint): Promise<void> {
  await transact('rw', () => rows().put({ id: idOf(gameId), gameId, body }));
}

export async function getCheckpoint(gameId: string): Promise<Checkpoint | undefined> {
  return (await transact('r', () => rows().get(idOf(gameId))))?.body;
}

export function deleteCheckpoint(gameId: string): Promise<void> {
  return transact('rw', () => rows().delete(idOf(gameId)));
}
