import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { hiddenWorth } from '../bots/games';
import { cli, cliJson, scratchFolder } from './built';

const scratch = scratchFolder();
const game = scratch.write('game.json', hiddenWorth());
const file = (name) => path.join(scratch.folder, name);
afterAll(scratch.remove);

test(
  'train writes the same strategy on any number of workers, and probe can seat it',
  { tags: ['long'] },
  async () => {
    const { stdout } = await cli('train', game, '--out', file('a.json'), '--games', '1000', '--workers', '1');
    await cli('train', game, '--out', file('b.json'), '--games', '1000', '--workers', '2');
    expect(stdout).toContain('prefers The brass box');
    expect(readFileSync(file('a.json'), 'utf8')).toBe(readFileSync(file('b.json'), 'utf8'));
    const { json } = await cliJson('probe', game, '--bots', `${file('a.json')},baseline`, '--games', '100');
    expect(json.bots[0].wins).toBeGreaterThan(85);
    const more = await cliJson(
      'train',
      game,
      '--from',
      file('a.json'),
      '--out',
      file('a.json'),
      '--games',
      '100',
    );
    expect([more.json.resumed, more.json.strategy.trained.games]).toEqual([true, 1100]);
  },
);

test.each([
  [[], 2, '--out is missing'],
  [['--out', file('no/such/folder.json')], 1, 'cannot be written'],
  [['--out', game], 1, 'is the game itself'],
  [['--out', file('c.json'), '--resume'], 1, 'no trained bot'],
])('train %j is refused', async (flags, code, cause) => {
  expect(await cli('train', game, ...flags)).toMatchObject({ code, stderr: expect.stringContaining(cause) });
});
