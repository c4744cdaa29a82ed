import Papa from 'papaparse';
import { cellText, richCell, type Cell, type ReportTable, type Value } from '../../lab/document/table';
import { guardCell } from '../sheets/cells';

const fieldOf = (value: Value): string =>
  typeof value === 'string' ? guardCell(value) : value === null ? '' : `${Number(value.toFixed(6))}`;

/** The ends of an interval get columns of their own. */
function gridOf({ columns, rows }: ReportTable): Value[][] {
  const hasInterval = columns.map((_, at) => rows.some((row) => richCell(row[at]).interval));
  const valuesOf = (cell: Cell, at: number): Value[] => {
    const { value = cellText(cell, columns[at]), interval } = richCell(cell);
    return hasInterval[at] ? [value, ...(interval ?? [null, null])] : [value];
  };
  const headings = columns.flatMap(({ label }, at) => (hasInterval[at] ? [label, 'From', 'To'] : label));
  return [headings, ...rows.map((row) => row.flatMap(valuesOf))];
}

/**
 * CSV that a spreadsheet opens as UTF-8 and runs nothing of. Shares are plain numbers from 0 to 1.
 * Several tables follow one another, each under its title.
 */
export function tablesAsCsv(tables: readonly ReportTable[]): string {
  const blocks = tables.map((table) => {
    const grid = [...(tables.length > 1 ? [[table.title]] : []), ...gridOf(table)];
    // Where a spreadsheet splits at semicolons or tabs, an unquoted text could start a cell of its own.
    return Papa.unparse(
      grid.map((row) => row.map(fieldOf)),
      { quotes: (cell: string) => /[;\t]/.test(cell) },
    );
  });
  return `\uFEFF${blocks.join('\r\n\r\n')}\r\n`;
}
