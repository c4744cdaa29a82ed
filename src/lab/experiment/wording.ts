import { capitalize } from '../../fx/english';
import { sameJson } from '../../fx/json';
import { isTampered } from '../../game/experiment-log';
import type { Experiment, ExperimentResult, Threshold } from '../../game/records';
import { changeFormat, FORMATS, VERIFY_METRICS, type MetricInfo } from '../compare/catalog';
import { describeTarget, type Format } from '../figures';
import { GOAL_TERMS } from '../goals/terms';
import type { Sentence } from '../report';

type Known = Pick<MetricInfo, 'id' | 'label' | 'unit'>[];

const USUAL_METRICS: Known = [
  ...VERIFY_METRICS,
  ...Object.entries(GOAL_TERMS).map(([id, term]) => ({ id, ...term })),
];

function termsOf({ metric, of }: Threshold, known: Known): { label: string; format: Format } {
  const { label = capitalize(metric.replace(/[._]/g, ' ')), unit = 'number' } =
    known.find(({ id }) => id === metric) ?? {};
  return { label, format: of === 'after' ? FORMATS[unit] : changeFormat(unit) };
}

function describeThreshold(threshold: Threshold, known: Known): string {
  const { label, format } = termsOf(threshold, known);
  const aim = describeTarget({ min: threshold.min ?? null, max: threshold.max ?? null }, format);
  return `${label} must ${threshold.of === 'after' ? 'be' : 'change by'} ${aim}.`;
}

function describeCheck(threshold: Threshold, { figures, checks }: ExperimentResult, index: number): string {
  const { value = null, sure = false } = checks[index] ?? {};
  const aim = describeThreshold(threshold, figures);
  if (value === null) return `${aim} It could not be measured.`;
  const found = `It ${threshold.of === 'after' ? 'was' : 'changed by'} ${termsOf(threshold, figures).format(value)}`;
  return `${aim} ${found}${sure ? '' : ', but more games are needed to be sure which side it falls on'}.`;
}

/** Each threshold, with what was found once there is a result. */
export function thresholdSentences({ thresholds, result }: Experiment): Sentence[] {
  return thresholds.map((threshold, at) => {
    const about = threshold.metric;
    if (!result) return { about, tone: 'note', text: describeThreshold(threshold, USUAL_METRICS) };
    return {
      about,
      tone: result.checks[at]?.passed ? 'good' : 'bad',
      text: describeCheck(threshold, result, at),
    };
  });
}

export const isReproduced = (logged: ExperimentResult, fresh: ExperimentResult): boolean =>
  sameJson(logged.figures, fresh.figures);

export function stateOf(experiment: Experiment): string {
  const { result, decision } = experiment;
  const verdict = result ? (result.passed ? 'passed' : 'failed') : 'not run';
  return [verdict, decision, isTampered(experiment) && 'edited after it was locked']
    .filter(Boolean)
    .join(', ');
}
