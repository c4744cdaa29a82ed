import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseBackupFile } from '../../src/files/backup/backup-file';
import { fromPlain } from '../../src/files/backup/values';
import { parseGameFile } from '../../src/files/game-json';
import { parseLinkId } from '../../src/files/links/link';
import { compileGame } from '../../src/game/compile';
import { travel } from '../../src/game/edits/history';
import { restoreLibrary } from '../../src/store/backup';
import { database } from '../../src/store/database';
import { getGame, listGames } from '../../src/store/games';
import { getImage } from '../../src/store/images';
import { getReport, listReports } from '../../src/store/reports';
import { getSitting } from '../../src/store/tables';
import { getVersion, listAllVersions, listVersions } from '../../src/store/versions';

// What each version wrote. These files never change: a later version adds its own beside them.
const stored = (name, version = 1) =>
  readFileSync(new URL(`stored/v${version}/${name}`, import.meta.url), 'utf8');

function expectTheGame(draft) {
  const { definition, problems, faces } = compileGame(draft);
  expect(problems).toEqual([]);
  expect(definition.label).toBe('Race to twenty');
  expect(faces.map(({ label, text }) => `${label}: ${text}`)).toEqual([
    'Stride: +2 Points.',
    'Leap: +5 Points.',
  ]);
}

async function expectTheLibrary(version) {
  const [{ id }] = await listGames();
  const { draft, history } = await getGame(id);
  expectTheGame(draft);
  expect((await getImage(draft.cards.leap.image)).type).toBe('image/png');
  expectTheGame((await getVersion((await listVersions(id))[0].id)).draft);
  const report = await getReport((await listReports(id, 'verify'))[0].id);
  expectTheGame(report.draft);
  expect(report.body.report.metrics.first_player_advantage.value).toBeGreaterThanOrEqual(0);
  if (version === 1) return;
  expect(draft.brief).toBe('Written later.');
  expect(travel(history, 'past', draft).draft.brief).toBe(JSON.parse(stored('game.json')).brief);
  expect((await listAllVersions(id)).filter(({ deletedAt }) => deletedAt)).toMatchObject([
    { name: 'Dropped' },
  ]);
  const { body } = await getSitting('table', id);
  expectTheGame(body.draft);
  expect(body.replay.actions).not.toEqual([]);
}

test('a version 1 game file opens', () => expectTheGame(parseGameFile(stored('game.json')).draft));

test('a version 1 link opens', async () =>
  expectTheGame((await parseLinkId(stored('link.txt').split('/').at(-1))).draft));

test.each([1, 2])('a version %i database opens', async (version) => {
  const { name, version: browserVersion, stores } = JSON.parse(stored('database.json', version));
  await database.delete({ disableAutoOpen: false });
  const request = indexedDB.open(name, browserVersion);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const row of fromPlain(rows)) store.add(row);
    }
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
  await expectTheLibrary(version);
  expect(database.backendDB().version).toBe(database.verno * 10);
});

test.each([1, 2])('a version %i backup restores', async (version) => {
  await Promise.all(database.tables.map((table) => table.clear()));
  await restoreLibrary(parseBackupFile(stored('backup.json', version)).tables);
  await expectTheLibrary(version);
});
