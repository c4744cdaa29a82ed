import { findTooDeep, isObject, type JsonObject } from '../../fx/json';
import { LIMITS } from '../../game/limits';
import { FORMAT_VERSION } from '../../game/migrations';
import { summarizeDraft } from '../../game/summary';
import { parseJsonFile } from '../json';
import { refuse, type Refusal } from '../refusal';
import { decodeText, findInvalid } from '../text';
import { fromPlain, toPlain } from './values';

const BACKUP_FORMAT = 'verb-forge-backup';
const BACKUP_LIMIT_BYTES = 500 * 2 ** 20;
const BACKUP_VERSION = 2;
/** A draft lies a few levels down, and a report may hold one further down still. */
const DEEPEST = LIMITS.nesting + 16;

/** The rows of the database, by the name of their table. */
export type Tables = Record<string, JsonObject[]>;

export type BackupResult = { ok: true; tables: Tables } | Refusal;

/** JSON with one row to a line, in parts, since a large library is too long for one text. */
export function makeBackupFile(tables: Tables, createdAt: Date): Blob {
  const parts = [
    `{"format":"${BACKUP_FORMAT}","format_version":${BACKUP_VERSION},"created_at":"${createdAt.toISOString()}","tables":{`,
  ];
  for (const [index, [name, rows]] of Object.entries(tables).entries()) {
    parts.push(`${index > 0 ? ',' : ''}\n${JSON.stringify(name)}:[`);
    for (const [at, row] of rows.entries())
      parts.push(`${at > 0 ? ',' : ''}\n${JSON.stringify(toPlain(row))}`);
    parts.push('\n]');
  }
  return new Blob([...parts, '\n}}\n'], { type: 'application/json' });
}

export function refuseLargeBackup(bytes: number): Refusal | null {
  return bytes > BACKUP_LIMIT_BYTES
    ? refuse(`The backup is over the limit of ${BACKUP_LIMIT_BYTES / 2 ** 20} MB.`)
    : null;
}

/** The lenient reader is slow, so it only explains or forgives what the strict one refuses. */
function parse(input: Uint8Array | string): ReturnType<typeof parseJsonFile> {
  const text = decodeText(input);
  try {
    if (findInvalid(input, text) < 0) return { ok: true, value: JSON.parse(text) };
  } catch {
    // Explained below.
  }
  return input.length > LIMITS.fileBytes
    ? refuse('This backup is damaged or cut off.')
    : parseJsonFile(input);
}

type Kinds = Record<string, 'string' | 'number' | 'object'>;

/** What the library's own screens rely on. Rows of other tables need only their key. */
const FIELDS: Record<string, Kinds> = {
  games: { id: 'string', revision: 'number', createdAt: 'number', updatedAt: 'number' },
  versions: { id: 'string', gameId: 'string', name: 'string', revision: 'number', createdAt: 'number' },
  reports: {
    id: 'string',
    gameId: 'string',
    kind: 'string',
    createdAt: 'number',
    hashes: 'object',
    summary: 'object',
  },
  contents: { id: 'string', gameId: 'string' },
  images: { hash: 'string' },
};

/** Version 1 holds a Blob. */
const isPicture = ({ blob, bytes, type }: JsonObject): boolean =>
  blob instanceof Blob || (blob === undefined && bytes instanceof ArrayBuffer && typeof type === 'string');

function findDamage(tables: Tables): string | undefined {
  const drafts = new Map(tables.contents?.map(({ id, draft }) => [id, draft]));
  for (const [name, fields] of Object.entries(FIELDS)) {
    for (const [index, row] of (tables[name] ?? []).entries()) {
      const [field] =
        Object.entries(fields).find(([key, kind]) => typeof row[key] !== kind || row[key] === null) ?? [];
      if (field) return `tables.${name}.${index}.${field} is missing or of the wrong kind`;
      if (name === 'images' && !isPicture(row)) return `tables.images.${index} holds no picture`;
      if (['games', 'versions', 'reports'].includes(name) && !isObject(drafts.get(row.id))) {
        return `tables.${name}.${index} has no game under tables.contents`;
      }
    }
  }
  return undefined;
}

const NEWER = 'This backup is from a newer Verb Forge. Update this one to restore it.';

/** Reads and checks the whole file, so that a damaged one restores nothing. */
export function parseBackupFile(input: Uint8Array | string): BackupResult {
  const json = refuseLargeBackup(input.length) ?? parse(input);
  if (!json.ok) return json;
  const { value } = json;
  if (!isObject(value) || value.format !== BACKUP_FORMAT) return refuse('This is not a Verb Forge backup.');
  if (Number(value.format_version) > BACKUP_VERSION) return refuse(NEWER);
  if (findTooDeep(value, DEEPEST))
    return refuse(`This backup is nested too deeply; a game’s limit is ${LIMITS.nesting} levels.`);

  const damaged = (cause: string): Refusal => refuse(`This backup is damaged: ${cause}.`);
  let found: unknown;
  try {
    found = fromPlain(value.tables);
  } catch {
    return damaged('a picture or another packed value cannot be read');
  }
  if (!isObject(found) || !Object.hasOwn(found, 'games')) return damaged('it has no table of games');
  const [broken] =
    Object.entries(found).find(([, rows]) => !Array.isArray(rows) || !rows.every(isObject)) ?? [];
  if (broken !== undefined) return damaged(`tables.${broken} is not a list of rows`);
  const tables = found as Tables;
  const damage = findDamage(tables);
  if (damage) return damaged(damage);

  const drafts = new Map(tables.contents?.map(({ id, draft }) => [id, isObject(draft) ? draft : {}]));
  if (
    [...drafts.values()].some(
      ({ format_version: version }) => typeof version === 'number' && version > FORMAT_VERSION,
    )
  )
    return refuse(NEWER);
  const games = tables.games.map((row) => ({ ...row, summary: summarizeDraft(drafts.get(row.id)!) }));
  return { ok: true, tables: { ...tables, games } };
}
