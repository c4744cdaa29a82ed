import { orDash, type Format } from '../figures';

export type Cell = string | number | null;

export interface Column {
  label: string;
  explanation?: string;
  /** For the numbers in it. */
  format?: Format;
}

/** One table of a report, for the screen, the terminal, CSV and HTML alike. The first column names the row. */
export interface ReportTable {
  id: string;
  title: string;
  columns: Column[];
  rows: Cell[][];
}

export const cellText = (cell: Cell, { format = String }: Column): string =>
  typeof cell === 'string' ? cell : orDash(cell, format);

/** Empty cells go last, whichever way the rest run. */
export function sortRows(rows: readonly Cell[][], column: number, descending: boolean): Cell[][] {
  const keyOf = (row: Cell[]): string | number => {
    const cell = row[column] ?? 0;
    return typeof cell === 'string' ? cell.toLowerCase() : cell;
  };
  const filled = rows.filter((row) => row[column] !== null);
  filled.sort((a, b) => (keyOf(a) === keyOf(b) ? 0 : keyOf(a) < keyOf(b) === descending ? 1 : -1));
  return [...filled, ...rows.filter((row) => row[column] === null)];
}
