import type { GameRecord } from '../trust/match-job';
import type { MatchSize, Playtest } from '../trust/playtest';
import { SIMPLE_BOTS } from '../trust/trust';

const WITNESS: MatchSize = { games: 400, work: 20e6 };
/** Games lean a way if they surely pass this share of its limit. */
const LEANING = 0.3;

/** What every part of a review looks at. */
export interface Case {
  playtest: Playtest;
  /** The trained bot's games against itself or, if none was trained, Random's. */
  mirror: GameRecord[];
  isTrusted: boolean;
  kind: 'oneDeal' | 'wholeGame';
}

/** A simple bot's games against itself. They are played when first asked for. */
export const witness = (playtest: Playtest, bot: string): Promise<GameRecord[]> =>
  playtest.playOnce(bot, null, WITNESS);

export async function* witnesses(playtest: Playtest): AsyncGenerator<GameRecord[]> {
  for (const bot of SIMPLE_BOTS) yield await witness(playtest, bot);
}

/**
 * Whether what the mirror shows is the game's doing, and not a habit of one bot. A trusted bot needs one
 * simple bot whose games lean the same way. Otherwise every simple bot must show it in full.
 */
export async function isBorneOut(
  { playtest, isTrusted }: Case,
  shows: (games: GameRecord[], share: number) => boolean,
): Promise<boolean> {
  for await (const games of witnesses(playtest)) {
    if (isTrusted && shows(games, LEANING)) return true;
    if (!isTrusted && !shows(games, 1)) return false;
  }
  return !isTrusted;
}
