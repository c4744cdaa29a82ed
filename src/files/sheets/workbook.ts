import { unzipSync } from 'fflate';
import { readXlsx, type CellValue, type Sheet } from 'hucre';
import { LIMITS } from '../../game/limits';
import { refuse, refuseOver, type Refusal } from '../refusal';
import { cleanCell, numberCell } from './cells';
import { refuseLargeGrid, SHEET_LIMITS, widthOf, withoutEmptyEnd, type Grid } from './grid';
import { rowsText } from './remarks';

/** Formatting alone can reach a worksheet's far corner. This range is past our limits, so they still show. */
const RANGE = `A1:ALM${2 * SHEET_LIMITS.rows}`;

/** From the sizes that the archive states, so that a bomb is refused unopened. */
function refuseArchive(bytes: Uint8Array): Refusal | null {
  const names = new Set<string>();
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      names.add(name);
      if (!name.startsWith('xl/media/')) size += originalSize;
      return false;
    },
  });
  if (names.has('content.xml')) return refuse('This is an OpenDocument file. Save it as XLSX or CSV.');
  if (!names.has('xl/workbook.xml'))
    return refuse('This is a zip archive or a document, not an XLSX workbook.');
  return refuseOver(LIMITS.fileBytes, size, 'Unpacked, the workbook is');
}

function textOf(value: CellValue): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return typeof value === 'number' ? numberCell(value) : cleanCell(String(value ?? ''));
}

function doubtsOf({ name, hidden, veryHidden, rowDefs, cells }: Sheet): string[] {
  const hiddenRows = [...(rowDefs ?? [])].flatMap(([index, row]) => (row.hidden ? index + 1 : []));
  const isUncalculated = [...(cells?.values() ?? [])].some(({ formula, value }) => formula && value === null);
  return [
    (hidden || veryHidden) && `The worksheet “${name}” is hidden, and was read like the others.`,
    hiddenRows.length > 0 && `Hidden rows were read like the others: ${rowsText(hiddenRows)}.`,
    isUncalculated &&
      'Some formulas have no stored result, and were read as empty. Save the workbook again in a spreadsheet program.',
  ].filter((doubt) => typeof doubt === 'string');
}

export type Workbook = { ok: true; grids: Grid[]; warnings: string[] } | Refusal;

async function read(bytes: Uint8Array): Promise<Workbook> {
  const refusal = refuseArchive(bytes);
  if (refusal) return refusal;
  const { sheets } = await readXlsx(bytes, { range: RANGE });
  const grids = sheets.map(({ name, rows }) => ({
    name,
    rows: withoutEmptyEnd(rows.map((row) => row.map(textOf))),
  }));
  const rows = grids.flatMap((grid) => grid.rows);
  const warnings = [...new Set(sheets.flatMap(doubtsOf))];
  return refuseLargeGrid(rows.length, widthOf(rows)) ?? { ok: true, grids, warnings };
}

export const readWorkbook = (bytes: Uint8Array): Promise<Workbook> =>
  read(bytes).catch(() => refuse('This workbook is damaged or cut off. Save it again as XLSX or CSV.'));
