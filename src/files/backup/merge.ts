import { isObject, sortedJson, type JsonObject } from '../../fx/json';
import { summarizeDraft } from '../../game/summary';
import type { Tables } from './backup-file';

/** How a table tells its rows apart. */
export type KeyOf = (table: string, row: JsonObject) => string;

export interface Merge {
  /** Only rows to add: a restore changes and removes nothing. */
  additions: Tables;
  /** The labels of games that differ on the two sides, and came in as copies. */
  copies: string[];
}

const COPY_MARK = ' (from backup)';

/** The same for the same data, so that restoring twice adds nothing twice. */
function stampOf(value: unknown): string {
  const text = sortedJson(value);
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16);
}

const contentsById = (tables: Tables): Map<unknown, JsonObject> =>
  new Map(tables.contents?.map((row) => [row.id, row]));

/** Keeps both sides: what differs under one id comes in under a new one. */
export function mergeBackup(backup: Tables, local: Tables, keyOf: KeyOf): Merge {
  const [theirs, ours] = [contentsById(backup), contentsById(local)];
  const differs = (a: unknown, b: unknown): boolean => sortedJson(a) !== sortedJson(b);
  const held = new Map(
    Object.entries(local).map(([name, rows]) => [name, new Map(rows.map((row) => [keyOf(name, row), row]))]),
  );
  const localRow = (name: string, row: JsonObject): JsonObject | undefined =>
    held.get(name)?.get(keyOf(name, row));

  const labels = new Set(
    local.games.map(({ id }) => summarizeDraft(ours.get(id)?.draft as JsonObject).label),
  );
  const newIds = new Map<unknown, string>();
  const copies = new Map<unknown, JsonObject>();
  for (const { id } of backup.games) {
    const draft = theirs.get(id)?.draft as JsonObject;
    if (!ours.has(id) || !differs(draft, ours.get(id)?.draft)) continue;
    const base = summarizeDraft(draft).label + COPY_MARK;
    let label = base;
    for (let number = 2; labels.has(label); number++) label = `${base} ${number}`;
    labels.add(label);
    newIds.set(id, `${id as string}_${stampOf(draft)}`);
    copies.set(id, { ...draft, label });
  }

  // A version or a report shares its id with its contents, so both must take the same new one.
  const gameIds = new Set(backup.games.map(({ id }) => id));
  for (const [name, rows] of Object.entries(backup)) {
    for (const row of rows) {
      const ourRow = localRow(name, row);
      if (typeof row.id !== 'string' || gameIds.has(row.id) || newIds.has(row.id) || !ourRow) continue;
      // An earlier restore may have put the row under a copy of its game.
      if (differs({ ...row, gameId: null }, { ...ourRow, gameId: null }))
        newIds.set(row.id, `${row.id}_${stampOf(row)}`);
    }
  }

  function renamed(name: string, row: JsonObject): JsonObject {
    const isShared = !newIds.has(row.id) && 'id' in row && localRow(name, row);
    if (isShared) return row;
    const copy = copies.get(row.id);
    const { id, gameId } = row;
    // Some rows are found by an id made from their game's.
    const follows = typeof id === 'string' && copies.has(gameId) && id.endsWith(`/${gameId as string}`);
    return {
      ...row,
      ...(newIds.has(id) && { id: newIds.get(id) }),
      ...(follows && { id: id.replace(gameId as string, () => newIds.get(gameId)!) }),
      ...(copies.has(gameId) && { gameId: newIds.get(gameId) }),
      ...(copy &&
        (name === 'games' ? { summary: summarizeDraft(copy) } : isObject(row.draft) && { draft: copy })),
    };
  }

  const additions = Object.fromEntries(
    Object.entries(backup).map(([name, rows]) => {
      const fresh = rows.map((row) => renamed(name, row)).filter((row) => !localRow(name, row));
      return [name, [...new Map(fresh.map((row) => [keyOf(name, row), row])).values()]];
    }),
  );
  const added = new Set(additions.games.map(({ id }) => id));
  return {
    additions,
    copies: [...copies]
      .filter(([id]) => added.has(newIds.get(id)))
      .map(([, draft]) => summarizeDraft(draft).label),
  };
}
