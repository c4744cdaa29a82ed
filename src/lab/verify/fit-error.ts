// A curve is fitted to games, and other games would give another curve. This carries that into its figures.
import { deriveSeed } from '../../sim/batch';
import { sumOf } from '../math';
import type { Estimate } from '../report';
import { combinedError } from '../statistics';

/** A fit to a random half differs from the fit to all as much as that differs from the truth. */
const HALVES = 12;
/** Student's t over the normal's 1.96, since the error is itself measured on so few halves. */
const SMALL_SAMPLE = 1.11;

/** The same random halves of any list. Of each two neighbours, a half has one. */
export const halvesOf = <Item>(items: readonly Item[]): Item[][] =>
  Array.from({ length: HALVES }, (_, half) =>
    items.filter((_item, at) => (deriveSeed(half + 1, at >> 1) & 1) === (at & 1)),
  );

/** The standard error of `value`, from what each half's fit makes of it. */
export const errorAmong = (value: number, byHalf: readonly number[]): number =>
  SMALL_SAMPLE *
  Math.sqrt(sumOf(byHalf, (other) => (other - value) * (other - value)) / Math.max(1, byHalf.length));

/** Widens the interval of a figure from 0 to `most` by an independent error that reaches so far. */
export function withError({ value, interval }: Estimate, reach: number, most = Infinity): Estimate {
  if (reach === 0) return { value, interval };
  const [below, above] = interval.map((end) => combinedError(end - value, reach));
  return { value, interval: [Math.max(0, value - below), Math.min(most, value + above)] };
}
