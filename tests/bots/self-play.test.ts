import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decisionSize, PROBABILITY } from '../../src/bots/learner/credit';
import { SelfPlay } from '../../src/bots/learner/self-play';
import { unpackNetwork } from '../../src/game/network-file';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from '../support/games';

test('practice still buys the cards that the policy has given up, and can learn from them', () => {
  const { trained } = JSON.parse(readFileSync('presets/bots/dominion.bot.json', 'utf8'));
  const arena = createKernelArena(definitionFrom('dominion'), {});
  const scale = { object: 'win', mean: 0, spread: 1 };
  const plan = {
    weights: unpackNetwork(trained.network),
    scale,
    usualGain: null,
    seed: 1,
    first: 0,
    count: 100,
  };
  const { decisions } = new SelfPlay(arena).play(plan, null);
  const chances = decisions.filter((_, at) => at % decisionSize(2) === PROBABILITY);
  // By the policy alone, a decision of twenty actions gives such a move at most once in 500.
  expect(chances.filter((chance) => chance < 1e-4).length).toBeGreaterThan(chances.length / 500);
  expect(Math.min(...chances)).toBeGreaterThan(0);
});
