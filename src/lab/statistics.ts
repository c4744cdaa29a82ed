import type { Counts, Tally } from '../sim/tally';
import type { PartSums, WholeSums } from '../sim/usage';
import { Moments, ratio, sumOf } from './math';
import type { Distribution, Estimate, Interval, Stop, Target, Verdict } from './report';

/** Standard errors in a 95% interval, by how many times the figure may be looked at (Bonferroni). */
export const Z_BY_LOOKS = [1.959964, 2.241403, 2.39398];
export const Z_95 = Z_BY_LOOKS[0];
export const MIN_GAMES_FOR_VERDICT = 200;
const ROUNDING = 1e-12;

/** Wilson's interval. `halves` are games that count half, and so add less variance than a coin. */
export function estimateRate(wins: number, games: number, z = Z_95, halves = 0): Estimate {
  if (games === 0) return { value: 0, interval: [0, 1] };
  const value = (wins + halves / 2) / games;
  const variance = Math.max(0, value * (1 - value) - halves / games / 4);
  const pull = (z * z) / games;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * variance + (pull * pull) / 4) / (1 + pull);
  return { value, interval: [value === 0 ? 0 : centre - reach, value === 1 ? 1 : centre + reach] };
}

/** The absolute gap between a win rate and its opponent's. */
export function estimateGap({ value, interval }: Estimate): Estimate {
  const [low, high] = interval.map((rate) => 2 * rate - 1);
  return { value: Math.abs(2 * value - 1), interval: [Math.max(0, low, -high), Math.max(high, -low)] };
}

const around = (value: number, reach: number): Estimate => ({
  value,
  interval: [Math.max(0, value - reach), value + reach],
});

/** Of a quantity that cannot be negative. */
export function estimateMean({ count, mean, squares }: Moments, z = Z_95): Estimate {
  return around(mean, z * Math.sqrt(ratio(squares, count * (count - 1))));
}

/** Decisions within a game are not independent, so the variance is taken between games. */
export function estimateRatio(parts: PartSums, wholes: WholeSums, z = Z_95): Estimate {
  const value = ratio(parts.part, wholes.whole);
  const residuals = parts.partSquared - 2 * value * parts.partByWhole + value * value * wholes.wholeSquared;
  const spread = Math.sqrt(Math.max(0, residuals) * ratio(wholes.games, wholes.games - 1));
  return around(value, z * ratio(spread, wholes.whole));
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
