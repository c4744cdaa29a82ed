import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseBackupFile } from '../../src/files/backup/backup-file';
import { parseGameFile } from '../../src/files/game-json';
import { parseLinkId } from '../../src/files/links/link';
import { planImport } from '../../src/files/sheets/plan';
import { readCards } from '../../src/files/sheets/reading';
import { readSheetFile } from '../../src/files/sheets/sheet-file';
import { exportGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { readLibrary, restoreLibrary } from '../../src/store/backup';
import { database } from '../../src/store/database';
import { getGame, listGames } from '../../src/store/games';
import { workbook } from './sheet-support';

const RUNS = Number(process.env.FUZZ_RUNS ?? 120);
const stored = (name) => readFileSync(new URL(`stored/v1/${name}`, import.meta.url));
const check = (input, property) => fc.assert(fc.asyncProperty(input, property), { seed: 10, numRuns: RUNS });

const PIECES = ['', ...'",;\t\n\r{}[]:#=\\0\0\uFEFFé', 'null', '-1', '1e999', '__proto__', 'Total', 'Name'];

/** The sample with a few stretches cut out or overwritten. */
const damaged = (sample) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(12), fc.constantFrom(...PIECES)), {
      minLength: 1,
      maxLength: 4,
    })
    .map((edits) =>
      edits.reduce(
        (bytes, [at, cut, piece]) =>
          Buffer.concat([bytes.subarray(0, at), Buffer.from(piece), bytes.subarray(at + cut)]),
        sample,
      ),
    );

/** The sample as valid JSON, with a few of its values replaced. */
function altered(sample, deepest = Infinity) {
  const pathsIn = (value, path) =>
    typeof value === 'object' && value && path.length < deepest
      ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
      : [];
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom('3', 'true', '__proto__', {}, [], 1e9),
  );
  return fc
    .array(fc.tuple(fc.constantFrom(...pathsIn(JSON.parse(sample), [])), value), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) => {
      const json = JSON.parse(sample);
      for (const [path, part] of edits.toSorted(([a], [b]) => b.length - a.length)) {
        path.slice(0, -1).reduce((parent, key) => parent[key], json)[path.at(-1)] = structuredClone(part);
      }
      return JSON.stringify(json);
    });
}

const expectNoFailure = (draft) =>
  expect(compileGame(draft).problems.filter(({ message }) => message.includes('Verb Forge failed'))).toEqual(
    [],
  );

test('a game file is refused, or opens and exports the same bytes twice', () =>
  check(fc.oneof(damaged(stored('game.json')), altered(stored('game.json'))), async (input) => {
    const read = parseGameFile(input);
    if (!read.ok) return void expect(read.message).toMatch(/\w/);
    expectNoFailure(read.draft);
    const exported = exportGame(read.draft);
    expect(exportGame(parseGameFile(exported).draft)).toBe(exported);
  }));

test('a link is refused, or gives the very game that it was made from', async () => {
  const id = stored('link.txt').toString().trim().split('/').at(-1);
  const { draft } = await parseLinkId(id);
  await check(damaged(Buffer.from(id)), async (bytes) => {
    const read = await parseLinkId(bytes.toString());
    if (read.ok) expect(read.draft).toEqual(draft);
    else expect(read.message).toMatch(/cut off|damaged|newer/);
  });
});

test('a backup restores games that open, or writes nothing', () =>
  check(fc.oneof(damaged(stored('backup.json')), altered(stored('backup.json'), 4)), async (input) => {
    const read = parseBackupFile(input);
    if (!read.ok) return void expect(read.message).toMatch(/\w/);
    await Promise.all(database.tables.map((table) => table.clear()));
    const failure = await restoreLibrary(read.tables).then(
      () => null,
      (error) => error,
    );
    if (failure)
      expect([failure.message, Object.values(await readLibrary()).flat()]).toEqual([
        expect.stringMatching(/damaged|newer/),
        [],
      ]);
    for (const { id } of await listGames()) expectNoFailure((await getGame(id)).draft);
  }));

test('a sheet is refused, or gives whole copies and a game that compiles', () => {
  const csv =
    'Title\nID,Name,Qty,Type,Keywords,Deck: a,Text\n1,Axe,2,Tool,"Guard, Poison 2",1,"Two\nlines"\n2,Bow,3,Tool,,2,x\n,Total,5,,,,\n';
  const xlsx = Buffer.from(
    workbook({
      Cards: [
        ['Name', 'Qty'],
        ['Axe', 2],
      ],
    }),
  );
  const soup = fc.string({
    unit: fc.constantFrom(...PIECES, 'Qty', 'a', '2', '---'),
    maxLength: 40,
    size: 'max',
  });
  return check(fc.oneof(damaged(Buffer.from(csv)), damaged(xlsx), soup, fc.uint8Array()), async (input) => {
    const file = await readSheetFile(input);
    if (!file.ok) return void expect(file.message).toMatch(/\w/);
    const game = { format_version: 1, zones: { deck: {} }, cards: {} };
    const reading = readCards(file, game);
    for (const { label, copies } of reading.cards)
      expect(label !== '' && Number.isInteger(copies) && copies >= 0).toBe(true);
    const { draft, refusal } = planImport(game, reading, { zone: 'deck' });
    if (!refusal) expectNoFailure(draft);
  });
});
