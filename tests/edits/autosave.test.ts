import 'fake-indexeddb/auto';
import { beforeEach, expect, test, vi } from 'vitest';
import { diff } from '../../src/game/edits/patch';
import { Autosave } from '../../src/store/autosave';
import { createGame, getGame, saveGame } from '../../src/store/games';
import { readJournal, writeJournal } from '../../src/store/journal';
import { recoverEdits } from '../../src/store/recovery';
import { getVersion, listVersions } from '../../src/store/versions';
import { stubLocalStorage } from '../support/local-storage';

const [first, second, third] = ['First', 'Second', 'Third'].map((label) => ({ label, zones: {} }));

beforeEach(stubLocalStorage);

test.each([
  ['died with its tab', false],
  ['landed', true],
])('an edit made while a save was under way is recovered, if that save %s', async (_name, landed) => {
  const { id } = await createGame(first);
  const latest = { ...second, notes: 'Latest' };
  writeJournal('tab', { gameId: id, revision: 1, saving: diff(first, second), latest: diff(second, latest) });
  if (landed) await saveGame(id, second, 1);
  await recoverEdits(id);
  expect((await getGame(id)).draft).toEqual(latest);
  expect(readJournal()).toEqual([]);
});

test('edits on an older revision become a version, and overwrite nothing', async () => {
  const { id } = await createGame(first);
  const autosave = new Autosave(id, { draft: first, revision: 1 }, () => undefined);
  await saveGame(id, third, 1);
  autosave.keep(second);
  await autosave.flush();
  expect(autosave.failure.kind).toBe('stale');
  await recoverEdits();
  expect((await getGame(id)).draft).toEqual(third);
  expect((await getVersion((await listVersions(id))[0].id)).draft).toEqual(second);
});

test('a tab whose edits another has already recovered goes on saving', async () => {
  const { id } = await createGame(first);
  const autosave = new Autosave(id, { draft: first, revision: 1 }, () => undefined);
  autosave.keep(second);
  await recoverEdits();
  await autosave.flush();
  autosave.keep(third);
  await autosave.flush();
  expect(await getGame(id)).toMatchObject({ draft: third, revision: 3 });
});

test('without a journal, an edit counts as at risk until it is stored', async () => {
  vi.stubGlobal('localStorage', undefined);
  const autosave = new Autosave((await createGame(first)).id, { draft: first, revision: 1 }, () => undefined);
  autosave.keep(second);
  expect(autosave.isAtRisk).toBe(true);
  await autosave.flush();
  expect(autosave.isAtRisk).toBe(false);
});
