import { createNetworkPlayer } from '../../src/bots/network/player';
import type { Definition } from '../../src/game/definition';
import { seedOfGame } from '../../src/sim/batch';
import { GameLoop } from '../../src/sim/game-loop';
import { createKernelArena } from '../../src/sim/kernel-arena';

/** How the chances that a network gives its decider come true, over all decisions of its games against itself. */
export function reliabilityOf(definition: Definition, network: string, games: number, seed: number) {
  const arena = createKernelArena(definition);
  const loop = new GameLoop(arena);
  const player = createNetworkPlayer(arena, network);
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, error: 0 }));
  let [squares, count] = [0, 0];
  for (let game = 0; game < games; game++) {
    const forecasts: [seat: number, chance: number][] = [];
    loop.start(seedOfGame(seed, game));
    loop.finish(
      arena.sides.map(() => player),
      (seat) => player.list(seat) > 1 && forecasts.push([seat.player, player.chances()[seat.player]]),
    );
    for (const [seat, chance] of forecasts) {
      const error = chance - loop.position.payoff(seat);
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
      tenth.count++;
      tenth.error += error;
      squares += error * error;
      count++;
    }
  }
  const gaps = tenths.flatMap((tenth) => (tenth.count > 0 ? Math.abs(tenth.error / tenth.count) : []));
  return { brier: squares / count, worstTenth: Math.max(...gaps) };
}
