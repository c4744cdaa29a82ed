import { Random } from '../../engine/chance';
import type { Arena } from '../../sim/arena';
import { leadOf } from '../lead';

const GAMES = 6;
/** A game with no more decisions than this is searched to its end. */
const T = (globalThis as any).T ?? {};
const SHORT_GAME = T.short ?? 100;

export interface Sample {
  isShort: boolean;
  /** The mean number of decisions in a short game. */
  length: number;
  /** A lead that is typical of the game, in the units of its score. */
  lead: number;
}

/** Sizes a game up from a few random ones, which are the same every time. */
export function sampleGames(arena: Arena): Sample {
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
  const length = decisions / GAMES;
  return { isShort: length <= SHORT_GAME, length, lead: leads / GAMES || 1 };
}
