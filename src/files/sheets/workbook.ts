import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate';
import readWorksheets from 'read-excel-file/universal';
import { LIMITS } from '../../game/limits';
import { refuse, type Refusal } from '../refusal';
import { cleanCell } from './cells';
import { refuseLargeGrid, type Grid } from './grid';
import { rowsText } from './remarks';

const WANTED_PART = /^xl\/(?!drawings|charts|theme|pivot|calcChain).*\.(xml|rels)$/;
const isWorksheet = (name: string): boolean => /^xl\/worksheets\/[^/]+\.xml$/.test(name);

/** The sizes that an archive states bound what is unpacked, so a bomb is refused unopened. */
function unpack(bytes: Uint8Array): Unzipped | Refusal {
  const names = new Set<string>();
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.add(name);
      if (WANTED_PART.test(name)) size += originalSize;
      return false;
    },
  });
  if (names.has('content.xml')) return refuse('This is an OpenDocument file. Save it as XLSX or CSV.');
  if (!names.has('xl/workbook.xml'))
    return refuse('This is a zip archive or a document, not an XLSX workbook.');
  if (size > LIMITS.fileBytes) {
    return refuse(
      `Unpacked, the workbook is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB. Save its cards as CSV.`,
    );
  }
  return unzipSync(bytes, { filter: ({ name }) => WANTED_PART.test(name) });
}

const columnNumber = (letters: string): number =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);

/** Cells and rows that only carry formatting can reach the sheet's far corner, and the reader would fill it all. */
const withoutEmptyCells = (xml: string): string =>
  xml
    .replace(/<(?:\w+:)?c r="[^<>]*\/>/g, '')
    .replace(/<(?:\w+:)?row r="[^<>]*(?:\/>|><\/(?:\w+:)?row>)/g, '')
    .replace(/<(?:\w+:)?dimension [^<>]*\/>/, '');

function extentOf(xml: string): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (const [, letters, digits] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']/g)) {
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return { rows, columns };
}

function textOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : value.toISOString().slice(0, 10);
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' || typeof value === 'boolean' ? cleanCell(String(value)) : '';
}

export type Workbook = { ok: true; grids: Grid[]; warnings: string[] } | Refusal;

async function read(bytes: Uint8Array): Promise<Workbook> {
  const unpacked = unpack(bytes);
  if (unpacked.ok === false) return unpacked as Refusal;
  const parts = unpacked as Unzipped;
  const warnings: string[] = [];
  let [rows, columns] = [0, 0];
  for (const name of Object.keys(parts).filter(isWorksheet)) {
    // As text, an error is seen and doubted; the reader would make it an empty cell.
    const xml = withoutEmptyCells(strFromU8(parts[name])).replaceAll(' t="e"', ' t="str"');
    const extent = extentOf(xml);
    [rows, columns] = [rows + extent.rows, Math.max(columns, extent.columns)];
    parts[name] = strToU8(xml);
    const hidden = [...xml.matchAll(/<row r="(\d+)"[^<>]* hidden="(?:1|true)"/g)].map(([, row]) => row);
    if (hidden.length > 0) warnings.push(`Hidden rows were read like the others: ${rowsText(hidden)}.`);
    if (/<\/f>(<v ?\/>|<v><\/v>)?<\/c>/.test(xml.replace(/<c [^<>]*t="str"[^<>]*><f[^<]*<\/f>/g, ''))) {
      warnings.push(
        'Some formulas have no stored result, and were read as empty. Save the workbook again in a spreadsheet program.',
      );
    }
  }
  const tooLarge = refuseLargeGrid(rows, columns);
  if (tooLarge) return tooLarge;
  if (/ state="(hidden|veryHidden)"/.test(strFromU8(parts['xl/workbook.xml']))) {
    warnings.push('The workbook has hidden worksheets, which were read like the others.');
  }

  // Packed again without compression, so that the reader needs no worker of its own, which the page's policy forbids.
  const sheets = await readWorksheets(new Blob([zipSync(parts, { level: 0 })]));
  const grids = sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
  return { ok: true, grids, warnings };
}

export const readWorkbook = (bytes: Uint8Array): Promise<Workbook> =>
  read(bytes).catch(() => refuse('This workbook is damaged or cut off. Save it again as XLSX or CSV.'));
