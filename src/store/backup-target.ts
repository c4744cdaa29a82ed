import { database, transact } from './database';

/** The file that the browser keeps up to date. It belongs to this computer, so no backup holds its row. */
export const TARGET_ROW = 'backup-target';

const rows = () => database.table<{ id: string; gameId: string; body: FileSystemFileHandle }>('contents');

export async function getBackupTarget(): Promise<FileSystemFileHandle | undefined> {
  return (await transact('r', () => rows().get(TARGET_ROW)))?.body;
}

export function setBackupTarget(body: FileSystemFileHandle | undefined): Promise<unknown> {
  return transact<unknown>('rw', () =>
    body ? rows().put({ id: TARGET_ROW, gameId: '', body }) : rows().delete(TARGET_ROW),
  );
}
