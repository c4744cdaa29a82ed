import { createBot } from '../../src/bots/registry';
import { resolveSetup } from '../../src/engine/setup';
import { playContest } from '../../src/lab/contest';
import { runnerFor } from '../../src/lab/plan';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { seatToMove, GameLoop } from '../../src/sim/game-loop';

export async function winRate(definition, bot, rival, games, setup = {}) {
  const contest = { bot, rival, games, seed: 99, setup: resolveSetup(definition, setup) };
  return (await playContest(definition, contest, runnerFor({ definition }))).value;
}

/** What `bot` does from the first seat, over some games. */
export function actionsOf(definition, bot, rival, games) {
  const arena = createKernelArena(definition);
  const table = new GameLoop(arena);
  const bots = arena.sides.map((_, seat) => createBot(arena, seat === 0 ? bot : rival));
  return Array.from({ length: games }, (_, game) => {
    const actions = [];
    table.start(game + 1);
    table.finish(bots, (seat, action) => seat.player === 0 && actions.push(table.position.describe(action)));
    return actions;
  });
}

/** Along one game, the bot's move in the true position and in one that differs only in what it cannot see. */
export function movesInTwinPositions(definition, spec, every) {
  const arena = createKernelArena(definition);
  const [table, twin] = [new GameLoop(arena), arena.createPosition()];
  const [bot, driver] = [spec, 'baseline'].map((each) => createBot(arena, each));
  const pairs = [];
  let decisions = 0;
  table.start(5);
  table.finish(
    arena.sides.map(() => driver),
    (seat) => {
      if (seat.countActions() < 2 || decisions++ % every !== 0) return;
      twin.copyFrom(table.position);
      twin.resample(seat.player, decisions);
      pairs.push([table.position, twin].map((at) => at.describe(bot.choose(seatToMove(at, decisions)))));
    },
  );
  return pairs;
}
