// How far one player is ahead of another, on a scale that is the same for any game.
import type { BotSpec } from '../../bots/registry';
import { ratio, sumOf } from '../math';
import type { Estimate } from '../report';
import { around, combinedError, Moments, Z_95 } from '../statistics';
import type { GameRecord } from './match-job';
import type { MatchSize, Playtest } from './playtest';

/** An edge is a lead in standard deviations of one game's result. Between two sides, 0.2 is 60% of the wins. */
export interface Edge extends Estimate {
  games: number;
}

/** A win rate this close to none or all cannot tell bots apart. */
const SATURATED = 0.05;

export type Yardstick = 'wins' | 'margins';

export const yardstickOf = ({ isForPoints }: Playtest): Yardstick => (isForPoints ? 'margins' : 'wins');

export function momentsBy<Item>(items: readonly Item[], value: (item: Item) => number): Moments {
  const moments = new Moments();
  for (const item of items) moments.add(value(item));
  return moments;
}

/** As in Wilson's interval, a few games that all end alike still leave doubt. */
function errorOf({ count, squares }: Moments, spread: number): number {
  const games = Math.max(1, count);
  return Math.sqrt(ratio(squares, spread * spread) + Z_95 * Z_95) / games;
}

/** The edge of the side that `sideIn` picks from each game, over an even share. */
export function edgeOfSide(
  games: readonly GameRecord[],
  yardstick: Yardstick,
  sideIn: (game: GameRecord) => number,
  z = Z_95,
): Edge {
  const leadsIn = (game: GameRecord): number[] => {
    const results = game[yardstick];
    const mean = sumOf(results, (result) => result) / results.length;
    return results.map((result) => result - mean);
  };
  const spread = Math.sqrt(momentsBy(games.flatMap(leadsIn), (lead) => lead * lead).mean);
  const own = momentsBy(games, (game) => leadsIn(game)[sideIn(game)]);
  return { ...around(ratio(own.mean, spread), z * errorOf(own, spread)), games: games.length };
}

/** The edge of one line-up over another, where each plays the game on its own. */
function edgeOfLineUp(own: GameRecord[], other: GameRecord[], yardstick: Yardstick): Edge {
  const result = (game: GameRecord): number => game[yardstick][0];
  const [first, second] = [momentsBy(own, result), momentsBy(other, result)];
  const gap = first.mean - second.mean;
  const variance = sumOf([first, second], ({ squares, count }) => ratio(squares, count)) / 2;
  const spread = Math.sqrt(variance + (gap * gap) / 4);
  const error = combinedError(errorOf(first, spread), errorOf(second, spread));
  return { ...around(ratio(gap, spread), Z_95 * error), games: Math.min(own.length, other.length) };
}

/** Of the games played so far. Where a lone side nearly always wins, or loses, its margins tell bots apart. */
export function edgeOver(playtest: Playtest, bot: BotSpec, rival: BotSpec): Edge {
  const yardstick = yardstickOf(playtest);
  if (playtest.sides > 1) return edgeOfSide(playtest.gamesOf(bot, rival), yardstick, ({ side }) => side);
  const [own, other] = [playtest.gamesOf(bot), playtest.gamesOf(rival)];
  const rates = [own, other].map((games) => momentsBy(games, ({ wins }) => wins[0]).mean);
  const isSaturated = Math.max(...rates) < SATURATED || Math.min(...rates) > 1 - SATURATED;
  return edgeOfLineUp(own, other, isSaturated ? 'margins' : yardstick);
}

/** Plays more games, and gives the edge over all of them. */
export async function playForEdge(
  playtest: Playtest,
  bot: BotSpec,
  rival: BotSpec,
  size: MatchSize,
): Promise<Edge> {
  await playtest.play(bot, rival, size);
  if (playtest.sides === 1) await playtest.play(rival, null, size);
  return edgeOver(playtest, bot, rival);
}

export const straddles = ({ interval: [low, high] }: Estimate, limit: number): boolean =>
  low <= limit && limit <= high;
