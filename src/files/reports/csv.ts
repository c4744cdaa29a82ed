import Papa from 'papaparse';
import type { Cell, ReportTable } from '../../lab/document/tables';
import { guardCell } from '../sheets/cells';

const cellOf = (cell: Cell): string =>
  typeof cell === 'string' ? guardCell(cell) : cell === null ? '' : `${Number(cell.toFixed(6))}`;

/**
 * CSV that a spreadsheet opens as UTF-8 and runs nothing of. Shares are plain numbers from 0 to 1.
 * Several tables follow one another, each under its title.
 */
export function tablesAsCsv(tables: readonly ReportTable[]): string {
  const blocks = tables.map(({ title, columns, rows }) => {
    const grid = [...(tables.length > 1 ? [[title]] : []), columns.map(({ label }) => label), ...rows];
    // Where a spreadsheet splits at semicolons or tabs, an unquoted text could start a cell of its own.
    return Papa.unparse(
      grid.map((row) => row.map(cellOf)),
      { quotes: (cell: string) => /[;\t]/.test(cell) },
    );
  });
  return `\uFEFF${blocks.join('\r\n\r\n')}\r\n`;
}
