// The single-thread measurements. They run unchanged in Node and in a Chromium worker.
import jsonLogic from 'json-logic-js';
import { compileLogic } from '../../src/fx/compile';
import type { Definition } from '../../src/game/definition';
import { probe } from '../../src/lab/probe/probe';
import { createKernelArena } from '../../src/sim/kernel-arena';

/** In seconds. */
export type Clock = () => number;
export type Games = Record<string, Definition>;
export type Rates = Record<string, number>;
/** Whether a game's row is to be measured. */
export type Filter = (game: string) => boolean;

/** Does `work` over and over for about `seconds`, and gives how many units a second it managed. */
export async function rateOf(
  work: () => number | Promise<number>,
  clock: Clock,
  seconds: number,
): Promise<number> {
  const start = clock();
  let units = 0;
  while (clock() - start < seconds) units += await work();
  return units / (clock() - start);
}

/** The first half warms the compiler up, and is not counted. */
async function warmRateOf(work: () => number | Promise<number>, clock: Clock): Promise<number> {
  await rateOf(work, clock, 0.6);
  return rateOf(work, clock, 0.6);
}

export function probing(definition: Definition, bot: string, games: number): () => Promise<number> {
  let seed = 0;
  return async () => (await probe({ definition }, { bots: [bot, bot], games, seed: ++seed })).games;
}

function repeating(times: number, work: () => unknown): () => number {
  return () => {
    for (let i = 0; i < times; i++) work();
    return times;
  };
}

const RULE = {
  and: [{ '>=': [{ var: 'coins' }, 3] }, { '<': [{ var: 'hand.size' }, 7] }, { '!=': [{ var: 'turn' }, 1] }],
};
const DATA = { coins: 5, hand: { size: 4 }, turn: 9 };

export async function measureSuite(games: Games, clock: Clock): Promise<Rates> {
  const rates: Rates = {};
  for (const [id, definition] of Object.entries(games)) {
    rates[`${id}, Random games`] = await warmRateOf(probing(definition, 'random', 100), clock);
    rates[`${id}, Baseline games`] = await warmRateOf(probing(definition, 'baseline', 40), clock);
  }
  const arena = createKernelArena(games.dominion);
  const [original, copy] = [arena.createPosition(), arena.createPosition()];
  original.start(1);
  rates['dominion, state copies'] = await warmRateOf(
    repeating(10_000, () => copy.copyFrom(original)),
    clock,
  );
  const compiled = compileLogic(RULE);
  rates['ƒx, compiled'] = await warmRateOf(
    repeating(10_000, () => compiled(DATA)),
    clock,
  );
  rates['ƒx, json-logic-js'] = await warmRateOf(
    repeating(1000, () => jsonLogic.apply(RULE as never, DATA)),
    clock,
  );
  return rates;
}
