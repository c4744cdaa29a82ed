import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { race } from '../lab/faulty-games';
import { cli, scratchFolder } from './built';

const { write, folder, remove } = scratchFolder();
const at = (name) => path.join(folder, name);
const game = write('game.json', race());
const other = write('other.json', race({ gold: 2 }));
const cutOff = write('cut.json', JSON.stringify(race()).slice(0, 200));
const strategy = write('idle.json', { rules: [{ verb: 'end_phase' }] });
symlinkSync(game, at('link.csv'));
afterAll(remove);

const probe = (games, ...flags) =>
  cli('probe', game, '--bots', `${strategy},random`, '--workers', '1', '--games', games, ...flags);

test.each([
  [['--csv', at('link.csv')], 1, 'is the game itself'],
  [['--html', other], 1, 'is a game file'],
  [['--csv', cutOff], 1, 'is a game file'],
  [['--csv', strategy], 1, 'is a file that this command reads'],
  [['--csv', at('new.csv'), '--html', at('no/report.html')], 1, 'no such folder'],
  [['--csv', at('new.csv'), '--html', at('new.csv')], 2, 'the same file'],
])('an output is refused before any game is played: %#', async (flags, code, cause) => {
  const contents = () => [game, other, cutOff, strategy].map((file) => readFileSync(file, 'utf8'));
  const before = contents();
  const result = await probe('100000000', ...flags);
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(cause) });
  expect(contents()).toEqual(before);
  expect(existsSync(at('new.csv'))).toBe(false);
});

test('an earlier report is replaced', async () => {
  const report = write('report.csv', 'Seat,Wins\n');
  expect((await probe('2', '--csv', report)).code).toBe(0);
  expect(readFileSync(report, 'utf8')).toContain('Stride');
});
