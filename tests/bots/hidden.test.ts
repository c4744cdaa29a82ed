import { expect, test } from 'vitest';
import { probe } from '../../src/lab/probe/probe';
import { chanceOf, gain, makeEngine } from '../lab/engines';

const sideOf = (seed) => (chanceOf(seed) < 0.5 ? 'heads' : 'tails');

/** One guess at a coin, worth a point. */
const guessing = (coinIn) =>
  makeEngine({
    steps: 1,
    start: (seed) => ({ coin: sideOf(seed) }),
    actions: () => ['heads', 'tails', 'concede'],
    play: (state, { type }) => gain(state, { [coinIn(state)]: 1, concede: -1000 }[type] ?? 0),
  });

const hiddenCoin = {
  ...guessing(({ coin }) => coin),
  getObservation: (state) => ({ ...state, coin: null, rngSeed: null }),
};
const resample = (seen, _player, rngSeed) => ({ ...seen, rngSeed, coin: sideOf(rngSeed) });

async function shareGuessed(engine, bot) {
  const { seats } = await probe({ engine }, { bots: [bot, bot], games: 400 });
  return seats[0].mean_score;
}

test.each(['random', 'baseline', 'strong'])(
  '%s sees neither hidden fields nor future chance, and never concedes',
  async (bot) => {
    for (const engine of [{ ...hiddenCoin, resample }, guessing(({ rngSeed }) => sideOf(rngSeed))]) {
      expect(Math.abs((await shareGuessed(engine, bot)) - 0.5)).toBeLessThan(0.08);
    }
  },
);

test('without resample, a searching bot reads the hidden field', async () => {
  expect(await shareGuessed(hiddenCoin, 'baseline')).toBe(1);
});
