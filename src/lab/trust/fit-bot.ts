import { trainedOf } from '../../bots/registry';
import { sortedJson } from '../../fx/json';
import { resolveSetup, type Setup } from '../../engine/setup';
import type { Definition, Trained } from '../../game/definition';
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

function knowsSetup(bot: Trained | null, definition: Definition, setup: Setup): bot is Trained {
  const { players, options } = resolveSetup(definition, setup);
  return bot?.players === players && sortedJson(bot.options) === sortedJson(options);
}

/** `spare`, a bot from an earlier study, unless the game's own is ready to play. */
export function spareIfNeeded(definition: Definition, setup: Setup, spare?: Trained): Trained | undefined {
  const own = trainedOf(definition);
  return knowsSetup(own, definition, setup) && own.network && !isStale(own, definition) ? undefined : spare;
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
  const isAtHome = knowsSetup(from, definition, settings);
  const hasNetwork = from?.network !== undefined;
  if (isAtHome && !isStale(from, definition) && (hasNetwork || !settings.needsNetwork))
    return { strategy: asStrategy(from), origin: 'stored', played: 0 };
  const isRefit = isAtHome && hasNetwork;
  const { strategy, progress } = await train(
    definition,
    { ...settings, from, effort: isRefit ? effort * REFIT_SHARE : effort },
    control,
  );
  return { strategy, origin: isRefit ? 'refitted' : 'trained', played: progress.played };
}
