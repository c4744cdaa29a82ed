import type { Definition } from '../../game/definition';
import { ratio } from '../math';
import { combinedError, estimateRate } from '../statistics';
import type { Census } from './census';
import type { Doubt, Figure, Finding } from './report';
import type { Item } from './stock';
import { createTrial, type Ask, type Trial } from './trials';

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
  trials: Map<string, Trial>;
}

/** A trial that a verdict is waiting for. */
export interface Question extends Pick<Ask, 'id' | 'role' | 'mode' | 'priceCap'> {
  /** Asked of a game in which the card has this price. */
  atPrice?: number;
  /** About what share of games give a chance to ask it. */
  rate: number;
}

export interface Verdict {
  findings?: Finding[];
  doubts?: Doubt[];
  questions?: Question[];
}

export const keyOf = ({ id, role, mode, atPrice }: Question): string =>
  `${role} ${id} ${mode} ${atPrice ?? ''}`;

export const trialOf = ({ trials }: Evidence, question: Question): Trial =>
  trials.get(keyOf(question)) ?? createTrial();

/** A change in win rate, with its standard error. */
export interface Effect {
  value: number;
  error: number;
  games: number;
}

/** With fewer split games than this, the normal approximation is not trusted. */
export const FEWEST_GAMES = 30;

export function effectOf({ games, sum, squares }: Trial): Effect {
  if (games < FEWEST_GAMES) return { value: ratio(sum, games), error: Infinity, games };
  // One imagined upset keeps a run of equal results from looking certain.
  const variance = (squares - (sum * sum) / games + 1) / (games - 1);
  return { value: sum / games, error: Math.sqrt(variance / games), games };
}

export const scaled = ({ value, error, games }: Effect, factor: number): Effect => ({
  value: value * factor,
  error: error * Math.abs(factor),
  games,
});

export const minus = (a: Effect, b: Effect): Effect => ({
  value: a.value - b.value,
  error: combinedError(a.error, b.error),
  games: a.games,
});

/** Giving up on a suspicion can only lose a finding, never make one, so it needs less proof. */
export const Z_TO_DROP = 1.5;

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

export function points(change: number): string {
  const size = Math.round(Math.abs(change) * 100);
  return size === 1 ? '1 point' : `${size} points`;
}
