import { leadOf } from '../../engine/lead';
import type { Match } from '../../engine/match';

/** What the players are after, and the usual margin, which sets the scale of a game's points. */
export interface RewardScale {
  object: 'win' | 'points';
  mean: number;
  spread: number;
}

/** In a game played to win, the margin has this share. It is all that there is to learn from until wins come. */
const MARGIN_SHARE = 0.35;
/** Of a fair share of the win, for a game that a cap stopped, so that stalling never pays. */
const STOPPED = 0.4;
const LARGEST_DEVIATION = 6;

export interface Result {
  /** Sides that tie share the win. */
  win: number;
  margin: number;
  reward: number;
}

/** By seat, its side's share of the win. Rival sides share a game that nobody won. */
export function winsOf(match: Match, sides: readonly number[]): number[] {
  const { winners } = match.outcome();
  const hasRivals = sides.some((side) => side !== sides[0]);
  const sharing = new Set(
    winners.length > 0 ? winners.map((winner) => sides[winner]) : hasRivals ? sides : [],
  );
  return sides.map((side) => (sharing.has(side) ? 1 / sharing.size : 0));
}

/** By seat, for a game that is over. */
export function resultsOf(
  match: Match,
  sides: readonly number[],
  { object, mean, spread }: RewardScale,
): Result[] {
  const { unfinished, scores } = match.outcome();
  const wins = winsOf(match, sides);
  const meanScore = (isCounted: (side: number) => boolean): number => {
    const counted = scores.filter((_, seat) => isCounted(sides[seat]));
    return counted.reduce((sum, score) => sum + score / counted.length, 0);
  };
  return sides.map((own, player) => {
    const win = wins[player];
    if (unfinished) return { win, margin: mean, reward: STOPPED * win };
    const margin =
      object === 'points'
        ? meanScore((side) => side === own) - meanScore((side) => side !== own)
        : leadOf({ sides }, match, player, 1);
    const deviation = Math.max(-LARGEST_DEVIATION, Math.min(LARGEST_DEVIATION, (margin - mean) / spread));
    if (object === 'points') return { win, margin, reward: 0.5 + 0.4 * deviation };
    const byMargin = 0.5 + deviation / (2 + Math.abs(deviation));
    return { win, margin, reward: (1 - MARGIN_SHARE) * win + MARGIN_SHARE * byMargin };
  });
}
