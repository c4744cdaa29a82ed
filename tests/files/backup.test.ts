import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { makeBackupFile, parseBackupFile } from '../../src/files/backup/backup-file';
import { database } from '../../src/store/database';

// As a later release might add them, and before the other modules take hold of their tables.
database.version(database.verno + 1).stores({ journals: 'id, gameId', settings: 'name' });
const { readLibrary, restoreLibrary } = await import('../../src/store/backup');
const { createGame, getGame, listGames, saveGame } = await import('../../src/store/games');
const { getImage, saveImage } = await import('../../src/store/images');
const { getReport, listReports, saveReport } = await import('../../src/store/reports');
const { getSitting, listAside, saveSitting } = await import('../../src/store/tables');
const { createVersion, getVersion, listVersions } = await import('../../src/store/versions');

const draft = (label, brief = '') => ({ format_version: 1, label, brief, cards: {} });
const backUp = async () => makeBackupFile(await readLibrary(), new Date(0)).text();
const clear = () => Promise.all(database.tables.map((table) => table.clear()));
const labels = async () => (await listGames()).map(({ summary }) => summary.label).sort();

async function restore(text) {
  const read = parseBackupFile(text);
  if (!read.ok) throw new Error(read.message);
  return restoreLibrary(read.tables);
}

beforeEach(clear);

test('a backup brings back every table but the settings', async () => {
  const { id } = await createGame(draft('Mine'));
  await createVersion(id, 'First');
  const body = {
    odd: [NaN, -Infinity],
    $backup: 'blob',
  };
  const reportId = await saveReport({
    gameId: id,
    kind: 'verify',
    hashes: {},
    summary: {},
    draft: draft('Mine'),
    body,
  });
  const hash = await saveImage(new Blob(['pixels'], { type: 'image/png' }));
  await database.table('journals').add({ id: 'j', gameId: id });
  await database.table('settings').add({ name: 'key', value: 'hush' });
  const [before, text] = [await readLibrary(), await backUp()];
  expect(text).not.toContain('hush');

  await clear();
  await restore(text.replace('"tables":{', '"tables":{"settings":[{"name":"endpoint"}],'));
  expect(await readLibrary()).toEqual(before);
  expect(before.journals).toHaveLength(1);
  expect((await getReport(reportId)).body).toEqual(body);
  expect(await (await getImage(hash)).text()).toBe('pixels');
  expect(await database.table('settings').count()).toBe(0);
});

test('a conflict keeps both sides, each with all its versions, however often it is restored', async () => {
  const { id } = await createGame(draft('Mine', 'theirs'));
  await createVersion(id, 'Shared');
  const theirs = await createVersion(id, 'Only theirs');
  const text = await backUp();
  await Promise.all([database.versions.delete(theirs.id), database.contents.delete(theirs.id)]);
  await saveGame(id, draft('Mine', 'ours'), 1);
  await createGame(draft('Other'));

  expect((await restore(text)).copies).toEqual(['Mine (from backup)']);
  const merged = await readLibrary();
  expect((await restore(text)).copies).toEqual([]);
  expect(await readLibrary()).toEqual(merged);

  expect(await labels()).toEqual(['Mine', 'Mine (from backup)', 'Other']);
  const copy = (await listGames()).find(({ summary }) => summary.label.includes('backup'));
  expect([(await getGame(id)).draft.brief, (await getGame(copy.id)).draft.brief]).toEqual(['ours', 'theirs']);
  expect((await listVersions(id)).map(({ name }) => name)).toEqual(['Shared']);
  const versions = await Promise.all((await listVersions(copy.id)).map((row) => getVersion(row.id)));
  expect(versions.map(({ name, draft }) => `${name} ${draft.brief}`).sort()).toEqual([
    'Only theirs theirs',
    'Shared theirs',
  ]);
});

test.each([{ brief: 'edited' }, { label: 'Renamed' }])(
  'a copy that was changed by %o does not stand in for the backed-up game',
  async (edit) => {
    const { id } = await createGame(draft('Mine', 'theirs'));
    await saveReport({ gameId: id, kind: 'verify', hashes: {}, summary: {}, draft: draft('Mine'), body: 7 });
    const text = await backUp();
    await saveGame(id, draft('Mine', 'ours'), 1);
    for (let round = 0; round < 3; round++) {
      const [copy] = (await restore(text)).additions.games;
      const stored = await getGame(copy.id);
      expect(stored.draft.brief).toBe('theirs');
      expect((await getReport((await listReports(copy.id, 'verify'))[0].id)).body).toBe(7);
      expect(Object.values((await restore(text)).additions).flat()).toEqual([]);
      await saveGame(copy.id, { ...stored.draft, ...edit }, stored.revision);
    }
    expect(await listReports(id, 'verify')).toHaveLength(1);
  },
);

test('the backup’s game in progress is set aside where the table holds another', async () => {
  const sitting = (seed) => ({ replay: { game: {}, seed, actions: [{ type: 'pass' }] } });
  await saveSitting('table', 'duel', sitting(1), { writer: 'one' });
  const text = await backUp();
  await clear();
  await saveSitting('table', 'duel', sitting(2), { writer: 'two' });
  await restore(text);
  await restore(text);
  expect((await getSitting('table', 'duel')).body).toEqual(sitting(2));
  expect((await listAside('duel')).map(({ body }) => body)).toEqual([sitting(1)]);
});

test('two versions under one id are both kept', async () => {
  const { id } = await createGame(draft('Mine'));
  const version = await createVersion(id, 'Theirs');
  const text = await backUp();
  await database.versions.update(version.id, { name: 'Ours' });
  await restore(text);
  const versions = await Promise.all((await listVersions(id)).map((row) => getVersion(row.id)));
  expect(versions.map(({ name, draft }) => `${name} ${draft.label}`).sort()).toEqual([
    'Ours Mine',
    'Theirs Mine',
  ]);
});

test.each([
  ['cut off', (text) => text.slice(0, -30), /Line \d+, column \d+: .*cut off/],
  ['newer', (text) => text.replace('"format_version":2', '"format_version":3'), /newer Verb Forge/],
  [
    'with an unknown table',
    (text) => text.replace('"journals":[', '"future":[{}],"journals":['),
    /“future”, from a newer/,
  ],
  ['with a keyless row', (text) => text.replace('"journals":[', '"journals":[{}'), /journals\.0 has no key/],
  ['without its contents', (text) => text.replace('"draft"', '"daft"'), /games\.0 has no game/],
  [
    'too deep',
    (text) => text.replace('"cards":{}', `"cards":${'['.repeat(9000)}${']'.repeat(9000)}`),
    /64 levels/,
  ],
])('a backup that is %s restores nothing', async (_name, damage, cause) => {
  await createGame(draft('Mine'));
  const text = damage(await backUp());
  await clear();
  await expect(restore(text)).rejects.toThrow(cause);
  expect(await labels()).toEqual([]);
});
