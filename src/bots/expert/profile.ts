import { Random } from '../../engine/chance';
import type { Arena } from '../../sim/arena';
import { leadOf } from '../../engine/lead';

const GAMES = 6;
/** Mean numbers of decisions. */
const TINY_GAME = 40;
const SHORT_GAME = 100;

/**
 * A `tiny` game is searched broadly, and played to its end by the guide. A `short` one is played to its end
 * at random, which is cheap. A `long` one is played on by the guide for a round, and then appraised.
 */
export type Size = 'tiny' | 'short' | 'long';

export interface GameProfile {
  size: Size;
  /** The mean number of decisions, unless the game is long. */
  length: number;
  /** A lead that is typical of the game, in the units of its score. */
  lead: number;
}

/** Sizes a game up from a few random ones, which are the same every time. */
export function profileGame(arena: Arena): GameProfile {
  const position = arena.createPosition();
  const random = new Random(0);
  const actions: number[] = [];
  let decisions = 0;
  let leads = 0;
  for (let game = 1; game <= GAMES; game++) {
    position.start(game);
    for (let left = 3 * SHORT_GAME; left > 0 && !position.isOver(); left--, decisions++) {
      const count = position.listActions(actions);
      position.apply(actions[random.below(count)]);
    }
    leads += Math.abs(leadOf(arena, position, 0, position.progress()));
  }
  const length = Math.max(1, decisions / GAMES);
  // Where a turn goes on until it is ended, random play ends it too soon to say anything.
  const canEndEarly = arena.verbs.some(({ facts }) => facts?.ends_turn);
  const size = length <= TINY_GAME ? 'tiny' : length <= SHORT_GAME && !canEndEarly ? 'short' : 'long';
  return { size, length, lead: leads / GAMES || 1 };
}
