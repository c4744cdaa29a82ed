import type { Counts, Tally } from '../sim/tally';
import type { PartSums, WholeSums } from '../sim/usage';
import { exp, ratio, sumOf } from './math';
import type { Distribution, Estimate, Interval, Stop, Target, Verdict } from './report';

/** Standard errors in a 95% interval, by how many times the figure may be looked at (Bonferroni). */
export const Z_BY_LOOKS = [1.959964, 2.241403, 2.39398];
export const Z_95 = Z_BY_LOOKS[0];
export const MIN_GAMES_FOR_VERDICT = 200;
const ROUNDING = 1e-12;

const SQRT_2_PI = 2.5066282746310002;
const FRACTION_DEPTH = 200;

/** The chance that a normal variable exceeds `z`, for z from about 1, by Laplace's continued fraction. */
function upperTail(z: number): number {
  let fraction = z;
  for (let depth = FRACTION_DEPTH; depth > 0; depth--) fraction = z + depth / fraction;
  return exp((-z * z) / 2) / SQRT_2_PI / fraction;
}

/** The standard errors on each side that chance exceeds with probability `alpha`. */
export function zFor(alpha: number): number {
  let [low, high] = [1, 10];
  for (let step = 0; step < 40; step++) {
    const middle = (low + high) / 2;
    if (2 * upperTail(middle) > alpha) low = middle;
    else high = middle;
  }
  return high;
}

/**
 * Widens `z` for a sample of `games`. The result is the sign-flip bound on a paired difference, which
 * stays valid when only a few games differ.
 */
export const widened = (z: number, games: number): number =>
  z * Math.sqrt(games / Math.max(1, games - z * z));

export const around = (value: number, reach: number): Estimate => ({
  value,
  interval: [value - reach, value + reach],
});

/** Of the sum or difference of two independent figures. `Math.hypot` differs between browsers. */
export const combinedError = (a: number, b: number): number => Math.sqrt(a * a + b * b);

/** Of a whole population. */
export function standardDeviation(values: readonly number[]): number {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  return Math.sqrt(ratio(moments.squares, moments.count));
}

/** A running mean, by Welford's method: equal values give a spread of exactly zero. */
export class Moments {
  count = 0;
  mean = 0;
  /** The sum of squared distances from the mean. */
  squares = 0;

  add(value: number, times = 1): void {
    const distance = value - this.mean;
    this.count += times;
    this.mean += distance * (times / this.count);
    this.squares += distance * (value - this.mean) * times;
  }
}

/** Wilson's interval, for the mean of one value from 0 to 1 in each game. `variance` is that of the values. */
export function estimateShare(value: number, variance: number, games: number, z = Z_95): Estimate {
  if (games === 0) return { value: 0, interval: [0, 1] };
  const pull = (z * z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * variance + (pull * pull) / 4) / (1 + pull);
  return { value, interval: [value === 0 ? 0 : centre - reach, value === 1 ? 1 : centre + reach] };
}

/** `halves` are games that count half, and so add less variance than a coin. */
export function estimateRate(wins: number, games: number, z = Z_95, halves = 0): Estimate {
  const value = ratio(wins + halves / 2, games);
  return estimateShare(value, Math.max(0, value * (1 - value) - ratio(halves, games) / 4), games, z);
}

/** The absolute gap between a win rate and its opponent's. */
export function estimateGap({ value, interval }: Estimate): Estimate {
  const [low, high] = interval.map((rate) => 2 * rate - 1);
  return { value: Math.abs(2 * value - 1), interval: [Math.max(0, low, -high), Math.max(high, -low)] };
}

/** Newcombe's interval for the difference of two independent rates. */
export function estimateDifference(first: Estimate, second: Estimate): Estimate {
  const value = first.value - second.value;
  const reach = (end: 0 | 1): number =>
    combinedError(first.interval[end] - first.value, second.interval[1 - end] - second.value);
  return { value, interval: [value - reach(0), value + reach(1)] };
}

const notBelowZero = ({ value, interval: [low, high] }: Estimate): Estimate => ({
  value,
  interval: [Math.max(0, low), high],
});

/** Of a quantity that cannot be negative. */
export function estimateMean({ count, mean, squares }: Moments, z = Z_95): Estimate {
  return notBelowZero(around(mean, z * Math.sqrt(ratio(squares, count * (count - 1)))));
}

