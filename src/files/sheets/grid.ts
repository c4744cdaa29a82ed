import { refuse, type Refusal } from '../refusal';
import { withCommas } from './remarks';

export const SHEET_LIMITS = { rows: 50_000, columns: 1000, cells: 5_000_000 } as const;

/** One worksheet, or a whole text file: trimmed cells, with the blank rows kept so that row numbers hold. */
export interface Grid {
  /** The worksheet's name; empty for a text file. */
  name: string;
  rows: string[][];
}

export function refuseLargeGrid(rows: number, columns: number): Refusal | null {
  const over = (what: keyof typeof SHEET_LIMITS): Refusal =>
    refuse(`The sheet has more ${what} than the limit of ${withCommas(SHEET_LIMITS[what])} ${what}.`);
  if (rows > SHEET_LIMITS.rows) return over('rows');
  if (columns > SHEET_LIMITS.columns) return over('columns');
  return rows * columns > SHEET_LIMITS.cells ? over('cells') : null;
}

export const widthOf = (rows: readonly string[][]): number =>
  rows.reduce((widest, row) => Math.max(widest, row.length), 0);

export const filledCount = (row: readonly string[]): number => row.filter(Boolean).length;

export const withoutEmptyEnd = (rows: string[][]): string[][] =>
  rows.slice(0, rows.findLastIndex((row) => filledCount(row) > 0) + 1);

export function commonest<T>(values: Iterable<T>): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
