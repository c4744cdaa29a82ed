import { describeMetric } from './metric-wording';
import type { Estimate, Metric, MetricId, Target } from '../report';
import { judge } from '../statistics';

/** The final stretch's target is this share of the tension. */
export const FINAL_STRETCH_SHARE = 0.8;

export const TARGETS: Record<MetricId, Target> = {
  baseline_vs_random: { min: 0.65, max: null },
  strong_vs_baseline: { min: 0.6, max: null },
  first_player_advantage: { min: null, max: 0.1 },
  action_usage: { min: 0.05, max: null },
  tension: { min: 0.15, max: 0.35 },
  lead_changes: { min: 2, max: null },
  comeback_rate: { min: 0.05, max: 0.25 },
  flatness_ratio: { min: null, max: 0.2 },
  final_stretch_volatility: { min: null, max: null },
  decision_density: { min: null, max: null },
};

const blank = (id: MetricId): Omit<Metric, 'verdict' | 'message'> => ({
  value: null,
  interval: null,
  target: TARGETS[id],
  games: 0,
});

export const awaited = (id: MetricId, message = 'No games have been played for this yet.'): Metric => ({
  ...blank(id),
  verdict: 'unclear',
  message,
});

export const inapplicable = (id: MetricId, message: string): Metric => ({
  ...blank(id),
  verdict: 'not_applicable',
  message,
});

export function measured(
  id: MetricId,
  estimate: Estimate,
  games: number,
  { target = TARGETS[id], fact }: { target?: Target; fact?: string } = {},
): Metric {
  if (games === 0) return awaited(id);
  const found = { ...estimate, verdict: judge(estimate.interval, target, games), target, games };
  return { ...found, message: describeMetric(id, found, fact) };
}
