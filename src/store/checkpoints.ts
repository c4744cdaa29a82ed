import type { JsonObject } from '../fx/json';
import type { BalanceSettings, Change } from '../lab/balance/report';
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

/** A search by Balance that did not reach its end. A game has at most one. */
export interface StoppedSearch {
  settings: Omit<BalanceSettings, 'draft'> & Required<Pick<BalanceSettings, 'resume'>>;
  played: number;
  /** Its best so far. */
  changes: Change[];
}

/** One for each game. It lies among the contents, so that it is deleted with its game and comes back with it. */
function checkpointsOf<Body>(kind: string) {
  const rows = () => database.table<{ id: string; gameId: string; body: Body }, string>('contents');
  const idOf = (gameId: string): string => `${kind}/${gameId}`;
  return {
    save: async (gameId: string, body: Body): Promise<void> =>
      void (await transact('rw', () => rows().put({ id: idOf(gameId), gameId, body }))),
    get: async (gameId: string): Promise<Body | undefined> =>
      (await transact('r', () => rows().get(idOf(gameId))))?.body,
    delete: (gameId: string): Promise<void> => transact('rw', () => rows().delete(idOf(gameId))),
  };
}

export const {
  save: saveCheckpoint,
  get: getCheckpoint,
  delete: deleteCheckpoint,
} = checkpointsOf<Checkpoint>('checkpoint');

export const balanceCheckpoints = checkpointsOf<StoppedSearch>('balance');
