import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { makeLinkId, parseLinkId } from '../../src/files/links/link';
import { writeTrained } from '../../src/game/trained-file';
import { train } from '../../src/lab/train/train';
import { readLibrary, restoreLibrary } from '../../src/store/backup';
import { database } from '../../src/store/database';
import { createGame, getGame } from '../../src/store/games';
import { createVersion, getVersion } from '../../src/store/versions';
import { hiddenWorth } from '../bots/games';
import { definitionFrom } from '../support/games';

const { strategy } = await train(definitionFrom(hiddenWorth()), { games: 200 });
const trained = JSON.parse(JSON.stringify(writeTrained(strategy.trained)));
const ruled = { rules: [{ verb: 'open' }] };
const draft = {
  ...hiddenWorth(),
  bots: { strategies: { trained: { rules: [], trained }, ruled: { ...ruled, trained } } },
};

test('a game and its versions share one copy of a bot’s weights, also through a backup', async () => {
  const { id } = await createGame(draft);
  const version = await createVersion(id, 'First');
  const backup = await readLibrary();
  expect(JSON.stringify(backup).split(trained.network)).toHaveLength(2);

  await Promise.all(database.tables.map((table) => table.clear()));
  await restoreLibrary(backup);
  expect([(await getGame(id)).draft, (await getVersion(version.id)).draft]).toEqual([draft, draft]);
});

test('a share link carries a strategy’s rules, and nothing that was learned', async () => {
  const shared = await parseLinkId(await makeLinkId(draft));
  expect(shared.draft.bots.strategies).toEqual({ ruled });
});