/** Decisions within a game are not independent, so the variance is taken between games. */
export function estimateRatio(parts: PartSums, wholes: WholeSums, z = Z_95): Estimate {
  const value = ratio(parts.part, wholes.whole);
  const residuals = parts.partSquared - 2 * value * parts.partByWhole + value * value * wholes.wholeSquared;
  const spread = Math.sqrt(Math.max(0, residuals) * ratio(wholes.games, wholes.games - 1));
  return notBelowZero(around(value, z * ratio(spread, wholes.whole)));
}

/** One game's part of a figure, and its whole: 1 for a plain mean, 0 where the game does not count. */
export type GameSample = readonly [part: number, whole: number];

/**
 * A figure under two versions, over games that share their seeds. It keeps only sums and sums of
 * products, from which the variance of each ratio and of their difference follows.
 */
export class Paired {
  /** Of: part before, whole before, part after, whole after. */
  private readonly sums = [0, 0, 0, 0];
  private readonly products = new Float64Array(16);

  add(before: GameSample, after: GameSample): void {
    const values = [before[0], before[1], after[0], after[1]];
    for (let row = 0; row < 4; row++) {
      this.sums[row] += values[row];
      for (let column = 0; column < 4; column++)
        this.products[4 * row + column] += values[row] * values[column];
    }
  }

  /** A share of all `games`, for a figure whose games without a reading were never added. */
  asShareOf(games: number): Paired {
    const copy = new Paired();
    const [before, , after] = this.sums;
    copy.sums.splice(0, 4, before, games, after, games);
    copy.products.set(this.products);
    for (const whole of [1, 3]) {
      copy.sums.forEach(
        (sum, other) => (copy.products[4 * whole + other] = copy.products[4 * other + whole] = sum),
      );
    }
    return copy;
  }

  get before(): number {
    return ratio(this.sums[0], this.sums[1]);
  }

  get after(): number {
    return ratio(this.sums[2], this.sums[3]);
  }

  /** Whether any game counted under each version. */
  get isMeasured(): boolean {
    return this.sums[1] > 0 && this.sums[3] > 0;
  }

  /** The standard error of `ofBefore` × before + `ofAfter` × after. */
  error(ofBefore: number, ofAfter: number): number {
    const [first, second] = [ratio(ofBefore, this.sums[1]), ratio(ofAfter, this.sums[3])];
    const weights = [first, -first * this.before, second, -second * this.after];
    let [variance, scale] = [0, 0];
    this.products.forEach((product, at) => {
      const term = weights[at >> 2] * weights[at & 3] * product;
      variance += term;
      scale += Math.abs(term);
    });
    // What is left when the terms cancel is rounding.
    return variance > scale * 1e-13 ? Math.sqrt(variance) : 0;
  }
}

export function judge([low, high]: Interval, { min, max }: Target, games: number): Verdict {
  if (min === null && max === null) return 'not_applicable';
  if (games < MIN_GAMES_FOR_VERDICT) return 'unclear';
  const floor = (min ?? -Infinity) - ROUNDING;
  const ceiling = (max ?? Infinity) + ROUNDING;
  if (low >= floor && high <= ceiling) return 'pass';
  return high < floor || low > ceiling ? 'fail' : 'unclear';
}

const ascending = (counts: Counts<number>): [number, number][] => [...counts].sort(([a], [b]) => a - b);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted.length === 0 ? 0 : (sorted[sorted.length >> 1] + sorted[(sorted.length - 1) >> 1]) / 2;
}

export function momentsOf(counts: Counts<number>): Moments {
  const moments = new Moments();
  for (const [value, times] of ascending(counts)) moments.add(value, times);
  return moments;
}

export const meanOf = (counts: Counts<number>): number =>
  ratio(
    sumOf(counts, ([value, times]) => value * times),
    sumOf(counts, ([, times]) => times),
  );

export function distributionOf(counts: Counts<number>): Distribution | null {
  const sorted = ascending(counts).map(([value, count]) => ({ value, count }));
  const total = sumOf(sorted, ({ count }) => count);
  if (total === 0) return null;
  const quantile = (share: number): number => {
    let seen = 0;
    return (sorted.find(({ count }) => (seen += count) >= share * total) ?? sorted[0]).value;
  };
  return {
    mean: meanOf(counts),
    median: quantile(0.5),
    p10: quantile(0.1),
    p90: quantile(0.9),
    counts: sorted,
  };
}

export const endingsOf = ({ endings }: Tally): Record<string, number> =>
  Object.fromEntries([...endings].sort(([, a], [, b]) => b - a));

export const stopsOf = (stops: Tally['stops']): Stop[] =>
  [...stops.values()].map((stop) => ({ ...stop })).sort((a, b) => b.games - a.games);
