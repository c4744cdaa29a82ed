import type { Trained } from '../../game/definition';
import type { Progress } from '../report';
import { REFIT_SHARE } from '../train/schedule';
import { train } from '../train/train';
import { fitBot, type Control, type FitBot } from './fit-bot';
import type { Playtest } from './playtest';
import { checkTrust, doubtRules, trustFrom, type Doubt, type Trust } from './trust';

export interface TrustSettings {
  /** The budget of any training, as a multiple of the default. */
  effort?: number;
  /** A budget in games, in place of `effort`. */
  games?: number;
  /** In place of the game's own trained bot; null trains one from nothing. */
  from?: Trained | null;
}

export interface TrustedBot {
  /** Null if the rules themselves cannot be judged, so that no bot was trained. */
  bot: FitBot | null;
  trust: Trust;
}

const callsForTraining = ({ about }: Doubt): boolean => ['random', 'strong', 'chances'].includes(about);

/** Counts a training's games among the playtest's. */
function controlFor(playtest: Playtest): Control {
  let counted = 0;
  const onProgress = ({ played, planned }: Progress): void => {
    playtest.count(played - counted, planned - played);
    counted = played;
  };
  return { runner: playtest.runner, signal: playtest.control.signal, onProgress };
}

/**
 * A fit trained bot, and how far its games can be trusted. A stored or refitted bot that fails the check is
 * trained further, once. `onTraining` is told when a training starts and ends.
 */
export async function trustedBot(
  playtest: Playtest,
  { effort = 1, from, games }: TrustSettings = {},
  onTraining?: (isTraining: boolean) => void,
): Promise<TrustedBot> {
  const ofRules = trustFrom(await doubtRules(playtest));
  if (ofRules.level === 'none') return { bot: null, trust: ofRules };
  const { definition, seed } = playtest;
  const { players, options, decks } = playtest.settings;
  const settings = { players, options, decks, seed, games };
  async function training<Result>(work: (control: Control) => Promise<Result>): Promise<Result> {
    onTraining?.(true);
    const result = await work(controlFor(playtest));
    onTraining?.(false);
    return result;
  }

  const bot = await training((control) =>
    fitBot(definition, { ...settings, effort, from, needsNetwork: true }, control),
  );
  const trust = await checkTrust(playtest, bot.strategy);
  if (bot.origin === 'trained' || playtest.isCancelled || !trust.doubts.some(callsForTraining))
    return { bot, trust };
  const further = { ...settings, from: bot.strategy.trained, effort: effort * (1 - REFIT_SHARE) };
  const { strategy, progress } = await training((control) => train(definition, further, control));
  playtest.forget(strategy);
  return {
    bot: { strategy, origin: 'refitted', played: bot.played + progress.played },
    trust: await checkTrust(playtest, strategy),
  };
}
