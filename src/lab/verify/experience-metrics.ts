import type { Evidence } from './evidence';
import type { CurveFigures, CurveTally } from './experience';
import { withError } from './fit-error';
import { awaited, FINAL_STRETCH_SHARE, inapplicable, measured } from './metric';
import {
  CURVE_METRICS,
  type CurveMetricId,
  type Estimate,
  type ExperienceMetricId,
  type Metric,
} from '../report';
import { estimateMean, estimateRate, estimateRatio } from '../statistics';

export const NO_TEMPERATURE =
  'No temperature gives Strong a mean final win probability of 0.9 against Random, so the calibrated curve cannot be drawn.';

type CurveMetrics = Record<CurveMetricId, Metric>;

const forEachMetric = (create: (id: CurveMetricId) => Metric): CurveMetrics =>
  Object.fromEntries(CURVE_METRICS.map((id) => [id, create(id)])) as CurveMetrics;

export function measureCurve(tally: CurveTally, z: number, fitErrors?: CurveFigures): CurveMetrics {
  const { games } = tally;
  const estimates: Record<CurveMetricId, Estimate> = {
    tension: estimateMean(tally.tension, z),
    lead_changes: estimateMean(tally.leadChanges, z),
    comeback_rate: estimateRate(tally.comebacks, games, z),
    flatness_ratio: estimateRate(tally.flatGames, games, z),
    final_stretch_volatility: estimateMean(tally.finalStretch, z),
  };
  const target = { min: FINAL_STRETCH_SHARE * tally.tension.mean, max: null };
  return forEachMetric((id) => {
    const estimate = withError(
      estimates[id],
      z * (fitErrors?.[id] ?? 0),
      id === 'lead_changes' ? Infinity : 1,
    );
    return measured(id, estimate, games, id === 'final_stretch_volatility' ? { target } : {});
  });
}

export function measureExperience(
  { experience, matchups }: Evidence,
  curve: 'spec' | 'fitted',
): Record<ExperienceMetricId, Metric> {
  const { usage, z } = matchups.strong_mirror;
  const { density } = usage;
  const tally = experience[curve];
  let metrics = tally
    ? measureCurve(tally, z, experience.errorsOn(curve))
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
