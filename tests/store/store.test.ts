import 'fake-indexeddb/auto';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { database } from '../../src/store/database';
import {
  createGame,
  deleteGame,
  freeLabel,
  getGame,
  listGames,
  replaceGame,
  saveGame,
} from '../../src/store/games';
import { deleteReport, getReport, listReports, saveReport } from '../../src/store/reports';
import { onStorageTrouble } from '../../src/store/trouble';
import { createVersion, getVersion, listVersions } from '../../src/store/versions';

const draft = (label) => ({ format_version: 1, label, cards: { ace: {} }, unknown_key: [1] });
const report = (gameId, kind = 'verify') => ({
  gameId,
  kind,
  hashes: { rules: 'r', bots: 'b', presentation: 'p' },
  summary: { headline: 'Fair' },
  draft: draft('As measured'),
  body: { games: 200 },
});
const everything = () => Promise.all(database.tables.map((table) => table.toArray()));

function letTimePass() {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
}

afterEach(async () => {
  vi.restoreAllMocks();
  await Promise.all(database.tables.map((table) => table.clear()));
});

describe('games', () => {
  test('come back as they were stored, the latest changed first', async () => {
    letTimePass();
    const first = await createGame(draft('First'));
    await createGame(draft('Second'));
    await saveGame(first.id, draft('Renamed'), 1);
    expect((await listGames()).map(({ summary }) => summary.label)).toEqual(['Renamed', 'Second']);
    expect(await getGame(first.id)).toMatchObject({ revision: 2, draft: draft('Renamed') });
  });

  test('a save based on an older revision is refused', async () => {
    const { id } = await createGame(draft('Start'));
    await saveGame(id, draft('Newer'), 1);
    await expect(saveGame(id, draft('Older'), 1)).rejects.toMatchObject({ kind: 'stale' });
    expect((await getGame(id)).draft).toEqual(draft('Newer'));
  });

  test('a free label counts up past those taken', async () => {
    await Promise.all(['Duel', 'Duel 2'].map((label) => createGame(draft(label))));
    expect([await freeLabel('Duel'), await freeLabel('Draft')]).toEqual(['Duel 3', 'Draft']);
  });

  test('a delete takes its own versions and reports, and undo brings all back', async () => {
    await saveReport(report((await createGame(draft('Stays'))).id));
    const without = await everything();
    const { id } = await createGame(draft('Goes'));
    await createVersion(id, 'One');
    await saveReport(report(id));
    const before = await everything();

    const undo = await deleteGame(id);
    expect(await everything()).toEqual(without);
    await expect(saveGame(id, draft('Late'), 1)).rejects.toMatchObject({ kind: 'missing' });
    await undo();
    expect(await everything()).toEqual(before);
  });

  test('a replaced game stays as a version, and undo restores it', async () => {
    const row = await createGame(draft('Old'));
    const undo = await replaceGame(row, draft('New'), 'Before');
    expect((await getGame(row.id)).draft).toEqual(draft('New'));
    const [version] = await listVersions(row.id);
    expect(await getVersion(version.id)).toMatchObject({ name: 'Before', draft: draft('Old') });
    await undo();
    expect((await getGame(row.id)).draft).toEqual(draft('Old'));
  });

  test('replacing a game that has changed meanwhile writes nothing', async () => {
    const row = await createGame(draft('Old'));
    await saveGame(row.id, draft('Edited'), 1);
    const before = await everything();
    await expect(replaceGame(row, draft('New'), 'Before')).rejects.toMatchObject({ kind: 'stale' });
    expect(await everything()).toEqual(before);
  });
});

test('reports are listed by game and kind, newest first, and a delete can be undone', async () => {
  letTimePass();
  const [older, newer] = [await saveReport(report('a')), await saveReport(report('a'))];
  await Promise.all([saveReport(report('a', 'probe')), saveReport(report('b'))]);
  expect((await listReports('a', 'verify')).map(({ id }) => id)).toEqual([newer, older]);

  const undo = await deleteReport(older);
  expect(await getReport(older)).toBeUndefined();
  await undo();
  expect(await getReport(older)).toMatchObject(report('a'));
});

test('a full disk is announced, and leaves no half-written game', async () => {
  const heard = [];
  const stop = onStorageTrouble(({ kind }) => heard.push(kind));
  vi.spyOn(database.contents, 'add').mockRejectedValue(new DOMException('', 'QuotaExceededError'));
  await expect(createGame(draft('Big'))).rejects.toMatchObject({ kind: 'full' });
  stop();
  expect(heard).toEqual(['full']);
  expect(await listGames()).toEqual([]);
});
