import { exp, ratio } from '../math';
import type { Estimate } from '../report';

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

/** One game's part of a figure, and its whole: 1 for a plain mean, 0 where the game does not count. */
export type Reading = readonly [part: number, whole: number];

/**
 * A figure under two versions, over games that share their seeds. It keeps only sums and sums of
 * products, from which the variance of each ratio and of their difference follows.
 */
export class Paired {
  /** Of: part before, whole before, part after, whole after. */
  private readonly sums = [0, 0, 0, 0];
  private readonly products = new Float64Array(16);

  add(before: Reading, after: Reading): void {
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
