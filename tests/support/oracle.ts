import { existsSync, readFileSync } from 'node:fs';
import { createBot } from '../../src/bots/registry';
import { seedOfGame } from '../../src/sim/batch';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { definitionFrom } from './games';

const FILE = '../shared/oracles/dominion.json';

/** Results on which independent simulators agree; null where the shared folder is absent. */
export const oracle = existsSync(FILE) ? JSON.parse(readFileSync(FILE, 'utf8')) : null;

const idOf = (name) => name.toLowerCase().replaceAll(' ', '_');

function strategyFor(name) {
  const rules = [
    { choice: 'moat' },
    ...oracle.discard_order.map((card) => ({ choice: 'militia', card: idOf(card) })),
    ...oracle.play_order.map((card) => ({ verb: 'play_action', card: idOf(card) })),
    { verb: 'play_treasures' },
    ...oracle.buy_lists[name].map(([card, max_owned]) => ({ verb: 'buy', card: idOf(card), max_owned })),
    { verb: 'end_phase' },
  ];
  return { id: name, label: name, rules };
}

/** Each of a row's figures, with its distance from ours in standard errors of the difference. */
export function compareWithOracle(row, games, seed = 1) {
  const arena = createKernelArena(definitionFrom('dominion'), { players: row.seats.length });
  const bots = row.seats.map((name) => createBot(arena, strategyFor(name)));
  const table = new GameLoop(arena);
  const figures = [
    ...row.sole_win_rate.map((expected, seat) => [
      `wins of seat ${seat}`,
      expected,
      ({ winners }) => winners.length === 1 && winners[0] === seat,
      5e-5,
    ]),
    ['ties', row.tie_rate, ({ winners }) => winners.length > 1, 5e-5],
    ['turns', row.first_seat_turns, () => table.position.turnsOf(0), 5e-4],
    ...row.mean_points.map((expected, seat) => [
      `points of seat ${seat}`,
      expected,
      ({ scores }) => scores[seat],
      5e-3,
    ]),
  ].map(([name, expected, read, rounding]) => ({ name, expected, read, rounding, sum: 0, squares: 0 }));
  for (let game = 0; game < games; game++) {
    table.start(seedOfGame(seed, game));
    table.finish(bots);
    const outcome = table.position.outcome();
    for (const figure of figures) {
      const value = Number(figure.read(outcome));
      figure.sum += value;
      figure.squares += value * value;
    }
  }
  return figures.map(({ name, expected, rounding, sum, squares }) => {
    const measured = sum / games;
    const variance = squares / games - measured * measured;
    // The oracle's figures are rounded, which adds an error of its own.
    const error = Math.sqrt(variance / games + variance / row.games + (rounding * rounding) / 3);
    return { name, expected, measured, errors: Math.abs(measured - expected) / error };
  });
}
