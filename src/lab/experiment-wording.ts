import { isTampered } from '../game/experiment-log';
import type { Experiment, ExperimentResult, Threshold } from '../game/records';
import { changeFormat, FORMATS, type MetricInfo } from './compare/catalog';
import { describeTarget, type Format } from './figures';

type Known = Pick<MetricInfo, 'id' | 'label' | 'unit'>[];

function termsOf({ metric, of }: Threshold, known: Known): { label: string; format: Format } {
  const { label = metric, unit = 'number' } = known.find(({ id }) => id === metric) ?? {};
  return { label, format: of === 'after' ? FORMATS[unit] : changeFormat(unit) };
}

export function describeThreshold(threshold: Threshold, known: Known): string {
  const { label, format } = termsOf(threshold, known);
  const aim = describeTarget({ min: threshold.min ?? null, max: threshold.max ?? null }, format);
  return `${label} must ${threshold.of === 'after' ? 'be' : 'change by'} ${aim}.`;
}

export function describeCheck(
  threshold: Threshold,
  { figures, checks }: ExperimentResult,
  index: number,
): string {
  const { value = null, sure = false } = checks[index] ?? {};
  const aim = describeThreshold(threshold, figures);
  if (value === null) return `${aim} It could not be measured.`;
  const found = `It ${threshold.of === 'after' ? 'was' : 'changed by'} ${termsOf(threshold, figures).format(value)}`;
  return `${aim} ${found}${sure ? '' : ', which is within chance of the threshold'}.`;
}

export function stateOf(experiment: Experiment): string {
  const { result, decision } = experiment;
  const verdict = result ? (result.passed ? 'passed' : 'failed') : 'not run';
  return [verdict, decision, isTampered(experiment) && 'edited after it was locked']
    .filter(Boolean)
    .join(', ');
}
