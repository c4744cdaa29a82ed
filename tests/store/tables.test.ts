import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { getSitting, listAside, MOST_ASIDE, saveSitting } from '../../src/store/tables';

const sitting = (seed, moves = 1, result = undefined) => ({
  replay: { game: {}, seed, actions: Array(moves).fill({ type: 'pass' }), result },
});
const seeds = async (gameId) => (await listAside(gameId)).map(({ body }) => body.replay.seed);

test('a tab that has not read the last move cannot write', async () => {
  const stamp = await saveSitting('table', 'a', sitting(1), { writer: 'old' });
  await saveSitting('table', 'a', sitting(1, 2), { writer: 'new', stamp });
  await saveSitting('table', 'a', sitting(1, 3), { writer: 'new', stamp });
  expect(await saveSitting('table', 'a', sitting(1, 9), { writer: 'old', stamp })).toBeUndefined();
  expect((await getSitting('table', 'a')).body).toEqual(sitting(1, 3));
});

test('only unfinished games are set aside, up to the limit, and a resumed one leaves the list', async () => {
  let writers = 0;
  const start = (body) => saveSitting('table', 'b', body, { writer: `${writers++}`, replaces: true });
  for (const body of [sitting(1), sitting(2, 0), sitting(3, 5, { winners: [0] }), sitting(4)])
    await start(body);
  expect(await seeds('b')).toEqual([1]);
  await start(sitting(1));
  expect(await seeds('b')).toEqual([4]);
  for (let seed = 10; seed < 25; seed++) await start(sitting(seed));
  expect(await seeds('b')).toHaveLength(MOST_ASIDE);
});
