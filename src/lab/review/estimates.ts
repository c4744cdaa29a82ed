// Estimates over games, which are independent of each other.
import { ratio, sumOf } from '../math';
import type { Estimate } from '../report';
import { estimateRate, estimateRatio, estimateShare } from '../statistics';
import type { Course } from '../trust/course';
import { momentsBy } from '../trust/edge';
import type { GameRecord } from '../trust/match-job';

export const coursesOf = (games: readonly GameRecord[]): Course[] =>
  games.flatMap(({ course }) => course ?? []);

export const shareOf = <Item>(items: readonly Item[], holds: (item: Item) => boolean): Estimate =>
  estimateRate(items.filter(holds).length, items.length);

/** Of values from 0 to 1. */
export function meanShareOf<Item>(items: readonly Item[], value: (item: Item) => number): Estimate {
  const { count, mean, squares } = momentsBy(items, value);
  return estimateShare(mean, ratio(squares, count), count);
}

/** Of one sum over the games to another. */
export function ratioOf<Item>(
  items: readonly Item[],
  read: (item: Item) => [part: number, whole: number],
): Estimate {
  const readings = items.map(read);
  const sum = (term: (part: number, whole: number) => number): number =>
    sumOf(readings, ([part, whole]) => term(part, whole));
  return estimateRatio(
    {
      part: sum((part) => part),
      partSquared: sum((part) => part * part),
      partByWhole: sum((part, whole) => part * whole),
    },
    { games: items.length, whole: sum((_, whole) => whole), wholeSquared: sum((_, whole) => whole * whole) },
  );
}

/** Maps an estimate through a function that only rises, or only falls. */
export function mapEstimate({ value, interval }: Estimate, map: (value: number) => number): Estimate {
  const ends = interval.map(map);
  return { value: map(value), interval: [Math.min(...ends), Math.max(...ends)] };
}

export const asShare = (value: number): number => Math.max(0, Math.min(1, value));
