import type { Match } from '../../engine/match';
import { GameLoop } from '../../sim/game-loop';
import { seedOfGame } from '../../sim/batch';
import type { Bot } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';
import { chancesFrom, type NetworkPlayer } from '../network/player';
import { winsOf } from './reward';

export interface CalibrationPlan {
  seed: number;
  /** It ends after this many games, or this much work. */
  count: number;
  work: number;
}

export interface Calibration {
  /** See `StoredNetwork`. */
  confidence: number;
  games: number;
  work: number;
}

const CONFIDENCES = Array.from({ length: 31 }, (_, step) => 0.5 + step / 20);
/**
 * Best play is a little surer than practice, and a few hundred games fix the scale only roughly. So it is held
 * near the usual one until games say otherwise. The weight is in units of one game's squared error.
 */
const PRIOR = { confidence: 1.1, weight: 6 };

/** The bot learns its chances while it explores. This finds the scale at which they fit its best play. */
export function calibrate(arena: KernelArena, player: NetworkPlayer, plan: CalibrationPlan): Calibration {
  const { sides, kernel } = arena;
  const before = kernel.work;
  const loop = new GameLoop(arena);
  const errors = CONFIDENCES.map(
    (confidence) => PRIOR.weight * (confidence - PRIOR.confidence) * (confidence - PRIOR.confidence),
  );
  let forecasts: number[][] = [];
  const recorder: Bot = {
    choose(seat) {
      const isRated = player.list(seat) > 1;
      const action = player.choose(seat);
      if (isRated) forecasts.push(player.winLogits());
      return action;
    },
  };
  let games = 0;
  for (; games < plan.count && kernel.work - before < plan.work; games++) {
    forecasts = [];
    loop.start(seedOfGame(plan.seed, games));
    loop.finish(sides.map(() => recorder));
    const wins = winsOf(loop.position as Match, sides);
    // A game's forecasts share one result, so a few of them say as much as all.
    const stride = Math.ceil(forecasts.length / 6);
    const sampled = forecasts.filter((_, at) => (at + games) % stride === 0);
    CONFIDENCES.forEach((confidence, at) => {
      for (const logits of sampled)
        chancesFrom(logits, sides, confidence).forEach((chance, seat) => {
          errors[at] += ((chance - wins[seat]) * (chance - wins[seat])) / sampled.length / sides.length;
        });
    });
  }
  const confidence = CONFIDENCES[errors.indexOf(Math.min(...errors))];
  return { confidence, games, work: kernel.work - before };
}
