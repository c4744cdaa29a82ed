import { FORMATS, GROUPS } from '../compare/catalog';
import type { Chart } from '../document/chart';
import type { Blocks, Picker, ReportDocument } from '../document/document';
import { aside, columns, describeBasis, sentences, stopsSection } from '../document/parts';
import { table, type Cell, type ReportTable } from '../document/table';
import { withDoubts } from '../trust/document';
import type { Trusted } from '../trust/trusted-studies';
import { movedMetrics, sweepFindings } from './findings';
import { describeRecommendation, recommendationBlocks } from './recommendation';
import type { SweepMetric, SweepReport } from './sweep';

function metricBlocks(
  { field, values, players, matchups }: SweepReport,
  { id, label, unit, points }: SweepMetric,
): Blocks {
  const format = FORMATS[unit];
  const measured = points.flatMap((point, at) =>
    point ? { x: values[at], y: point.value, interval: point.interval } : [],
  );
  const chart: Chart = {
    kind: 'chart',
    mark: 'dotted lines',
    title: label,
    caption: 'With 95% intervals.',
    xLabel: field.label,
    format,
    series: [{ label, points: measured }],
    marked: field.value,
    height: 260,
  };
  const [bot, rival] = matchups.length === 1 ? matchups[0].bots : [];
  const hints = { metric: id, players, bot, rival };
  const tryCell = (value: number): Cell =>
    value === field.value
      ? { tag: 'as it was' }
      : { action: { do: 'try', label: `Try ${value}`, change: [{ path: field.path, value }], hints } };
  const rows = values.map((value, at) => [value, points[at], tryCell(value)]);
  return [columns([[chart], [table('Values', ['Value', { label: 'Figure', format }, 'Experiment'], rows)]])];
}

/** Every figure, but of the cards only those that move. */
function overviewTable(report: SweepReport): ReportTable {
  const moved = movedMetrics(report);
  const rows = report.metrics
    .filter(
      (metric) =>
        metric.group !== 'cards' || moved.includes(metric) || metric.points.some((point) => point?.differs),
    )
    .map(({ label, unit, points }) => [
      label,
      ...points.map(
        (point) => point && { value: point.value, format: FORMATS[unit], isStarred: point.differs },
      ),
    ]);
  return table('Figures', ['Figure', ...report.values.map(String)], rows);
}

function metricPicker(report: SweepReport): Picker {
  const { field, metrics } = report;
  // A card's own number is best judged by that card's figures.
  const own = metrics.find(({ id }) => id === `${field.path.split('.', 2).join('.')}.taken`);
  const aimed = metrics.find(({ id }) => id === report.recommendation?.metric);
  const likely = aimed ?? own ?? movedMetrics(report).at(0) ?? metrics[0];
  return {
    kind: 'picker',
    label: 'Figure',
    options: metrics.map(({ id, label, group }) => ({ id, label, group: GROUPS[group] })),
    initial: likely.id,
    blocksOf: (id) => metricBlocks(report, metrics.find((metric) => metric.id === id) ?? likely),
    overview: [overviewTable(report), aside(`* Differs from ${field.value} by more than chance.`)],
  };
}

export function sweepDocument(report: SweepReport & Trusted): ReportDocument {
  const { field, values, metrics, capped = [] } = report;
  const title = `${field.group}, ${field.label}`;
  const findings = sweepFindings(report);
  const document: ReportDocument = {
    title: 'Sweep',
    summary: `${title}. ${describeRecommendation(report) ?? findings[0].text}`,
    basis: describeBasis(report),
    sections: [
      {
        title,
        lead: `From ${values[0]} to ${values.at(-1)}. It was ${field.value} in the game that was played.`,
        blocks: [...recommendationBlocks(report), sentences(findings)],
      },
      metrics.length > 0 && { title: 'Any figure, by value', blocks: [metricPicker(report)] },
      ...capped.map(({ stops }, at) => stopsSection(stops, `Unfinished games with ${values[at]}`)),
    ],
  };
  return withDoubts(document, report);
}
