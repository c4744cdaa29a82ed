import { Dexie, type Table } from 'dexie';
import type { Tables } from '../files/backup/backup-file';
import { mergeBackup, type Merge } from '../files/backup/merge';
import type { JsonObject } from '../fx/json';
import { TARGET_ROW } from './backup-target';
import { database, transact } from './database';
import { imageRow } from './images';

/** Such a table may hold a key to a service, so it is never written to a backup, nor taken from one. */
const isPrivate = (name: string): boolean => /settings|secret/i.test(name);

/** Whatever tables the database has, so that one added later is backed up too. */
const workTables = (): Table<JsonObject>[] =>
  database.tables.filter(({ name }) => !isPrivate(name)) as Table<JsonObject>[];

const isWork = ({ id }: JsonObject): boolean => id !== TARGET_ROW;

/** Pictures that version 1 kept as Blobs become bytes. */
export async function withPictureBytes(tables: Tables): Promise<Tables> {
  const images = (tables.images ?? []).map(async (row) =>
    row.blob instanceof Blob ? { ...(await imageRow(row.hash as string, row.blob)) } : row,
  );
  return { ...tables, images: await Promise.all(images) };
}

export function readLibrary(): Promise<Tables> {
  return transact('r', async () =>
    Object.fromEntries(
      await Promise.all(
        workTables().map(async (table) => [table.name, (await table.toArray()).filter(isWork)] as const),
      ),
    ),
  );
}

function keyOf(name: string, row: JsonObject): unknown[] {
  const paths = [database.table(name).schema.primKey.keyPath ?? []].flat();
  return paths.map((path): unknown => Dexie.getByKeyPath(row, path));
}

/** All of the backup is merged in, or none of it. */
export async function restoreLibrary(backup: Tables): Promise<Merge> {
  const known = new Set(workTables().map(({ name }) => name));
  const tables = Object.entries(await withPictureBytes(backup))
    .filter(([name, rows]) => !isPrivate(name) && (known.has(name) || rows.length > 0))
    .map(([name, rows]) => [name, rows.filter(isWork)] as const);
  for (const [name, rows] of tables) {
    if (!known.has(name))
      throw new Error(`This backup holds “${name}”, from a newer Verb Forge. Update this one to restore it.`);
    const keyless = rows.findIndex((row) =>
      keyOf(name, row).some((key) => typeof key !== 'string' && !Number.isFinite(key)),
    );
    if (keyless >= 0) throw new Error(`This backup is damaged: tables.${name}.${keyless} has no key.`);
  }
  return transact('rw', async () => {
    const merge = mergeBackup(Object.fromEntries(tables), await readLibrary(), (name, row) =>
      JSON.stringify(keyOf(name, row)),
    );
    for (const [name, rows] of Object.entries(merge.additions)) await database.table(name).bulkAdd(rows);
    return merge;
  });
}
