import { createBot } from '../../src/bots/registry';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';

/** How many games of a bot against itself ended for each reason. */
export function countEndings(definition, bot, games) {
  const arena = createKernelArena(definition);
  const table = new GameLoop(arena);
  const bots = Array(arena.players).fill(createBot(arena, bot));
  const counts = {};
  for (let seed = 1; seed <= games; seed++) {
    table.start(seed);
    table.finish(bots);
    const { reason } = table.position.outcome();
    counts[reason] = (counts[reason] ?? 0) + 1;
  }
  return counts;
}
