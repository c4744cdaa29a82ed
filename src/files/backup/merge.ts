import { isObject, sortedJson, type JsonObject } from '../../fx/json';
import type { Draft } from '../../game/draft';
import { authoredOnly } from '../../game/edits/authored';
import { summarizeDraft } from '../../game/summary';
import { asideId, type Replay } from '../replay';
import type { Tables } from './backup-file';

/** How a table tells its rows apart. */
export type KeyOf = (table: string, row: JsonObject) => string;

export interface Merge {
  /** Only rows to add: a restore changes and removes nothing. */
  additions: Tables;
  /** The labels of games that differ on the two sides, and came in as copies. */
  copies: string[];
}

/** Where a game of the backup goes. A copy has a label of its own. */
interface Home {
  id: string;
  label?: string;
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

/** `name`, or else the first of `name` 2, 3… that will do. */
function firstThat(fits: (name: string) => boolean, name: string, separator: string): string {
  let found = name;
  for (let number = 2; !fits(found); number++) found = `${name}${separator}${number}`;
  return found;
}

const same = (a: unknown, b: unknown): boolean => sortedJson(a) === sortedJson(b);

function draftsOf({ games, contents = [] }: Tables): Map<string, Draft> {
  const drafts = new Map(contents.map(({ id, draft }) => [id, draft as Draft]));
  return new Map(games.map(({ id }) => [id as string, drafts.get(id) ?? {}]));
}

/** A game that the library holds exactly, itself or as an untouched copy, is not added again. */
function findHomes(backup: Tables, local: Tables): Map<unknown, Home> {
  const [theirs, ours] = [draftsOf(backup), draftsOf(local)];
  const labels = new Set([...ours.values()].map((draft) => summarizeDraft(draft).label));
  const holds = (id: string, draft: Draft): boolean => same(authoredOnly(ours.get(id)!), authoredOnly(draft));

  function homeOf(id: string, draft: Draft): Home {
    if (!ours.has(id) || holds(id, draft)) return { id };
    const [copyId, copyLabel] = [`${id}_${stampOf(draft)}`, summarizeDraft(draft).label + COPY_MARK];
    for (const [ourId, { label }] of ours) {
      const isCopy = ourId.startsWith(copyId) && typeof label === 'string' && label.startsWith(copyLabel);
      if (isCopy && /^( \d+)?$/.test(label.slice(copyLabel.length)) && holds(ourId, { ...draft, label }))
        return { id: ourId };
    }
    const label = firstThat((name) => !labels.has(name), copyLabel, ' ');
    labels.add(label);
    return { id: firstThat((name) => !ours.has(name) && !theirs.has(name), copyId, '_'), label };
  }

  return new Map([...theirs].map(([id, draft]) => [id, homeOf(id, draft)]));
}

/** The row as it belongs to its game's home. Some rows are found by an id that is, or ends in, their game's. */
function rehoused(
  table: string,
  row: JsonObject,
  homes: Map<unknown, Home>,
  drafts: Map<string, Draft>,
): JsonObject {
  const gameId = table === 'games' ? row.id : row.gameId;
  const home = homes.get(gameId);
  if (!home || typeof gameId !== 'string') return row;
  const moved: JsonObject = { ...row, ...('gameId' in row && { gameId: home.id }) };
  if (typeof row.id === 'string' && `/${row.id}`.endsWith(`/${gameId}`))
    moved.id = row.id.slice(0, -gameId.length) + home.id;
  if (row.id === gameId && home.label) {
    const draft = { ...drafts.get(gameId), label: home.label };
    if (table === 'games') moved.summary = summarizeDraft(draft);
    if (table === 'contents') moved.draft = draft;
  }
  return moved;
}

const replayIn = (row: JsonObject | undefined): Replay | undefined =>
  isObject(row?.body) && isObject(row.body.replay) ? (row.body.replay as unknown as Replay) : undefined;

/** Keeps both sides: what differs under one id comes in under a new one. */
export function mergeBackup(backup: Tables, local: Tables, keyOf: KeyOf): Merge {
  const held = new Map(
    Object.entries(local).map(([name, rows]) => [name, new Map(rows.map((row) => [keyOf(name, row), row]))]),
  );
  const localRow = (name: string, row: JsonObject): JsonObject | undefined =>
    held.get(name)?.get(keyOf(name, row));

  const [homes, drafts] = [findHomes(backup, local), draftsOf(backup)];
  const incoming = Object.entries(backup).map(
    ([name, rows]) => [name, rows.map((row) => rehoused(name, row, homes, drafts))] as const,
  );

  // A version or a report shares its id with its contents, so both must take the same new one.
  const newIds = new Map<unknown, string>();
  for (const [name, rows] of incoming) {
    if (name === 'games' || name === 'contents') continue;
    for (const row of rows) {
      const fits = (id: string): boolean =>
        same(localRow(name, { ...row, id }) ?? { ...row, id }, { ...row, id });
      if (typeof row.id === 'string' && row.id !== row.gameId && !fits(row.id))
        newIds.set(row.id, firstThat(fits, `${row.id}_${stampOf(row)}`, '_'));
    }
  }

  function placed(name: string, row: JsonObject): JsonObject {
    if (newIds.has(row.id)) return { ...row, id: newIds.get(row.id) };
    const [theirs, ours] = [replayIn(row), replayIn(localRow(name, row))];
    const gameId = String(row.gameId);
    // A table holds one game, so the backup's unfinished one is set aside.
    if (row.id === `table/${gameId}` && theirs && ours && !theirs.result) {
      const id = asideId(gameId, theirs);
      if (id !== asideId(gameId, ours)) return { ...row, id };
    }
    return row;
  }

  const additions = Object.fromEntries(
    incoming.map(([name, rows]) => {
      const fresh = rows.map((row) => placed(name, row)).filter((row) => !localRow(name, row));
      return [name, [...new Map(fresh.map((row) => [keyOf(name, row), row])).values()]];
    }),
  );
  return { additions, copies: [...homes.values()].flatMap(({ label }) => label ?? []) };
}
