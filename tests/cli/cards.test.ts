import { readFileSync, writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { workbook } from '../files/sheet-support';
import { cli, cliJson, scratchFolder } from './built';

const scratch = scratchFolder();
afterAll(scratch.remove);

test('cards reads a workbook, whatever it is called', async () => {
  const file = scratch.write('cards.csv', '');
  writeFileSync(
    file,
    workbook({
      Karten: [
        ['Nr.', 'Titel', 'Anzahl'],
        [1, 'Axt', 3],
        [2, 'Bogen', 2],
        [3, 'Schild', 4],
      ],
    }),
  );
  expect(await cliJson('cards', file)).toMatchObject({
    code: 0,
    json: {
      name_column: 'Titel',
      copies_column: 'Anzahl',
      cards: [
        { label: 'Axt', copies: 3 },
        { label: 'Bogen', copies: 2 },
        { label: 'Schild', copies: 4 },
      ],
      warnings: [],
    },
  });
});

test('cards fails on a sheet with no cards', async () => {
  expect(await cliJson('cards', scratch.write('none.csv', 'Name,Qty\n'))).toMatchObject({
    code: 1,
    json: { error: expect.stringContaining('holds no cards') },
  });
});

test('cards --into writes a game, and its reports name the cards that were not read', async () => {
  const sheet = scratch.write('new.csv', 'Name,Cost,Text\nSage,2,Draw 2 cards.\nOwl,1,Ponder.\n');
  const out = `${scratch.folder}/built.json`;
  const { json } = await cliJson('cards', sheet, '--into', 'starforge', '--out', out);
  expect(json.cards).toEqual([
    { label: 'Sage', copies: 1, id: 'sage', read: 'whole' },
    { label: 'Owl', copies: 1, id: 'owl', read: 'none' },
  ]);
  expect(
    (await cli('probe', out, '--bots', 'random,random', '--games', '2', '--workers', '1')).stdout,
  ).toContain('1 card does not do what it says (Owl)');
  const before = readFileSync(out, 'utf8');
  expect((await cli('cards', sheet, '--into', 'dominion', '--out', out)).stderr).toContain('is a game file');
  expect(readFileSync(out, 'utf8')).toBe(before);
});
