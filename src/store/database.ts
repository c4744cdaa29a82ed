import { Dexie, type Table } from 'dexie';
import type { GameSummary } from '../files/shipped';
import type { Draft } from '../game/draft';
import type { History } from '../game/edits/history';
import { reportTrouble, StorageError, toStorageError } from './trouble';

/** Times are milliseconds since 1970. */
export interface GameRow {
  id: string;
  /** Goes up by one with each save. */
  revision: number;
  createdAt: number;
  updatedAt: number;
  summary: GameSummary;
}

export interface VersionRow {
  id: string;
  gameId: string;
  name: string;
  notes: string;
  /** The game's revision when the version was made. */
  revision: number;
  createdAt: number;
  /** Set while it is among the recently deleted. */
  deletedAt?: number;
}

export interface ReportRow<Summary = unknown> {
  id: string;
  /** An own game's id, or a shipped game's. */
  gameId: string;
  kind: string;
  createdAt: number;
  hashes: { rules: string; bots: string; presentation: string };
  summary: Summary;
}

/** The bulk of a game, version or report, under the same id, kept apart so that lists stay quick. */
export interface ContentRow {
  id: string;
  gameId: string;
  draft: Draft;
  body?: unknown;
  /** A game's undo history. It shares the draft's row, so that neither is ever written without the other. */
  history?: History;
}

/** A card's picture, shared by every game and version that names its hash. Version 1 of the app stored a Blob. */
export type ImageRow = { hash: string } & ({ type: string; bytes: ArrayBuffer } | { blob: Blob });

interface Tables {
  games: Table<GameRow, string>;
  versions: Table<VersionRow, string>;
  reports: Table<ReportRow, string>;
  contents: Table<ContentRow, string>;
  images: Table<ImageRow, string>;
  weights: Table<{ hash: string; network: string }, string>;
}

export const DATABASE_NAME = 'verb-forge';

export const database = new Dexie(DATABASE_NAME) as Dexie & Tables;

// A released version never changes: add the next number, with an upgrade and a test on stored data.
database.version(1).stores({
  games: 'id, updatedAt',
  versions: 'id, gameId',
  reports: 'id, gameId, [gameId+kind+createdAt]',
  contents: 'id, gameId',
  images: 'hash',
});

// Version 1's rows are read as they are. The number stops its tabs, which would drop the undo history,
// find no pictures and overwrite a newer game on the table.
database.version(2).stores({ weights: 'hash' });

let outdated = false;

function stopAsOutdated(): StorageError {
  outdated = true;
  database.close();
  return reportTrouble(new StorageError('outdated'));
}

// Left alone, Dexie would reopen the newer database and go on writing with this older code.
database.on('versionchange', () => {
  stopAsOutdated();
  return false;
});

// Dexie also opens a database that is newer from the start. It numbers the browser's versions in tens.
database.on(
  'ready',
  () => {
    if (Math.floor(database.backendDB().version / 10) > database.verno) throw stopAsOutdated();
  },
  true,
);

/** Runs `work` as one transaction. Any failure of the storage itself is announced, and thrown as a StorageError. */
export async function transact<T>(mode: 'r' | 'rw', work: () => Promise<T>): Promise<T> {
  try {
    return await database.transaction(mode, database.tables, work);
  } catch (error) {
    if (outdated) throw stopAsOutdated();
    throw error instanceof StorageError ? error : reportTrouble(toStorageError(error));
  }
}

/** Has an underscore, which no shipped game's id has. Not `randomUUID`: plain-http hosts lack it. */
export function newId(prefix: string): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return `${prefix}_${Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** Puts back what a delete removed. */
export type Undo = () => Promise<void>;
