// What makes one version better than another, and the search for the best on predicted figures.
import type { Goal } from '../../game/records';
import { isGap } from '../goals/checks';
import { GOAL_TERMS } from '../goals/terms';
import { sumOf } from '../math';
import { changedIn, sizeOf, type Point, type Variable } from './variables';

/** A goal at the one player count where it is judged. */
export type Aim = Goal & { players: number };

/** An aim, with the figures that it would have in any version. */
export interface Forecast {
  aim: Aim;
  figuresAt: (point: Point) => number[];
  weight?: number;
}

/** A miss is counted in tolerances: of a share, of a gap, or as a part of a number's bound. */
const TOLERANCE = { share: 0.05, points: 0.1, number: 0.08 };
/** A share that must be nothing is forecast to be so below this. */
const NEARLY_NOTHING = 0.004;
/** The search aims this far inside a goal, so that a confirmation has room for chance. */
const MARGIN = 0.7;
/** These make one more change worth while only if it takes about an eighth off the penalty, or clears the edge of a goal. */
const PENALTY_FLOOR = 0.3;
const COST_OF_SIZE = 0.1;
const MOST_MOVES = 60;

/** In tolerances, and negative inside the goal. */
export function missOf(aim: Goal, figures: number[]): number {
  if (figures.length === 0) return -Infinity;
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const [low, high] = isGap(aim) ? [most - least, most - least] : [least, most];
  const { unit } = GOAL_TERMS[aim.metric];
  // A bound that no figure can pass needs no margin.
  const min =
    aim.min !== undefined && aim.min > 0
      ? Math.min(aim.min, unit === 'number' ? Infinity : 1 - NEARLY_NOTHING)
      : -Infinity;
  const max =
    aim.max !== undefined && (unit === 'number' || aim.max < 1)
      ? Math.max(aim.max, NEARLY_NOTHING)
      : Infinity;
  const room = Math.min((max - min) / 2, max, unit === 'number' ? Infinity : 1 - min);
  const past = (distance: number, bound: number): number => {
    const usual = unit === 'number' ? TOLERANCE.number * bound : TOLERANCE[unit];
    return Number.isFinite(bound) ? distance / Math.max(NEARLY_NOTHING, Math.min(usual, room)) : -Infinity;
  };
  return Math.max(past(min - low, min), past(high - max, max));
}

export function penaltyOf(miss: number): number {
  const short = Math.max(0, miss + MARGIN);
  return short * short;
}

export const penaltyAt = (forecasts: Forecast[], point: Point): number =>
  sumOf(forecasts, ({ aim, figuresAt, weight = 1 }) => weight * penaltyOf(missOf(aim, figuresAt(point))));

export const seemsMet = (forecasts: Forecast[], point: Point): boolean =>
  forecasts.every(({ aim, figuresAt }) => missOf(aim, figuresAt(point)) <= 0);

/** Any version that meets the goals comes before all that do not. */
export const lossOf = (penalty: number, size: number, isMet: boolean): number => {
  const loss = (penalty + PENALTY_FLOOR) * (1 + COST_OF_SIZE * size);
  return isMet ? -1 / loss : loss;
};

export const lossAt = (variables: Variable[], forecasts: Forecast[], point: Point): number =>
  lossOf(penaltyAt(forecasts, point), sizeOf(variables, point), seemsMet(forecasts, point));

export function leastBy<Item>(items: Iterable<Item>, cost: (item: Item) => number): Item | undefined {
  let [best, least]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const own = cost(item);
    if (own < least) [best, least] = [item, own];
  }
  return best;
}

export interface Space {
  variables: Variable[];
  /** Gives the values of the variables that are not free. */
  base: Point;
  free: number[];
  isBarred: (point: Point) => boolean;
}

/** The most pairs of moves that are weighed at once. */
const MOST_PAIRS = 20_000;

/** Adds the change that helps most for its size until none does, and then trades changes one and two at a time. */
export function optimise({ variables, base, free, isBarred }: Space, forecasts: Forecast[]): Point {
  const loss = (point: Point): number => (isBarred(point) ? Infinity : lossAt(variables, forecasts, point));
  const movesFrom = (point: Point, among = free): Point[] =>
    among.flatMap((at) =>
      variables[at].values.flatMap((value) => (value === point[at] ? [] : [point.with(at, value)])),
    );

  const path = [base];
  for (let point = base; path.length < MOST_MOVES; path.push(point)) {
    const [penalty, size] = [penaltyAt(forecasts, point), sizeOf(variables, point)];
    const next = leastBy(
      movesFrom(point),
      (other) => (penaltyAt(forecasts, other) - penalty) / Math.max(1, sizeOf(variables, other) - size),
    );
    if (!next || penaltyAt(forecasts, next) >= penalty) break;
    point = next;
  }

  let best = leastBy([...path, ...movesFrom(base)], loss) ?? base;
  for (let move = 0; move < MOST_MOVES; move++) {
    const singles = movesFrom(best);
    const firsts = movesFrom(
      best,
      changedIn(variables, best).filter((at) => free.includes(at)),
    )
      .map((point) => ({ point, size: sizeOf(variables, point) }))
      .sort((a, b) => a.size - b.size)
      .slice(0, Math.ceil(MOST_PAIRS / (singles.length + 1)));
    const next = leastBy([best, ...singles, ...firsts.flatMap(({ point }) => movesFrom(point))], loss);
    if (!next || next === best) break;
    best = next;
  }
  return best;
}
