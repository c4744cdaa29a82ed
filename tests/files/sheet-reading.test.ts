import { existsSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { totalCopies } from '../../src/files/sheets/reading';
import { listed, plan, read, workbook } from './sheet-support';

const CLEAN = 'Name,Copies,Cost,Text\nÉpée,3,2,"Hit, then run."\nShield,2,1,Block.\nBow,4,3,Shoot.\n';
const CARDS = '3 Épée, 2 Shield, 4 Bow';
const latin1 = (text) => Buffer.from(text, 'latin1');

describe('a sheet as people save it gives the clean result, with no warning', () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      semicolons: 'Name;Copies;Text\nÉpée;3;Hit, run, hide, rest\nShield;2;a, b, c\nBow;4;d, e, f',
      'tabs and CRLF': 'Name\tCopies\r\nÉpée\t3\r\nShield\t2\r\nBow\t4\r\n',
      'a separator line': 'sep=;\nName;Copies\nÉpée;3\nShield;2\nBow;4',
      Markdown: '| Name | Qty |\n|---|--:|\n| Épée | 3 |\n| Shield | 2 |\n| Bow | 4 |\n',
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'Windows-1252': latin1(CLEAN),
      'spaces before quotes':
        'NAME , Text, QTY\nÉpée, "Hit, then run.", 3\nShield, Block., 2\nBow, Shoot., 4\n',
      'a title and empty rows': `My cards,,,\nVersion,3,,\n,,,\n${CLEAN.replace('Shield', '\n,,,\nShield')}`,
      'comments and a total': `# a note, with a comma\n${CLEAN}# more\nTotal,9,,\n`,
      'a bare total': `${CLEAN},,,\n,9,,\n`,
      'sections and repeated headings':
        'Name,Copies,Cost\nMelee,,\nÉpée,3,2\nShield,2,1\n\nRanged,,\nName,Copies,Cost\nBow,4,3\n',
      German: 'Nr.;Kartenname;Kosten;Anzahl\n1;Épée;2;3\n2;Shield;1;2\n3;Bow;3;4\n',
      French: 'Nom de la carte;Coût;Nombre\nÉpée;2;3\nShield;1;2\nBow;3;4\n',
      Spanish: 'Nombre,Coste,Nº de copias\nÉpée,2,3\nShield,1,2\nBow,3,4\n',
      Polish: 'Nazwa,Ilość\nÉpée,3\nShield,2\nBow,4\n',
      'counts spelled otherwise': 'card_name,# in deck\nÉpée,x3\nShield,2.0\nBow,4×\n',
      'one row for each copy': `Name,Cost\n${'Épée,2\n'.repeat(3)}${'Shield,1\n'.repeat(2)}${'Bow,3\n'.repeat(4)}`,
      'a workbook with far-off formatting': workbook(
        { Cards: [['Title'], ['Name', 'Qty'], ['Épée', 3], [], ['Shield', 2], ['Bow', 4]] },
        '<row r="1048576"><c r="XFD1048576" s="1"/></row>',
      ),
    }),
  )('%s', async (_name, sheet) => {
    const reading = await read(sheet);
    expect(reading.warnings).toEqual([]);
    expect(listed(reading)).toBe(CARDS);
  });
});

test.each([
  ['ID,Name\n4,A\n2,B\n9,C\n', '1 A, 1 B, 1 C'],
  ['#,Name\n1,A\n2,B\n3,C\n', '1 A, 1 B, 1 C'],
  ['Card Number,Name,Attack\n11,A,2\n12,B,2\n14,C,1\n15,D,1\n16,E,1\n', '1 A, 1 B, 1 C, 1 D, 1 E'],
  ['Card,Title\n1,A\n2,B\n3,C\n', '1 A, 1 B, 1 C'],
])('an id is not taken for copies: %j', async (sheet, cards) => {
  const reading = await read(sheet);
  expect([listed(reading), reading.warnings]).toEqual([cards, []]);
});

