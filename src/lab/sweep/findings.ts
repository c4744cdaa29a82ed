import { FORMATS, GROUPS } from '../compare/catalog';
import type { Sentence } from '../report';
import { stopSentences } from '../stops';
import { listed } from '../figures';
import type { SweepMetric, SweepReport } from './sweep';

/** How clearly a figure follows the number: its range, in widths of a typical interval. */
function response({ points }: SweepMetric): number {
  const known = points.filter((point) => point !== null);
  const values = known.map(({ value }) => value);
  const width = Math.max(1e-9, ...known.map(({ interval }) => interval[1] - interval[0]));
  return known.some(({ differs }) => differs) ? (Math.max(...values) - Math.min(...values)) / width : 0;
}

/** Of each group, the figure that the number moves most clearly. */
export function movedMetrics({ metrics }: SweepReport): SweepMetric[] {
  const moved = metrics
    .filter((metric) => metric.id !== 'turns' && response(metric) > 0)
    .sort((a, b) => response(b) - response(a));
  return Object.keys(GROUPS).flatMap((group) => moved.find((metric) => metric.group === group) ?? []);
}

/** One sentence for each cause, about the value at which it stops most games. */
function describeStops({ capped = [], values }: SweepReport): Sentence[] {
  const met = capped.flatMap((count, at) => (count.games > 0 ? { count, value: values[at] } : []));
  return [...new Set(met.map(({ count }) => count.stops[0].detail))].flatMap((detail) => {
    const alike = met.filter(({ count }) => count.stops[0].detail === detail);
    const worst = alike.reduce((a, b) => (b.count.share > a.count.share ? b : a));
    const others = alike.flatMap((other) => (other === worst ? [] : `${other.value}`));
    const also = others.length > 0 ? ` It also happened with ${listed(others)}.` : '';
    return stopSentences(worst.count, `With the value ${worst.value}`).map((told) => ({
      ...told,
      text: told.text + also,
    }));
  });
}

export const sweepFindings = (report: SweepReport): Sentence[] => [
  ...describeStops(report),
  ...describeMoves(report),
];

function describeMoves(report: SweepReport): Sentence[] {
  const { values, field } = report;
  const findings = movedMetrics(report).map(({ id, label, unit, points }): Sentence => {
    const known = points
      .flatMap((point, at) => (point ? { value: point.value, at } : []))
      .sort((a, b) => a.value - b.value);
    const [from, to] = [known[0], known[known.length - 1]]
      .sort((a, b) => a.at - b.at)
      .map(({ value, at }) => `${FORMATS[unit](value)} with ${values[at]}`);
    return { about: id, tone: 'note', text: `${label}: ${from}, and ${to}.` };
  });
  if (findings.length > 0) return findings;
  return [
    {
      about: 'none',
      tone: 'note',
      text: `No value differs from ${field.value} by more than chance${report.status === 'running' ? ' so far' : ''}.`,
    },
  ];
}
