import { createBot } from '../../src/bots/registry';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { definitionFrom } from '../../tests/support/games';
import type { Filter } from './suite';
import { cpuClock, printRow } from './yardstick';

export const EXPERT_GAMES = [
  'starforge',
  'star-realms',
  'dominion',
  'jaipur',
  'duel',
  'draft',
  'starters/trick-taking',
];

/** In CPU seconds, over one game against itself. */
function slowestMove(game: string): number {
  const table = new GameLoop(createKernelArena(definitionFrom(game), { players: 2 }));
  const expert = createBot(table.arena, 'expert');
  let [slowest, last] = [0, cpuClock()];
  table.start(1);
  table.finish([expert, expert], () => {
    slowest = Math.max(slowest, cpuClock() - last);
    last = cpuClock();
  });
  return slowest;
}

export async function measureExpert(isWanted: Filter): Promise<void> {
  console.log("\nExpert's slowest move in one game, CPU seconds");
  for (const game of EXPERT_GAMES.filter(isWanted)) printRow(game, slowestMove(game).toFixed(2));
}
