import { writeFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { workbook } from '../files/sheet-support';
import { cliJson, scratchFolder } from './built';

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
