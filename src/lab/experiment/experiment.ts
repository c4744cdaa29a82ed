import { TRAINED } from '../../bots/registry';
import type { Experiment, ExperimentResult, Threshold } from '../../game/records';
import { compareOnGoals } from '../balance/acceptance';
import { VERIFY_METRICS, type MetricInfo } from '../compare/catalog';
import type { ComparedMetric } from '../compare/measure';
import { diff, type DiffSettings } from '../diff/diff';
import { clarity } from '../diff/findings';
import type { Subject } from '../jobs';
import { REVISIONS, runnerFor } from '../plan';
import type { ExperienceMetricId, Metric, MetricId, Status, VerifyReport } from '../report';
import { SettingsError, type RunControl } from '../settings';
import { around, combinedError, judge } from '../statistics';
import { trustedDiff } from '../trust/trusted-studies';
import { verify } from '../verify/verify';

/** Beside the headline figures, the log keeps this many cards and verbs that moved. */
const MOST_LOGGED_DETAILS = 10;

export interface ExperimentSettings extends DiffSettings {
  /**
   * `verify` runs a whole verification of each version, each with its own T and fitted curve. `goals` adapts the
   * trained bot to each version, as Balance does.
   */
  method: Experiment['settings']['method'];
  thresholds: Threshold[];
}

export interface ExperimentReport {
  /** Null until the run is complete: a part of a run gives no verdict, and shows no figures. */
  result: ExperimentResult | null;
  status: Status;
  progress: { played: number; planned: number };
  seed: number;
}

export type Measured = Omit<ExperimentReport, 'result'> & { metrics: ComparedMetric[] };
type Control = RunControl<unknown>;

function metricIn({ metrics, fitted }: VerifyReport, id: string): Metric | undefined {
  return id.startsWith('fitted.')
    ? fitted.metrics[id.slice('fitted.'.length) as ExperienceMetricId]
    : metrics[id as MetricId];
}

function compareVerified(info: MetricInfo, reports: VerifyReport[]): ComparedMetric[] {
  const [was, now] = reports.map((report) => metricIn(report, info.id));
  if (was?.value == null || now?.value == null || !was.interval || !now.interval) return [];
  const [first, second] = [was.interval, now.interval].map(([low, high]) => (high - low) / 2);
  const { interval } = around(now.value - was.value, combinedError(first, second));
  const significant = interval[0] > 0 || interval[1] < 0;
  return [
    {
      ...info,
      before: was.value,
      after: now.value,
      interval,
      significant,
      after_interval: now.interval,
      games: now.games,
    },
  ];
}

async function verifyBoth(
  subject: Subject,
  settings: ExperimentSettings,
  control: Control,
): Promise<Measured> {
  const { games, seed, players, options, decks, temperature } = settings;
  const runner = runnerFor(subject, control.runner);
  const reports: VerifyReport[] = [];
  for (const definition of [settings.before, settings.after]) {
    const variant = JSON.stringify(definition);
    const earlier = reports.at(0)?.progress.played;
    const report = await verify(
      { definition },
      { games, seed, players, options, decks, temperature, rungs: [] },
      {
        signal: control.signal,
        runner: { concurrency: runner.concurrency, run: (job) => runner.run({ ...job, variant }) },
        onProgress: ({ played, planned }) =>
          control.onProgress?.(
            { played: (earlier ?? 0) + played, planned: (earlier ?? planned) + planned },
            () => null,
          ),
      },
    );
    if (!report.applies) throw new SettingsError(report.reason ?? '');
    reports.push(report);
  }
  const [first, second] = reports;
  return {
    metrics: VERIFY_METRICS.flatMap((info) => compareVerified(info, reports)),
    status: reports.every(({ status }) => status === 'complete') ? 'complete' : 'cancelled',
    progress: {
      played: first.progress.played + second.progress.played,
      planned: first.progress.planned + second.progress.planned,
    },
    seed: second.seed,
  };
}

/** A result is logged for good, so a trained bot that cannot be trusted gives none. */
async function compare(subject: Subject, settings: ExperimentSettings, control: Control): Promise<Measured> {
  if (!settings.bots?.includes(TRAINED)) return diff(subject, settings, control);
  const { trust, ...report } = await trustedDiff(subject, { ...settings, fitsBot: true }, control);
  if (trust?.level !== 'none') return report;
  const [{ text, next }] = trust.doubts;
  throw new SettingsError(`The bots could not judge this game. ${text} ${next}`);
}

/** The measured figure decides. A card that neither version used has no row, and counts as 0. */
function check(
  { metric: id, of, min, max }: Threshold,
  metrics: ComparedMetric[],
): ExperimentResult['checks'][number] {
  const metric = metrics.find((other) => other.id === id);
  if (!metric && !id.startsWith('cards.')) return { value: null, passed: false, sure: false };
  const { before = 0, after = 0, games = Infinity } = metric ?? {};
  const value = of === 'after' ? after : after - before;
  const target = { min: min ?? null, max: max ?? null };
  const interval = (of === 'after' ? metric?.after_interval : metric?.interval) ?? [0, 0];
  return {
    value: rounded(value),
    passed: judge([value, value], target, Infinity) === 'pass',
    sure: judge(interval, target, games) !== 'unclear',
  };
}

const rounded = (value: number): number => Number(value.toFixed(4));

function resultOf({ metrics, progress }: Measured, thresholds: Threshold[]): ExperimentResult {
  const isDetail = ({ group }: ComparedMetric): boolean => group === 'cards' || group === 'verbs';
  const details = metrics
    .filter((metric) => isDetail(metric) && metric.significant)
    .sort((a, b) => clarity(b) - clarity(a))
    .slice(0, MOST_LOGGED_DETAILS);
  const kept = metrics.filter(
    (metric) =>
      !isDetail(metric) ||
      details.includes(metric) ||
      thresholds.some((threshold) => threshold.metric === metric.id),
  );
  const checks = thresholds.map((threshold) => check(threshold, metrics));
  return {
    games: progress.played,
    passed: checks.every(({ passed }) => passed),
    checks,
    figures: kept.map(({ id, label, unit, before, after, interval, significant }) => ({
      id,
      label,
      unit,
      before: rounded(before),
      after: rounded(after),
      interval: [rounded(interval[0]), rounded(interval[1])],
      significant,
    })),
    revisions: { ...REVISIONS },
  };
}

/** Measures both versions, and holds the figures to the thresholds. */
export async function experiment(
  subject: Subject,
  settings: ExperimentSettings,
  control: RunControl<ExperimentReport> = {},
): Promise<ExperimentReport> {
  const blind: Control = {
    ...control,
    onProgress: (progress) =>
      control.onProgress?.(progress, () => ({
        result: null,
        status: 'running',
        progress,
        seed: settings.seed ?? 1,
      })),
  };
  const measured = await { diff: compare, verify: verifyBoth, goals: compareOnGoals }[settings.method](
    subject,
    settings,
    blind,
  );
  const { status, progress, seed } = measured;
  return {
    result: status === 'complete' ? resultOf(measured, settings.thresholds) : null,
    status,
    progress,
    seed,
  };
}
