// How uPlot draws a document's chart.
import type uPlot from 'uplot';
import { scalesOf, styleOf, tickText, type Chart, type ChartPoint } from '../../lab/document/chart';
import { placeLabels } from '../../lab/document/point-labels';
import { seriesDash, seriesToken } from './series';

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
const SHARE_STEPS = [0.25, 0.5];
/** In pixels: how near the pointer must be to pick a lone dot. */
const REACH = 32;

/** uPlot's series share their xs, and a chart's need not, so each point gets a row of its own. */
export interface PlotRow {
  series: number;
  point: ChartPoint;
}

export const rowsOf = ({ series }: Chart): PlotRow[] =>
  series
    .flatMap(({ points }, index) => points.map((point) => ({ series: index, point })))
    .sort((a, b) => a.point.x - b.point.x);

export const dataOf = ({ series }: Chart, rows: PlotRow[]): uPlot.AlignedData => [
  rows.map(({ point }) => point.x),
  ...series.map((_, index) => rows.map((row) => (row.series === index ? row.point.y : null))),
];

export function rowUnderCursor(plot: uPlot, { mark }: Chart, rows: PlotRow[]): PlotRow | undefined {
  const { left = -1, top = -1 } = plot.cursor;
  const distance = ({ point: { x, y } }: PlotRow): number =>
    Math.hypot(plot.valToPos(x, 'x') - left, mark === 'columns' ? 0 : plot.valToPos(y, 'y') - top);
  const near = left < 0 ? [] : rows.filter((row) => mark !== 'dots' || distance(row) < REACH);
  return near.sort((a, b) => distance(a) - distance(b)).at(0);
}

/** A canvas cannot use CSS variables, so it reads them, and is rebuilt when the theme changes. */
const readToken = (token: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(token).trim();

const fontOf = (scale = 1): string => `${11 * scale}px ${readToken('--font')}`;

/** What uPlot has no option for: intervals, the marked x, and the names of dots. */
function drawExtras(plot: uPlot, chart: Chart): void {
  const { ctx, bbox } = plot;
  const across = (x: number): number => plot.valToPos(x, 'x', true);
  const up = (y: number): number => plot.valToPos(y, 'y', true);
  ctx.save();
  if (chart.marked !== undefined) {
    ctx.fillStyle = readToken('--line-strong');
    ctx.fillRect(across(chart.marked), bbox.top, devicePixelRatio, bbox.height);
  }
  ctx.globalAlpha = 0.18;
  chart.series.forEach((series, index) => {
    const edge = (end: 0 | 1): string[] =>
      series.points.flatMap(({ x, interval }) => (interval ? `${across(x)} ${up(interval[end])}` : []));
    const [lows, highs] = [edge(0), edge(1)];
    if (lows.length === 0) return;
    ctx.fillStyle = ctx.strokeStyle = readToken(seriesToken(styleOf(series, index)));
    ctx.lineWidth = 5 * devicePixelRatio;
    if (chart.mark === 'dots') ctx.stroke(new Path2D(lows.map((low, at) => `M${low}L${highs[at]}`).join('')));
    else ctx.fill(new Path2D(`M${[...lows, ...highs.reverse()].join('L')}`));
  });
  ctx.restore();
  if (chart.mark === 'dots') drawLabels(plot, chart);
}

function drawLabels(plot: uPlot, { series }: Chart): void {
  const { ctx, bbox, over } = plot;
  const dots = series.flatMap(({ points }) =>
    points.map(({ label, x, y }) => ({ label, left: plot.valToPos(x, 'x'), top: plot.valToPos(y, 'y') })),
  );
  ctx.save();
  ctx.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, bbox.left, bbox.top);
  Object.assign(ctx, { font: fontOf(), fillStyle: readToken('--muted'), textBaseline: 'middle' });
  for (const { label, left, top, anchor } of placeLabels(
    dots,
    [0, over.clientWidth],
    over.clientHeight / 2,
  )) {
    ctx.textAlign = anchor;
    ctx.fillText(label, left, top);
  }
  ctx.restore();
}

function seriesOptions(Library: typeof uPlot, { mark, series }: Chart): uPlot.Series[] {
  return series.map((line, index) => {
    const style = styleOf(line, index);
    const colour = readToken(seriesToken(style));
    if (mark === 'columns')
      return {
        paths: Library.paths.bars?.({ size: [0.85, 48] }),
        fill: colour,
        width: 0,
        points: { show: false },
      };
    return {
      ...(mark === 'dots' && !line.group && { paths: () => null }),
      stroke: colour,
      width: line.group ? 1.5 : 2,
      dash: seriesDash(style).map((length) => length * devicePixelRatio),
      spanGaps: true,
      points: { show: mark !== 'lines' && !line.group, size: 7, fill: colour },
    };
  });
}

/** What must be the same for a plot to take another chart's figures without being rebuilt. */
export const shapeOf = ({ title, mark, xLabel, series }: Chart): string =>
  JSON.stringify([title, mark, xLabel, series.map(styleOf)]);

/** `current` gives the chart as it now is, since its figures may stream in. */
export function plotOptions(
  Library: typeof uPlot,
  current: () => Chart,
): Omit<uPlot.Options, 'width' | 'height'> {
  const chart = current();
  const { xLabel, formatX, format, yScale, xScale, mark } = chart;
  const axis = { font: fontOf(), labelFont: fontOf(), stroke: readToken('--muted'), ticks: { show: false } };
  const isWhole =
    mark === 'columns' || chart.series.every(({ points }) => points.every(({ x }) => Number.isInteger(x)));
  return {
    legend: { show: false },
    padding: [10, xScale ? 24 : 12, 0, 0],
    cursor: { x: mark !== 'dots', y: false, drag: { x: false, y: false }, points: { show: false } },
    focus: { alpha: 0.2 },
    scales: {
      x: { time: false, range: () => scalesOf(current()).x },
      y: { range: () => scalesOf(current()).y },
    },
    axes: [
      {
        ...axis,
        ...(isWhole && { incrs: WHOLE_STEPS }),
        label: xLabel,
        labelSize: 16,
        size: 24,
        space: formatX ? 70 : 40,
        grid: { show: false },
        values: (_, splits) => splits.map((x) => tickText(x, formatX)),
      },
      {
        ...axis,
        ...(yScale?.[1] === 1 && { incrs: SHARE_STEPS }),
        size: format(0).includes(' ') ? 60 : 46,
        grid: { stroke: readToken('--line'), width: 1 },
        values: (_, splits) => splits.map((y) => tickText(y, format)),
      },
    ],
    series: [{}, ...seriesOptions(Library, chart)],
    hooks: { drawAxes: [(plot) => drawExtras(plot, current())] },
  };
}
