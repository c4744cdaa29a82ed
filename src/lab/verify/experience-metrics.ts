import type { Evidence } from './evidence';
import type { CurveTally } from './experience';
import { awaited, FINAL_STRETCH_SHARE, inapplicable, measured } from './metric';
import { CURVE_METRICS, type CurveMetricId, type ExperienceMetricId, type Metric } from '../report';
import { estimateMean, estimateRate, estimateRatio } from '../statistics';

export const NO_TEMPERATURE =
  'No temperature gives Strong a mean final win probability of 0.9 against Random, so the calibrated curve cannot be drawn.';

type CurveMetrics = Record<CurveMetricId, Metric>;

const forEachMetric = (create: (id: CurveMetricId) => Metric): CurveMetrics =>
  Object.fromEntries(CURVE_METRICS.map((id) => [id, create(id)])) as CurveMetrics;

export function measureCurve(tally: CurveTally, z: number): CurveMetrics {
  const { games } = tally;
  const target = { min: FINAL_STRETCH_SHARE * tally.tension.mean, max: null };
  return {
    tension: measured('tension', estimateMean(tally.tension, z), games),
    lead_changes: measured('lead_changes', estimateMean(tally.leadChanges, z), games),
    comeback_rate: measured('comeback_rate', estimateRate(tally.comebacks, games, z), games),
    flatness_ratio: measured('flatness_ratio', estimateRate(tally.flatGames, games, z), games),
    final_stretch_volatility: measured(
      'final_stretch_volatility',
      estimateMean(tally.finalStretch, z),
      games,
      {
        target,
      },
    ),
  };
}

export function measureExperience(
  { experience, matchups }: Evidence,
  curve: 'spec' | 'fitted',
): Record<ExperienceMetricId, Metric> {
  const { usage, z } = matchups.strong_mirror;
  const { density } = usage;
  const tally = experience[curve];
  let metrics = tally
    ? measureCurve(tally, z)
    : forEachMetric((id) =>
        awaited(id, density.games > 0 ? 'There are too few games to fit a curve.' : undefined),
      );
  if (tally && curve === 'spec' && experience.temperature === null) {
    metrics = {
      ...forEachMetric((id) => inapplicable(id, NO_TEMPERATURE)),
      lead_changes: metrics.lead_changes,
    };
  }
  return {
    ...metrics,
    decision_density: measured('decision_density', estimateRatio(density, density, z), density.games),
  };
}
