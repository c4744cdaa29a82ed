import { orDash, range, type Format } from '../figures';
import type { Interval, Target } from '../report';
import type { Action, Badge, Tone } from './document';

/** A figure drawn on a scale of its own. */
export interface Gauge {
  scale: Interval;
  value?: number | null;
  interval?: Interval | null;
  target?: Target;
  /** What the figure is set among, such as published games. */
  peers?: { label: string; value: number }[];
}

export type Value = string | number | null;

export interface RichCell {
  value?: Value;
  /** In place of the column's. */
  format?: Format;
  interval?: Interval | null;
  explanation?: string;
  /** A small word after the value, and a small line under it. */
  tag?: string;
  note?: string;
  badge?: Badge;
  /** Shades the cell. */
  tone?: Tone;
  isStrong?: boolean;
  /** Refers to a footnote. */
  isStarred?: boolean;
  gauge?: Gauge;
  action?: Action;
}

export type Cell = Value | RichCell;

export interface Column {
  label: string;
  explanation?: string;
  /** For the numbers in it. */
  format?: Format;
  /** Set to the left, unlike figures. */
  isText?: boolean;
  /** Left out where the page is narrow. */
  isMinor?: boolean;
}

/** The first column names the row. */
export interface ReportTable {
  kind: 'table';
  title: string;
  columns: Column[];
  rows: Cell[][];
  isSortable?: boolean;
  /** For the page: figures against their targets, or before and after a change. */
  layout?: 'targets' | 'changes';
}

export const table = (title: string, columns: (string | Column)[], rows: Cell[][]): ReportTable => ({
  kind: 'table',
  title,
  columns: columns.map((column) => (typeof column === 'string' ? { label: column } : column)),
  rows,
});

export const richCell = (cell: Cell): RichCell =>
  cell !== null && typeof cell === 'object' ? cell : { value: cell };

/** A cell's value and interval as they are written. Either may be empty. */
export function formatCell(cell: RichCell, column: Column): { value: string; interval: string } {
  const { value = '', interval, isStarred, format = column.format ?? String } = cell;
  return {
    value: (typeof value === 'string' ? value : orDash(value, format)) + (isStarred ? '*' : ''),
    interval: interval ? range(interval, format) : '',
  };
}

/** All that a cell says, on one line. */
export function cellText(cell: Cell, column: Column): string {
  const rich = richCell(cell);
  const { value, interval } = formatCell(rich, column);
  const peers = rich.gauge?.peers?.map(
    (peer) => `${peer.label} ${formatCell({ ...rich, ...peer }, column).value}`,
  );
  const asides = [interval, rich.tag, peers?.join(', ')].map((text) => text && `(${text})`);
  return [value, ...asides, rich.note, rich.badge?.text].filter(Boolean).join(' ');
}

/** Empty cells go last, whichever way the rest run. */
export function sortRows(rows: readonly Cell[][], column: number, descending: boolean): Cell[][] {
  const valueIn = (row: Cell[]): Value => richCell(row[column]).value ?? null;
  const keyOf = (row: Cell[]): string | number => {
    const value = valueIn(row) ?? 0;
    return typeof value === 'string' ? value.toLowerCase() : value;
  };
  const filled = rows.filter((row) => valueIn(row) !== null);
  filled.sort((a, b) => (keyOf(a) === keyOf(b) ? 0 : keyOf(a) < keyOf(b) === descending ? 1 : -1));
  return [...filled, ...rows.filter((row) => valueIn(row) === null)];
}
