import { nameOfBot } from '../../bots/registry';
import type { NumberField } from '../../game/changes/numbers';
import type { Definition } from '../../game/definition';
import { FORMATS, GROUPS, type MetricInfo } from '../compare/catalog';
import { Comparison } from '../compare/comparison';
import type { CompareSettings } from '../compare/line-ups';
import { measure } from '../compare/measure';
import type { Subject } from '../jobs';
import { definitionIn, REVISIONS } from '../plan';
import type { Capped, Estimate, Revisions, Sentence, Status } from '../report';
import type { RunControl } from '../settings';
import { stopSentences } from '../stops';
import { listed } from '../wording';

const DEFAULT_SWEEP_GAMES = 1000;

/** `field` and `versions` come from `planSweep`. */
export interface SweepSettings extends CompareSettings {
  field: NumberField;
  /** The game's present value has no definition of its own. */
  versions: { value: number; definition: Definition | null }[];
}

export interface SweepMetric extends MetricInfo {
  /** One for each value; null where it could not be measured. `differs` is from the game as it is. */
  points: ((Estimate & { differs: boolean }) | null)[];
}

export interface SweepReport {
  field: NumberField;
  values: number[];
  metrics: SweepMetric[];
  /** One for each value. A stored report may lack it. */
  capped?: Capped[];
  players: number;
  matchups: { id: string; bots: string[]; games: number }[];
  status: Status;
  progress: { played: number; planned: number };
  seed: number;
  revisions: Revisions;
}

/** Plays the game at each value of one number, all on the same seeds and with the same bots. */
export async function sweep(
  subject: Subject,
  settings: SweepSettings,
  control: RunControl<SweepReport> = {},
): Promise<SweepReport> {
  const base = definitionIn(subject);
  const { field, versions } = settings;
  const games = settings.games ?? (settings.bots ? DEFAULT_SWEEP_GAMES : undefined);
  const comparison = new Comparison(
    base,
    versions.map(({ definition }) => definition ?? base),
    { ...settings, games },
  );

  function report(): SweepReport {
    const measured = comparison.contenders.map(
      (contender) => new Map(measure(comparison, contender).map((metric) => [metric.id, metric])),
    );
    const infos = new Map(measured.flatMap((metrics) => [...metrics]));
    const metrics = [...infos.values()].map(({ id, label, group, unit }): SweepMetric => ({
      id,
      label,
      group,
      unit,
      points: measured.map((atValue) => {
        const metric = atValue.get(id);
        if (metric)
          return { value: metric.after, interval: metric.after_interval, differs: metric.significant };
        // A card or an ending that this value never met.
        return atValue.size > 0 && (group === 'cards' || group === 'endings')
          ? { value: 0, interval: [0, 0], differs: false }
          : null;
      }),
    }));
    const { status, progress, seed, lineUps, baseSetup } = comparison;
    const matchups = lineUps.map(({ id, bots, games: planned }) => ({
      id,
      bots: bots.map(nameOfBot),
      games: planned,
    }));
    return {
      field,
      values: versions.map(({ value }) => value),
      metrics,
      capped: comparison.contenders.map(({ stops }) => stops.report()),
      players: baseSetup.players,
      matchups,
      status,
      progress,
      seed,
      revisions: REVISIONS,
    };
  }

  await comparison.run(control, () => control.onProgress?.(comparison.progress, report));
  return report();
}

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
