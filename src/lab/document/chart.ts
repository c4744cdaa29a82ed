import type { Format } from '../figures';
import type { Interval } from '../report';

export interface ChartPoint {
  x: number;
  y: number;
  interval?: Interval;
  label?: string;
}

/** Points or lines on two number axes, for the screen and the HTML report alike. */
export interface Chart {
  title: string;
  xLabel: string;
  format: Format;
  joined: boolean;
  series: { label: string; points: ChartPoint[] }[];
}

export interface PlacedPoint extends ChartPoint {
  left: number;
  top: number;
  /** The ends of its interval. */
  span?: Interval;
  /** Whether its label has room, and on which side. */
  anchor: 'start' | 'end' | null;
}

export interface ChartLayout {
  area: { left: number; right: number; top: number; bottom: number };
  xTicks: { at: number; text: string }[];
  yTicks: { at: number; text: string; isZero: boolean }[];
  series: { label: string; path: string; points: PlacedPoint[] }[];
}

const MARGIN = { left: 58, right: 14, top: 10, bottom: 38 };
/** Of a label, in pixels. */
const LETTER = { width: 6, height: 11, gap: 7 };

/** Round numbers that cover the values, about `wanted` of them. */
function ticksFor(values: number[], wanted: number, whole: boolean): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const least = Math.max((high - low || Math.abs(high) || 1) / wanted, whole ? 1 : 1e-9);
  let unit = 1e-9;
  while (unit * 10 <= least * 1.000001) unit *= 10;
  const step = unit * ([1, 2, 5].find((times) => unit * times >= least * 0.999999) ?? 10);
  const first = Math.floor(low / step + 1e-6);
  const steps = Math.max(1, Math.ceil(high / step - 1e-6) - first);
  return Array.from({ length: steps + 1 }, (_, index) => Number(((first + index) * step).toPrecision(10)));
}

/** The points furthest from the middle are named first; a label that would cover another is left out. */
function placeLabels(points: PlacedPoint[], right: number, middle: number): void {
  const boxes = points.map(({ left, top }) => ({ from: left - 4, to: left + 4, top, height: 8 }));
  for (const point of points.toSorted((a, b) => Math.abs(b.top - middle) - Math.abs(a.top - middle))) {
    if (!point.label) continue;
    const width = point.label.length * LETTER.width;
    for (const anchor of ['start', 'end'] as const) {
      const from = anchor === 'start' ? point.left + LETTER.gap : point.left - LETTER.gap - width;
      const box = { from, to: from + width, top: point.top, height: LETTER.height };
      const covers = boxes.some(
        (other) => other.from < box.to && box.from < other.to && Math.abs(other.top - box.top) < other.height,
      );
      if (covers || box.to > right || from < MARGIN.left) continue;
      point.anchor = anchor;
      boxes.push(box);
      break;
    }
  }
}

export function layOutChart({ series, format, joined }: Chart, width: number, height: number): ChartLayout {
  const all = series.flatMap(({ points }) => points);
  const area = {
    left: MARGIN.left,
    right: width - MARGIN.right,
    top: MARGIN.top,
    bottom: height - MARGIN.bottom,
  };
  const xs = all.length > 0 ? all.map(({ x }) => x) : [0];
  const xTicks = ticksFor(xs, Math.max(3, width / 60), xs.every(Number.isInteger));
  const yTicks = ticksFor(all.length > 0 ? all.flatMap(({ y, interval }) => interval ?? y) : [0], 5, false);
  const scale = (ticks: number[], from: number, to: number) => (value: number) =>
    Math.round((from + ((value - ticks[0]) / (ticks[ticks.length - 1] - ticks[0])) * (to - from)) * 10) / 10;
  const inset = joined ? 8 : Math.min(60, width / 12);
  const [across, up] = [
    scale(xTicks, area.left + inset, area.right - inset),
    scale(yTicks, area.bottom, area.top),
  ];
  const placed = series.map(({ label, points: given }) => {
    const points = given.map((point): PlacedPoint => ({
      ...point,
      left: across(point.x),
      top: up(point.y),
      span: point.interval && [up(point.interval[0]), up(point.interval[1])],
      anchor: null,
    }));
    return {
      label,
      points,
      path:
        joined && points.length > 0 ? `M${points.map(({ left, top }) => `${left} ${top}`).join('L')}` : '',
    };
  });
  if (!joined)
    placeLabels(
      placed.flatMap(({ points }) => points),
      width,
      (area.top + area.bottom) / 2,
    );
  const short = (value: number): string => format(value).replace(/\d+\.\d+/, (digits) => `${Number(digits)}`);
  return {
    area,
    xTicks: xTicks.map((value) => ({ at: across(value), text: `${value}` })),
    yTicks: yTicks.map((value) => ({ at: up(value), text: short(value), isZero: value === 0 })),
    series: placed,
  };
}

export function describePoint(
  { xLabel, format }: Chart,
  series: string,
  { x, y, label, interval }: ChartPoint,
): string {
  const range = interval ? ` (${format(interval[0])} to ${format(interval[1])})` : '';
  return `${label ?? series}, ${xLabel.toLowerCase()} ${x}: ${format(y)}${range}`;
}
