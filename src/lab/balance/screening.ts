// Which numbers move which figures: a two-level Hadamard design with its fold-over, in which every game tells
// of every number at once.
import { mergeFigures, type Figures } from '../goals/mirror';
import { nearestValue, type Point, type Variable } from './variables';

/** One variable's two values, and the figures of all the games that were played with each. */
export interface Contrast {
  low: number;
  high: number;
  figures: [low: Figures, high: Figures];
}

function hasOddBits(bits: number): boolean {
  let isOdd = false;
  for (let rest = bits; rest > 0; rest &= rest - 1) isOdd = !isOdd;
  return isOdd;
}

/** Pairs of opposite versions, `reach` strides to each side of `centre`. Each pair is to share its deals. */
export function screeningPairs(variables: Variable[], centre: Point, reach: number): [Point, Point][] {
  const levels = variables.map((variable, at) => {
    const { values, stride } = variable;
    const own = values.indexOf(centre[at]);
    const [low, high] = [-1, 1].map((side) => nearestValue(variable, centre[at] + side * reach * stride));
    return [Math.min(low, values[Math.max(0, own - 1)]), Math.max(high, values.at(own + 1) ?? high)];
  });
  let rows = 1;
  while (rows < variables.length) rows *= 2;
  // Turning some columns over keeps a row from raising every number at once.
  const isHigh = (row: number, column: number): boolean =>
    hasOddBits(row & column) !== hasOddBits(column & (column >> 1));
  const pointOf = (row: number, side: boolean): Point =>
    levels.map((pair, column) => pair[Number(isHigh(row, column) === side)]);
  return Array.from({ length: rows }, (_, row) => [pointOf(row, true), pointOf(row, false)]);
}

export function contrastsOf(variables: Variable[], played: { point: Point; figures: Figures }[]): Contrast[] {
  return variables.map(({ value }, at) => {
    const values = played.length > 0 ? played.map(({ point }) => point[at]) : [value];
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const figuresAt = (level: number): Figures =>
      played.reduce(
        (sum, { point, figures }) => (point[at] === level ? mergeFigures(sum, figures) : sum),
        {},
      );
    return { low, high, figures: [figuresAt(low), figuresAt(high)] };
  });
}
