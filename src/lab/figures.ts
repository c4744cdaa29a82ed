import { listOf } from '../fx/english';
import type { Interval, Target } from './report';

export type Format = (value: number) => string;

export const count: Format = (value) => String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export const percent: Format = (share) => `${(share * 100).toFixed(1)}%`;

/** For sentences: whole, except near 0 and 100. */
export const roundedPercent: Format = (share) => {
  const isFine = (share > 0 && share < 0.0995) || (share > 0.99 && share < 1);
  return `${Number((share * 100).toFixed(isFine ? 1 : 0))}%`;
};

/** Percentage points: a difference between shares, or a spread of them. */
export const points: Format = (share) => `${(share * 100).toFixed(1)} pts`;

/** For sentences: the size of such a difference, whichever way it goes. */
export const wholePoints: Format = (share) => plural(Math.round(Math.abs(share) * 100), 'point');

export const listed = (items: readonly string[]): string => listOf(items, 'and');

export const decimals =
  (places: number): Format =>
  (value) =>
    value.toFixed(places);

export const orDash = (value: number | null | undefined, format: Format): string =>
  value == null ? '–' : format(value);

export const range = (interval: Interval | null, format: Format = percent): string =>
  interval ? `${format(interval[0]).replace(' pts', '')} to ${format(interval[1])}` : '–';

export function describeTarget({ min, max }: Target, format: Format): string {
  const short: Format = (value) => format(value).replace(/[\d.]+/, (digits) => `${Number(digits)}`);
  if (min !== null) return max === null ? `at least ${short(min)}` : range([min, max], short);
  return max === null ? 'none' : `at most ${short(max)}`;
}
