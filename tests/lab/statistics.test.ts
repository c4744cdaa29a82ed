import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/chance';
import { calibrate } from '../../src/lab/verify/calibration';
import { crossFitCurve } from '../../src/lab/verify/curves';
import { MATCHUP_PLANS } from '../../src/lab/verify/evidence';
import { exp, sigmoid } from '../../src/lab/math';
import { estimateGap, estimateRate, judge, Z_BY_LOOKS } from '../../src/lab/statistics';

test('exp agrees with the platform’s', () => {
  const agrees = (x) => Math.abs(exp(x) / Math.exp(x) - 1) < 1e-14;
  fc.assert(fc.property(fc.double({ min: -700, max: 700, noNaN: true }), agrees), { seed: 1, numRuns: 2000 });
  expect([sigmoid(0), sigmoid(1e9), sigmoid(-1e9)]).toEqual([0.5, 1, 0]);
});

test('rates have Wilson’s interval, and a gap’s is folded at zero', () => {
  const [low, high] = estimateRate(50, 100).interval;
  expect(low).toBeCloseTo(0.4038, 4);
  expect(high).toBeCloseTo(0.5962, 4);
  expect(estimateGap({ value: 0.375, interval: [0.25, 0.625] })).toEqual({ value: 0.25, interval: [0, 0.5] });
});

test('stopping at the first clear verdict errs in under 5% of runs on a game that sits at the target', () => {
  const random = new Random(1);
  const { looks } = MATCHUP_PLANS.strong_vs_baseline;
  const RUNS = 2000;
  let called = 0;
  for (let run = 0; run < RUNS; run++) {
    let wins = 0;
    let games = 0;
    const isCalled = looks.some((look) => {
      for (; games < look; games++) if (random.float() < 0.6) wins++;
      const { interval } = estimateRate(wins, games, Z_BY_LOOKS[looks.length - 1]);
      return judge(interval, { min: 0.6, max: null }, games) !== 'unclear';
    });
    if (isCalled) called++;
  }
  expect(called / RUNS).toBeGreaterThan(0.02);
  expect(called / RUNS).toBeLessThan(0.05);
});

test('calibration finds T, even where only middling values reach 0.9', () => {
  expect(calibrate([6, 6])).toBeCloseTo(6 / Math.log(9), 10);
  // As T nears 0 the mean is 0.85; the narrow losses count nearly half at a larger one.
  const gaps = [...Array(85).fill(100), ...Array(15).fill(-0.1)];
  const temperature = calibrate(gaps);
  expect(gaps.reduce((sum, gap) => sum + sigmoid(gap / temperature), 0) / 100).toBeCloseTo(0.9, 10);
  expect([calibrate([]), calibrate([0, 0]), calibrate([5, -5])]).toEqual([null, null, null]);
});

test('a game is scored by a fit that never saw it', () => {
  // Seat 0 wins exactly the even games, so each half misleads about the other.
  const point = { gap: 0, fading: 0, progress: 0, mover: 1 };
  const traces = Array.from({ length: 40 }, (_, game) => ({
    game,
    seed: 1,
    winner: game % 2,
    points: [point, point],
  }));
  const curve = crossFitCurve(traces);
  expect(curve(traces[0])[0]).toBeLessThan(0.1);
  expect(curve(traces[1])[0]).toBeGreaterThan(0.9);
});
