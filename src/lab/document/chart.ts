import { range, type Format } from '../figures';
import type { Interval } from '../report';
import type { Action } from './document';
import { table, type ReportTable } from './table';

export interface Figure {
  title: string;
  explanation?: string;
  caption?: string;
}

/** Shares, each with a label of any length. */
export interface Bars extends Figure {
  kind: 'bars';
  bars: { label: string; tag?: string; share: number; interval?: Interval }[];
  /** Which of the series' colours. */
  style?: number;
  /** The share that fills a row. Give charts that stand side by side the same one. */
  max?: number;
  table: ReportTable;
}

export interface ChartPoint {
  x: number;
  y: number;
  interval?: Interval;
  label?: string;
}

export interface Series {
  label: string;
  /** Ascending in x. */
  points: ChartPoint[];
  /** Series of one group share a style and an entry in the legend. By default each has its own. */
  group?: { label: string; style: number };
  /** What a click on it does. Offer the same to the keyboard elsewhere. */
  action?: Action;
}

/** On two number axes. */
export interface Chart extends Figure {
  kind: 'chart';
  mark: 'lines' | 'dotted lines' | 'dots' | 'columns';
  xLabel: string;
  formatX?: Format;
  format: Format;
  /** These fix a scale, which otherwise follows the points. */
  xScale?: Interval;
  yScale?: Interval;
  series: Series[];
  /** An x to mark with a rule. */
  marked?: number;
  /** In pixels. */
  height?: number;
  /** In place of the plain table of its points. */
  table?: ReportTable;
  /** Its figures are too many for a terminal, where the caption stands for them. */
  isDense?: boolean;
}

/** A dash for each colour, so that colour is never the only difference between two lines. */
export const DASHES = [[], [6, 3], [2, 3], [9, 3, 2, 3], [12, 4], [1, 3], [4, 6], [9, 3, 2, 3, 2, 3]];
/** For what belongs to no side: ties, and lines to compare with. */
export const NEUTRAL_STYLE = 5;

export const styleOf = ({ group }: Series, index: number): number => (group?.style ?? index) % DASHES.length;

/** Without any, its caption should say why. */
export const hasPoints = ({ series }: Chart): boolean => series.some(({ points }) => points.length > 0);

/** A plain line to compare the others with. */
export const guideLine = (label: string, from: ChartPoint, to: ChartPoint): Series => ({
  label,
  points: [from, to],
  group: { label, style: NEUTRAL_STYLE },
});

export function legendOf({ series }: Chart): { label: string; style: number }[] {
  const labels = new Map(
    series.map((line, index) => [styleOf(line, index), line.group?.label ?? line.label]),
  );
  const entries = [...labels].map(([style, label]) => ({ style, label }));
  return series.length > 1 ? entries.sort((a, b) => a.style - b.style) : [];
}

/** The ends of both axes, with room for what stands at the edges. */
export function scalesOf({ series, mark, xScale, yScale }: Chart): { x: Interval; y: Interval } {
  const points = series.flatMap((line) => line.points);
  const xs = points.map(({ x }) => x);
  const ys = points.flatMap(({ y, interval }) => interval ?? y);
  const padded = (values: number[], share: number, least = 0): Interval => {
    if (values.length === 0) return [0, 1];
    const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
    const room = high > low ? Math.max(least, (high - low) * share) : 1;
    return [low - room, high + room];
  };
  if (mark === 'columns') return { x: padded(xs, 0, (xs[1] - xs[0]) * 0.6), y: [0, Math.max(...ys) * 1.05] };
  const room = { lines: 0, 'dotted lines': 0.03, dots: 0.08 }[mark];
  return { x: xScale ?? padded(xs, room), y: yScale ?? padded(ys, 0.08) };
}

/** Without trailing zeros. */
export const tickText = (value: number, format: Format = String): string =>
  format(value).replace(/\d+\.\d+/, (digits) => `${Number(Number(digits).toFixed(6))}`);

export function describePoint(chart: Chart, series: Series, { x, y, label, interval }: ChartPoint): string {
  const { mark, xLabel, format, formatX = String } = chart;
  if (mark === 'columns') return `${label}: ${format(y)} of ${series.label.toLowerCase()}`;
  const reach = interval ? ` (${range(interval, format)})` : '';
  return `${label ?? series.label} · ${xLabel} ${formatX(x)}: ${format(y)}${reach}`;
}

export function chartTable({ table: own, title, xLabel, formatX, format, series }: Chart): ReportTable {
  if (own) return own;
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const cells = series.map(
    ({ points }) => new Map(points.map(({ x, y, interval }) => [x, { value: y, interval }])),
  );
  return table(
    title,
    [{ label: xLabel, format: formatX }, ...series.map(({ label }) => ({ label, format }))],
    xs.map((x) => [x, ...cells.map((byX) => byX.get(x) ?? null)]),
  );
}
