import { trainedOf } from '../../bots/registry';
import { sortedJson } from '../../fx/json';
import { resolveSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import type { Progress } from '../report';
import type { RunControl } from '../settings';
import { REFIT_SHARE } from '../train/schedule';
import { asStrategy, isStale, train, type TrainReport, type TrainSettings } from '../train/train';

export interface FitSettings extends TrainSettings {
  /** Passes over a stored bot of the earlier kind, a table, which gives no chances of winning. */
  needsNetwork?: boolean;
}

export type TrainedBot = TrainReport['strategy'];

export interface FitBot {
  strategy: TrainedBot;
  /** The game's own as it was; the game's own, brought up to date; or a new one. */
  origin: 'stored' | 'refitted' | 'trained';
  /** The games that were played to get it. */
  played: number;
}

/** For work that has no partial report. */
export interface Control extends Omit<RunControl<never>, 'onProgress'> {
  onProgress?: (progress: Progress) => void;
}

/**
 * A trained bot that knows these rules, this player count and these options. `effort` is that of a
 * training from nothing: after an edit, a stored bot takes a fifth of it.
 */
export async function fitBot(
  definition: Definition,
  settings: FitSettings = {},
  control: Control = {},
): Promise<FitBot> {
  const { from = trainedOf(definition), effort = 1 } = settings;
  const { players, options } = resolveSetup(definition, settings);
  const knowsSetup = from?.players === players && sortedJson(from.options) === sortedJson(options);
  const hasNetwork = from?.network !== undefined;
  if (knowsSetup && !isStale(from, definition) && (hasNetwork || !settings.needsNetwork))
    return { strategy: asStrategy(from), origin: 'stored', played: 0 };
  const isRefit = knowsSetup && hasNetwork;
  const { strategy, progress } = await train(
    definition,
    { ...settings, from, effort: isRefit ? effort * REFIT_SHARE : effort },
    control,
  );
  return { strategy, origin: isRefit ? 'refitted' : 'trained', played: progress.played };
}
