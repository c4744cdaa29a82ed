import { VERDICT_BADGES } from '../document/parts';
import { table, type Cell, type Column, type ReportTable } from '../document/table';
import { count, describeTarget } from '../figures';
import type { Metric, MetricId, VerifyReport } from '../report';
import { GLOSSARY, METRIC_TERMS } from '../terms';

const WIN_RATES: MetricId[] = ['baseline_vs_random', 'strong_vs_baseline'];

const COLUMNS: Column[] = [
  { label: 'Measure' },
  { label: 'Result, interval', explanation: GLOSSARY.interval },
  {
    label: 'Target',
    explanation:
      'Where the figure should lie. The app draws it as a band, with the figure as a dot and its interval as a line.',
    isText: true,
  },
  { label: 'Games', format: count, isMinor: true },
  { label: 'Verdict', isText: true },
];

/** Steady while figures stream in: it follows the target, and grows only to keep the value in view. */
function scaleEnd(id: MetricId, { value, interval, target }: Metric): number {
  if (WIN_RATES.includes(id)) return 1;
  const bound = target.max ?? (target.min ?? 0) * 2;
  const most = Math.max(bound * 1.5, (interval?.[1] ?? value ?? 0) * 1.1) || 1;
  return id === 'lead_changes' ? most : Math.min(1, most);
}

function measureRow(id: MetricId, metric: Metric): Cell[] {
  const { label, explanation, format } = METRIC_TERMS[id];
  const { value, interval, target, games, verdict } = metric;
  return [
    { value: label, explanation },
    { value, interval, format, isStrong: true },
    {
      gauge: { scale: [0, scaleEnd(id, metric)], value, interval, target },
      note: describeTarget(target, format),
    },
    games,
    games > 0 ? { badge: VERDICT_BADGES[verdict] } : '',
  ];
}

/** Each metric against its target. */
export const measureTable = (
  title: string,
  ids: readonly MetricId[],
  metrics: VerifyReport['metrics'],
): ReportTable => ({
  ...table(
    title,
    COLUMNS,
    ids.flatMap((id) => (metrics[id] ? [measureRow(id, metrics[id])] : [])),
  ),
  layout: 'targets',
});
