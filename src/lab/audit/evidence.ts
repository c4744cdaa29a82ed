import type { Definition } from '../../game/definition';
import { combinedError, estimateRate } from '../statistics';
import type { Census } from './census';
import type { Doubt, Figure, Finding } from './report';
import type { Item } from './stock';
import type { Readings, Sums, Treatment } from './trials';

/** All that the audit has measured so far. The verdicts are functions of this alone. */
export interface Evidence {
  definition: Definition;
  sides: number;
  /** Standard errors in an interval, corrected for every comparison and every look. */
  z: number;
  /** Games by untrained bots, which find loops and rare verbs. */
  baseline: Census;
  restless: Census;
  /** Games of the trained bot against itself. */
  mirror: Census;
  /** Empty until the mirror games have been counted. */
  stock: Item[];
  readings: Readings;
}

export interface Verdict {
  findings?: Finding[];
  doubts?: Doubt[];
  /** The trials that would settle more. */
  wanted?: Treatment[];
}

/** A change in win rate, with its standard error. */
export interface Effect {
  value: number;
  error: number;
  games: number;
}

/** With fewer games than this, the normal approximation is not trusted. */
export const FEWEST_GAMES = 30;

export function meanOfSums({ games, sum, squares }: Sums = { games: 0, sum: 0, squares: 0 }): Effect {
  if (games < FEWEST_GAMES) return { value: 0, error: Infinity, games };
  // One imagined upset keeps a run of equal results from looking certain.
  const variance = (squares - (sum * sum) / games + 1) / (games - 1);
  return { value: sum / games, error: Math.sqrt(variance / games), games };
}

export const readingOf = ({ readings }: Pick<Evidence, 'readings'>, { key }: Treatment): Effect =>
  meanOfSums(readings.byTreatment.get(key));

/** The treatment in which nothing is given. */
export const PLACEBO: Treatment = { key: '', weight: 1, gifts: [], isControl: true };

export const giftOf = (...items: Item[]): Treatment => ({
  key: items.map(({ id }) => id).join('+'),
  weight: 1,
  gifts: items.map(({ source }) => source),
});

/** A forced take, and the same moments without it. */
export const forcing = (force: { verb: string } | { card: string }): Treatment[] =>
  [false, true].map((isControl) => ({
    key: JSON.stringify([force, isControl]),
    weight: 1,
    gifts: [],
    force,
    isControl,
  }));

export const minus = (a: Effect, b: Effect): Effect => ({
  value: a.value - b.value,
  error: combinedError(a.error, b.error),
  games: a.games,
});

/** Giving up on a suspicion can only lose a finding, never make one, so it needs less proof. */
const Z_TO_DROP = 1.5;

/** Whether an effect is as large as `notable`, and surely above `floor`. */
export function weigh(
  { value, error }: Effect,
  notable: number,
  floor: number,
  z: number,
): 'yes' | 'no' | 'unclear' {
  if (value >= notable && value - z * error > floor) return 'yes';
  return value + Z_TO_DROP * error < notable ? 'no' : 'unclear';
}

export const effectFigure = (label: string, { value, error, games }: Effect, z: number): Figure => ({
  label,
  unit: 'points',
  value,
  interval: [Math.max(-1, value - z * error), Math.min(1, value + z * error)],
  games,
});

export const shareFigure = (label: string, part: number, games: number, z: number): Figure => ({
  label,
  unit: 'share',
  ...estimateRate(part, games, z),
  games,
});
