import { suggest } from '../../fx/context';
import { FORMATS, type MetricInfo } from '../compare/catalog';
import type { Blocks } from '../document/document';
import { actions, sentences } from '../document/parts';
import { describeTarget } from '../figures';
import { overshoot } from '../goals/checks';
import type { Estimate, Target, Verdict } from '../report';
import { SettingsError } from '../settings';
import { judge } from '../statistics';
import { isMostlyStopped } from '../stops';
import type { SweepReport } from './sweep';

/** A range for any figure that a sweep measures. */
export interface SweepGoal {
  metric: string;
  min?: number;
  max?: number;
}

export interface Recommendation {
  metric: string;
  target: Target;
  value: number;
  /** The goal's figure at that value. */
  figure: Estimate;
  /** Anything but `pass` means that no value surely met the goal, and this one came nearest. */
  verdict: Verdict;
}

/** The goal, under the id that its figure has among `metrics`. Throws unless they can answer it. */
export function resolveGoal(goal: SweepGoal, metrics: MetricInfo[]): SweepGoal {
  const { metric, min, max } = goal;
  const ids = metrics.map(({ id }) => id);
  const wanted = metric === 'seat_gap' && !ids.includes(metric) ? 'first_player_advantage' : metric;
  const info = metrics.find(({ id }) => id === wanted);
  if (!info) throw new SettingsError(`This sweep has no figure "${metric}".${suggest(metric, ids)}`);
  const refuse = (cause: string): never => {
    throw new SettingsError(`The goal (${info.label}) ${cause}.`);
  };
  if (min === undefined && max === undefined) refuse('needs a least or a greatest value');
  if ((min ?? -Infinity) > (max ?? Infinity)) refuse('has a least value above its greatest');
  if (info.unit !== 'number' && (min ?? max ?? 0) > 1) refuse('is a share, from 0 to 1');
  return { metric: wanted, min, max };
}

/** The smallest change that surely meets the goal; failing that, the value that comes nearest. */
export function recommend(
  { field, values, metrics, capped }: Pick<SweepReport, 'field' | 'values' | 'metrics' | 'capped'>,
  goal: SweepGoal,
  games: number,
): Recommendation | null {
  const target = { min: goal.min ?? null, max: goal.max ?? null };
  const points = metrics.find(({ id }) => id === goal.metric)?.points ?? [];
  const options = points.flatMap((point, at): Recommendation[] => {
    // Games that were stopped count as ties, and so would pass for fair.
    if (!point || (goal.metric !== 'unfinished_rate' && isMostlyStopped(capped?.[at]))) return [];
    const figure: Estimate = {
      value: point.value,
      interval: goal.max === 0 && point.value === 0 ? [0, 0] : point.interval,
    };
    return [
      {
        metric: goal.metric,
        target,
        value: values[at],
        figure,
        verdict: judge(figure.interval, target, games),
      },
    ];
  });
  const change = ({ value }: Recommendation): number => Math.abs(value - field.value);
  const miss = ({ figure }: Recommendation): number => overshoot(goal, figure.value);
  const passing = options.filter(({ verdict }) => verdict === 'pass');
  return (
    passing.sort((a, b) => change(a) - change(b) || miss(a) - miss(b)).at(0) ??
    options.sort((a, b) => miss(a) - miss(b) || change(a) - change(b)).at(0) ??
    null
  );
}

export function describeRecommendation({ recommendation, metrics, field }: SweepReport): string | undefined {
  const info = metrics.find(({ id }) => id === recommendation?.metric);
  if (!recommendation || !info) return undefined;
  const { value, figure, target, verdict } = recommendation;
  const format = FORMATS[info.unit];
  const facts = `“${info.label}” is then ${format(figure.value)}, and the goal is ${describeTarget(target, format)}`;
  if (verdict === 'pass')
    return value === field.value
      ? `Keep ${value}. ${facts}.`
      : `Use ${value}, the smallest change that meets the goal. ${facts}.`;
  return verdict === 'fail'
    ? `No value here meets the goal. The nearest is ${value}: ${facts}. Try another range, or let Balance change several numbers.`
    : `${value} may meet the goal, but more games are needed to be sure. ${facts}.`;
}

export function recommendationBlocks(report: SweepReport): Blocks {
  const { recommendation, field, players, matchups } = report;
  const text = describeRecommendation(report);
  if (!recommendation || !text) return [null, null];
  const { metric, target, value, verdict } = recommendation;
  const tone = verdict === 'pass' ? 'good' : verdict === 'fail' ? 'bad' : 'unclear';
  const [bot, rival] = matchups.length === 1 ? matchups[0].bots : [];
  const hints = { metric, target, players, bot, rival };
  return [
    sentences([{ about: 'recommendation', tone, text }]),
    value !== field.value &&
      verdict !== 'fail' &&
      actions([
        { do: 'try', label: `Try ${value} for this goal`, change: [{ path: field.path, value }], hints },
      ]),
  ];
}
