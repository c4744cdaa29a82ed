// uPlot needs a script and a canvas, and an exported page has neither.
import {
  DASHES,
  describePoint,
  scalesOf,
  styleOf,
  tickText,
  type Chart,
  type ChartPoint,
  type Series,
} from '../../lab/document/chart';
import { placeLabels } from '../../lab/document/point-labels';
import type { Interval } from '../../lab/report';
import { markup, type Markup } from './markup';

const MARGIN = { left: 58, right: 18, top: 10, bottom: 38 };

/** Round numbers within the scale, about `wanted` of them. */
function ticksFor([low, high]: Interval, wanted: number, least = 1e-9): number[] {
  const rough = Math.max((high - low) / wanted, least);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((times) => unit * times >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

const placer =
  ([low, high]: Interval, from: number, to: number) =>
  (value: number): number =>
    Number((from + ((value - low) / (high - low || 1)) * (to - from)).toFixed(1));

const text = (x: number, y: number, anchor: string, words: string): Markup =>
  markup`<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${words}</text>`;

export function chartSvg(chart: Chart, width: number): Markup {
  const { mark, series, height = 220 } = chart;
  const scales = scalesOf(chart);
  const [right, bottom] = [width - MARGIN.right, height - MARGIN.bottom];
  const [across, up] = [placer(scales.x, MARGIN.left, right), placer(scales.y, bottom, MARGIN.top)];
  const all = series.flatMap(({ points }) => points);

  function pointMark(line: Series, point: ChartPoint): Markup {
    const [x, y] = [across(point.x), up(point.y)];
    const title = markup`<title>${describePoint(chart, line, point)}</title>`;
    const half = Math.min(24, (0.4 * (right - MARGIN.left)) / all.length);
    if (mark === 'columns')
      return markup`<rect x="${x - half}" y="${y}" width="${2 * half}" height="${bottom - y}">${title}</rect>`;
    const whisker =
      point.interval &&
      markup`<path class="interval" d="M${x} ${up(point.interval[0])}V${up(point.interval[1])}"/>`;
    return markup`${whisker}<circle cx="${x}" cy="${y}" r="3.5">${title}</circle>`;
  }

  function seriesMarks(line: Series, index: number): Markup {
    const style = styleOf(line, index);
    const trace = line.points.map(({ x, y }) => `${across(x)},${up(y)}`).join(' ');
    const joined =
      (mark.endsWith('lines') || line.group !== undefined) &&
      markup`<polyline points="${trace}" stroke-dasharray="${DASHES[style].join()}"/>`;
    const marks = mark !== 'lines' && !line.group && line.points.map((point) => pointMark(line, point));
    return markup`<g class="series-${style}">${joined}${marks}</g>`;
  }

  const wholeStep = all.every(({ x }) => Number.isInteger(x)) || mark === 'columns' ? 1 : undefined;
  const dots = mark === 'dots' ? all.map(({ x, y, label }) => ({ label, left: across(x), top: up(y) })) : [];
  const parts = [
    ticksFor(scales.y, 5).map((y) => [
      markup`<path class="grid" d="M${MARGIN.left} ${up(y)}H${right}"/>`,
      text(MARGIN.left - 6, up(y), 'end', tickText(y, chart.format)),
    ]),
    ticksFor(scales.x, width / 60, wholeStep).map((x) =>
      text(across(x), bottom + 12, 'middle', tickText(x, chart.formatX)),
    ),
    text((MARGIN.left + right) / 2, height - 8, 'middle', chart.xLabel),
    series.map(seriesMarks),
    placeLabels(dots, [MARGIN.left, width], bottom / 2).map(({ left, top, anchor, label }) =>
      text(left, top, anchor, label),
    ),
  ];
  return markup`<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="${chart.title}">${parts}</svg>`;
}
