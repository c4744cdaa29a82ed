import { suggest } from '../../fx/context';
import { openVersion } from '../../game/changes/version';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import {
  beginExperiment,
  experimentIn,
  isTampered,
  versionsOf,
  type ExperimentPlan,
} from '../../game/experiment-log';
import { GOAL_METRICS } from '../../game/records';
import { GOAL_TERMS } from '../goals/terms';
import { listMetrics, VERIFY_METRICS, type MetricInfo } from '../compare/catalog';
import { hasLadder, lineUpsFor, setupsFor } from '../compare/line-ups';
import type { ExperimentSettings } from './experiment';
import { SettingsError } from '../settings';

/** The figures that a threshold can name. Throws for settings that these versions cannot be played with. */
export function metricsFor(versions: Definition[], settings: ExperimentPlan['settings']): MetricInfo[] {
  setupsFor(versions, settings);
  if (settings.method === 'diff')
    return listMetrics(versions, lineUpsFor(versions, { ...settings, fitsBot: true }));
  if (settings.method === 'goals')
    return GOAL_METRICS.map((id) => ({ id, ...GOAL_TERMS[id], group: 'wins' }));
  if (hasLadder(versions, settings)) return VERIFY_METRICS;
  throw new SettingsError('A verification is for two rivals, and plays its own bots.');
}

/** `beginExperiment`, after checking that the run will be able to answer. */
export function lockExperiment(
  game: Draft,
  pair: { before: Draft; after: Draft },
  proposal: ExperimentPlan,
): ReturnType<typeof beginExperiment> {
  const begun = beginExperiment(game, pair, proposal);
  const versions = [pair.before, pair.after].map((draft) => openVersion(draft, 'This version').definition);
  const metrics = metricsFor(versions, proposal.settings);
  for (const { metric, min = 0, max = 0 } of proposal.thresholds) {
    const info = metrics.find(({ id }) => id === metric);
    if (!info)
      throw new SettingsError(
        `This run has no figure "${metric}".${suggest(
          metric,
          metrics.map(({ id }) => id),
        )}`,
      );
    if (info.unit !== 'number' && Math.max(Math.abs(min), Math.abs(max)) > 1) {
      throw new SettingsError(`${info.label} is a share: its threshold cannot pass 1, which is 100%.`);
    }
  }
  return begun;
}

/** The run that a logged experiment asks for. An experiment on the bots gives each version its own. */
export function planExperiment(draft: Draft, id: number): ExperimentSettings {
  const entry = experimentIn(draft, id);
  if (isTampered(entry)) {
    throw new SettingsError(
      `Experiment ${id} was edited after it was locked. Start a new one with the thresholds that you want.`,
    );
  }
  const { before, after } = versionsOf(draft, id);
  const { method, games, seed, players, bots, options, decks } = entry.settings;
  return {
    method,
    games,
    seed,
    players,
    bots,
    options,
    decks,
    thresholds: entry.thresholds,
    before: openVersion(before, 'The earlier version').definition,
    after: openVersion(after, 'The changed version').definition,
    changes: [],
    ownBots: entry.part === 'bots',
  };
}
