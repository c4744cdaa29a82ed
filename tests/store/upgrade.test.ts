import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { expect, test, vi } from 'vitest';
import { DATABASE_NAME } from '../../src/store/database';
import { createGame } from '../../src/store/games';

test('old code stops writing once a newer tab has upgraded the database', async () => {
  await createGame({ label: 'Before' });
  const newer = new Dexie(DATABASE_NAME);
  newer.version(99).stores({ games: 'id, updatedAt', versions: 'id', reports: 'id', contents: 'id' });
  await newer.open();
  await expect(createGame({ label: 'Open tab' })).rejects.toMatchObject({ kind: 'outdated' });

  vi.resetModules();
  const reloaded = await import('../../src/store/games');
  await expect(reloaded.createGame({ label: 'Cached tab' })).rejects.toMatchObject({ kind: 'outdated' });
  expect(await newer.table('games').count()).toBe(1);
});
