import type { Match } from '../../engine/match';
import { seedOfGame } from '../../sim/batch';
import type { Bot } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { GameLoop } from '../../sim/game-loop';
import { resultsOf, type RewardScale } from './reward';

export interface BoutPlan {
  scale: RewardScale;
  seed: number;
  first: number;
  /** It ends after this many games, or sooner once a full rotation of the sides has used up the work. */
  count: number;
  work: number;
}

/** The work that finishing a rotation may add, about two seconds. One game against Strong can take more. */
export const MOST_OVERRUN = 100e6;

/** Of the measured bot's side. */
export interface Bout {
  games: number;
  /** Sides that tie share the win. */
  wins: number;
  margins: number;
  squaredMargins: number;
  work: number;
}

/** Plays `bot` on one side after another against `rival` in every other seat, each deal once from every side. */
export function playBout(arena: KernelArena, bot: Bot, rival: Bot, plan: BoutPlan): Bout {
  const { sides, kernel } = arena;
  const sideCount = new Set(sides).size;
  const loop = new GameLoop(arena);
  const before = kernel.work;
  const bout = { games: 0, wins: 0, margins: 0, squaredMargins: 0, work: 0 };
  const allowance = (): number => plan.work + (bout.games % sideCount === 0 ? 0 : MOST_OVERRUN);
  while (bout.games < plan.count && bout.work < allowance()) {
    const side = bout.games % sideCount;
    loop.start(seedOfGame(plan.seed, plan.first + bout.games++ - side));
    loop.finish(sides.map((other) => (other === side ? bot : rival)));
    const { win, margin } = resultsOf(loop.position as Match, sides, plan.scale)[sides.indexOf(side)];
    bout.wins += win;
    bout.margins += margin;
    bout.squaredMargins += margin * margin;
    bout.work = kernel.work - before;
  }
  return bout;
}