test.each([
  ['an unknown column of counts', 'Name,Batch\nA,2\nB,2\n', '1 A, 1 B', /Does “Batch” give it/],
  ['a vague heading', 'Name,Number\nA,2\nB,2\nC,5\n', '2 A, 2 B, 5 C', /“Number” was taken/],
  ['two columns of counts', 'Name,Count,Qty\nA,2,3\nB,1,1\n', '2 A, 1 B', /“Qty” could give it too/],
  ['counts by players', 'Name,2 players,4 players\nA,2,3\nB,1,1\n', '1 A, 1 B', /“2 players” or “4 players”/],
  [
    'a count that counts rows',
    `Count,Name\n${[...'ABCDEFGH'].map((name, at) => `${at + 1},${name}`).join('\n')}`,
    '1 A, 1 B, 1 C, 1 D, 1 E, 1 F, 1 G, 1 H',
    /Does “Count”/,
  ],
  [
    'no headings',
    '1;Axe;Attack;2\n2;Net;Attack;5\n3;Pit;Trap;2\n',
    '2 Axe, 5 Net, 2 Pit',
    /No row of headings/,
  ],
  ['a list of names', 'Axe\nRun, run!\nPit\nNet\n', '1 Axe, 1 Run, run!, 1 Pit, 1 Net', /No row of headings/],
  ['a deck list', '4 Goblin\n2x Troll King\nOgre x3\n', '4 Goblin, 2 Troll King, 3 Ogre', /deck list/],
  ['cards side by side', 'Name,Axe,Net\nCopies,2,3\nCost,1,1\n', '2 Axe, 3 Net', /first column/],
  ['an empty count', 'Name,Qty,Cost\nA,2,1\nB,,1\n', '2 A, 1 B', /empty in row 3/],
  [
    'a count in words',
    'Name,Qty\nA,2\nB,2 per player\nC,1\n',
    '2 A, 2 B, 1 C',
    /row 3 \(“2 per player”, read as 2/,
  ],
  ['unclear numbers', 'Name,Qty,Power\nA,1,"1,000"\nB,2,#REF!\n', '1 A, 2 B', /rows 2 \(“1,000”\) and 3/],
  ['a wrong total', 'Name,Qty\nA,2\nB,2\nTotal,9\n', '2 A, 2 B', /do not add up/],
  [
    'a total in other words',
    'Name,Qty\nA,2\nB,2\nC,1\nD,1\nAll of them,6\n',
    '2 A, 2 B, 1 C, 1 D, 6 All of them',
    /may be a total/,
  ],
  [
    'a lone title',
    'Name,Qty,Cost\nA,2,1\nB,1,1\nRare ones,,\nC,1,1\n',
    '2 A, 1 B, 1 C',
    /row 4 \(“Rare ones”\)/,
  ],
  ['a card commented out', 'Name,Qty\nA,2\n//B,1\nC,1\n', '2 A, 1 C', /commented out/],
  ['a missing name', 'Name,Qty,Text\nA,2,x\n,3,Hello\n', '2 A, 3 Card 3', /no name in row 3/],
  [
    'a comma that spills',
    'Name,Text,Qty\nA,one,2\nB,one, two,3\nC,x,1\n',
    '2 A, 1 B, 1 C',
    /more cells than headings in row 3/,
  ],
  ['an open quote', 'Name,Qty\n"A,2\nB,3\n', '2 "A, 3 B', /Line 2 has a quotation mark/],
  ['a file cut off', 'Name,Qty,Cost\nA,2,1\nB,3,1\nC,1', '2 A, 3 B, 1 C', /cut off/],
  ['one name for two cards', 'Name,Cost\nA,1\na,2\n', '1 A, 1 a', /share a name/],
  [
    'a second table',
    'Name,Qty,Cost\nA,2,1\n\nTitle,Cost,Copies\nB,3,1\n',
    '2 A, 3 B',
    /Other headings stand in row 4/,
  ],
  ['two tables side by side', 'Name,Qty,,Name,Qty\nA,2,,B,3\nC,1,,D,1\n', '2 A, 1 C', /could give/],
  ['Cyrillic', latin1('Name,Qty\n\xcc\xe5\xf7,2\n\xd9\xe8\xf2,1\n'), '2 Меч, 1 Щит', /Cyrillic/],
  ['Polish letters', latin1('Name,Qty\nStrza\xb3a,2\nW\xb9\xbf,1\n'), '2 Strzała, 1 Wąż', /Central European/],
  [
    'a worksheet of sums',
    workbook({
      Cards: [
        ['Name', 'Qty'],
        ['A', 2],
      ],
      Sums: [
        ['Suit', 'Mean'],
        ['Red', 4],
      ],
    }),
    '2 A',
    /Left out “Sums”/,
  ],
])('a doubt is said: %s', async (_name, sheet, cards, doubt) => {
  const reading = await read(sheet);
  expect(listed(reading)).toBe(cards);
  expect(reading.warnings.join('\n')).toMatch(doubt);
});

const CARD_TAB = [
  ['Title', 'Qty', 'Text'],
  ['A', 3, 'Draw.'],
  ['B', 2, 'Run.'],
];
const withTab = (name, rows) => workbook({ Cards: CARD_TAB, [name]: rows });
const EEL = [CARD_TAB[0], ['Eel', 4, 'Swim.']];

test.each([
  ['cards drawn', 'nom;nbCartes;nbActions\nA;2;1\nB;1;1\nC;3;2\n', 3, /Does “nbCartes”/],
  ['cards drawn, in English', 'Name,Cards,Actions,Buys\nA,2,0,1\nB,1,2,0\nC,3,0,0\n', 3, /Does “Cards”/],
  ['a number that is mostly 0', 'Name,Number\nA,2\nB,0\nC,0\n', 3, /Does “Number”/],
  ['numbered pairs', 'Name,No\nA,1\nB,1\nC,2\nD,2\nE,3\nF,3\n', 6, /Does “No”/],
  ['priorities', 'step,310\nspin,320\nturn,390\n', 3, /Does “Column 2”/],
  ['a total as a heading', 'Deed,Reward,6\nDam,Coin,2\nDig,Card,3\nNap,Life,1\n', 6, /“6” was taken/],
  ['section titles', 'Name,Type,Cost\nRiver,,\nA,x,1\nB,x,2\nMarsh,,\nC,y,1\n', 3, /section titles/],
  ['one section title', 'Name,Type,Cost\nA,x,1\nB,x,2\nMarsh cards,,\nC,y,1\n', 3, /as a title/],
  [
    'counted titles',
    'Name,Qty,Cost,Type\nRiver,3,,\nA,1,1,x\nB,2,2,x\nMarsh,2,,\nC,1,1,y\nD,1,3,y\n',
    5,
    /section titles/,
  ],
  ['a total in other words', 'Name,Qty,Cost\nA,2,1\nB,2,1\nC,1,2\nD,1,2\nAll,6,\n', 6, /the total/],
  [
    'a card with as many copies as those above',
    'Name,Qty,Cost,Type\nA,1,1,x\nB,1,1,x\nC,1,2,x\nD,1,2,x\nE,4,3,\nF,1,2,x\n',
    9,
    /may be a total/,
  ],
  ['a tab of removed cards', withTab('Removed Cards', EEL), 5, /Left out “Removed Cards”/],
  ['a tab whose name only sounds old', withTab('Old Gods', EEL), 9, /^(?!.*Left out)/],
  [
    'a tab of other things',
    withTab('Economy', [
      ['Resource', 'Count', 'Cards'],
      ['Mud', 13, 9],
    ]),
    5,
    /Left out “Economy”/,
  ],
  [
    'a tab about the same cards',
    withTab('Wins', [
      ['Name', 'Rate'],
      ['A', 0.4],
      ['B', 0.6],
    ]),
    5,
    /same cards again/,
  ],
  ['a date', 'Name,Qty,Stats\nA,1,2/9\nB,2,01-Feb\nC,1,2026-03-04\n', 4, /date in rows 3 .* and 4/],
])('only cards are counted, on good evidence: %s', async (_name, sheet, total, remark) => {
  const { cards, warnings, notes } = await read(sheet);
  expect(totalCopies(cards)).toBe(total);
  expect([...warnings, ...notes].join(' ')).toMatch(remark);
});

test('a workbook’s number is a number, however it would read as text', async () => {
  const { draft } = await plan(
    {},
    workbook({
      Cards: [
        ['Name', 'Value'],
        ['Heron', 8.125],
      ],
    }),
  );
  expect(draft.cards.heron.attributes).toEqual({ value: 8.125 });
});

test('corrections overrule the guess, and settle its doubts', async () => {
  const sheet = 'Name,Batch,Cost\nA,2,1\nB,3,1\n\nRare,,\nC,1,1\n';
  const corrections = [
    {
      roles: ['name', 'copies', 'ignore'],
      rows: new Map([
        [3, false],
        [5, false],
      ]),
    },
  ];
  const reading = await read(sheet, {}, corrections);
  expect([listed(reading), reading.warnings]).toEqual(['2 A, 1 C', []]);
});

test.each([
  ['nothing', ' \n,,\n', /empty/],
  ['JSON', '{"cards": {}}', /JSON/],
  ['an old workbook', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0), /XLS\b/],
  ['OpenDocument', zipSync({ 'content.xml': new Uint8Array(1) }), /OpenDocument/],
  ['a cut workbook', workbook({ A: [['Name'], ['B']] }).subarray(0, 200), /damaged or cut off/],
  ['too many rows', `Name\n${'a\n'.repeat(50_001)}`, /limit of 50,000 rows/],
  ['too many columns', `Name${',a'.repeat(1001)}\nb`, /limit of 1,000 columns/],
  [
    'a far-off cell',
    workbook({ A: [['Name']] }, '<row r="90000"><c r="A90000"><v>1</v></c></row>'),
    /limit of 50,000 rows/,
  ],
  ['a bomb', workbook({ A: [['Name']] }, ' '.repeat(21 * 2 ** 20)), /limit of 20 MB/],
  ['a huge file', new Uint8Array(21 * 2 ** 20), /limit of 20 MB/],
])('%s is refused by its cause', (_name, sheet, cause) => expect(read(sheet)).rejects.toThrow(cause));

const SHEETS = '../shared/sheets';

test.skipIf(!existsSync(SHEETS))(
  `real sheets give their total or a warning (skipped without ${SHEETS})`,
  async () => {
    const [, ...index] = readFileSync(`${SHEETS}/INDEX.tsv`, 'utf8').trim().split('\n');
    let clean = 0;
    for (const row of index.map((line) => line.split('\t'))) {
      const reading = await read(readFileSync(`${SHEETS}/${row[0]}`));
      expect(reading.cards.length, row[0]).toBe(Number(row[8]));
      if (totalCopies(reading.cards) !== Number(row[9]))
        expect(reading.warnings.join(), row[0]).toMatch(/number of copies/);
      else if (reading.warnings.length === 0) clean++;
    }
    expect(clean).toBeGreaterThanOrEqual(9);
  },
);
