import { listNumbers, numberFieldAt, type NumberField } from '../../game/changes/numbers';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { analyse } from '../../game/facts';
import { sumOf } from '../math';
import { SettingsError } from '../settings';

/** A number that may change, and its limits. */
export interface Range {
  path: string;
  min: number;
  max: number;
}

export interface Variable extends NumberField {
  /** Ascending. The present value is always among them, even if it is outside the range. */
  values: number[];
  /** A change of this size is worth measuring, and counts as one step. */
  stride: number;
}

/** A version of the game: one value for each variable. */
export type Point = number[];

const MOST_VALUES = 100;
const STRIDES_IN_RANGE = 5;

const tidy = (value: number): number => Number(value.toPrecision(12));

/** Whole numbers stay whole. Otherwise it is the finest decimal place given, and coarser where a range is very wide. */
function grainOf({ min, max }: Range, present: number): number {
  let grain = 1;
  while (grain > 1e-6 && [min, max, present].some((value) => !Number.isInteger(tidy(value / grain))))
    grain /= 10;
  return tidy(grain * Math.max(1, Math.ceil((max - min) / grain / MOST_VALUES)));
}

/** Throws, with the reason, for ranges that cannot be searched. */
export function variablesOf(draft: Draft, ranges: Range[]): Variable[] {
  if (ranges.length === 0) throw new SettingsError('Choose at least one number that may change.');
  const fields = new Map(listNumbers(draft).map((field) => [field.path, field]));
  // Of two ranges for one number, the later holds.
  return [...new Map(ranges.map((range) => [range.path, range])).values()].map((range) => {
    const { path, min, max } = range;
    const field = fields.get(path) ?? numberFieldAt(draft, path);
    if (!(min <= max && Number.isFinite(max - min)))
      throw new SettingsError(
        `${nameOf(field)} cannot range from ${min} to ${max}. Put the lower value first.`,
      );
    const grain = grainOf(range, field.value);
    const steps = Math.floor(tidy((max - min) / grain));
    const grid = Array.from({ length: steps + 1 }, (_, step) => tidy(min + step * grain));
    const values = [...new Set([...grid, max, field.value])].sort((a, b) => a - b);
    return { ...field, values, stride: grain * Math.max(1, Math.round(steps / STRIDES_IN_RANGE)) };
  });
}

/** "Smithy: Cost". */
export const nameOf = ({ group, label }: Pick<NumberField, 'group' | 'label'>): string =>
  [group.replace(/^[^:]+: /, ''), label].filter(Boolean).join(': ');

/** The printed prices of all cards, apart from those that cost nothing. */
export function costFields(draft: Draft, definition: Definition): NumberField[] {
  const paths = new Set(
    analyse(definition).cards.flatMap(({ price }, design) =>
      price.map(({ attribute }) => `cards.${definition.cards[design].id}.attributes.${attribute}`),
    ),
  );
  return listNumbers(draft).filter(({ path, value }) => paths.has(path) && value > 0);
}

/** No card becomes free. */
export const costRanges = (draft: Draft, definition: Definition, reach: number): Range[] =>
  costFields(draft, definition).map(({ path, value }) => ({
    path,
    min: Math.max(Math.min(1, value), value - reach),
    max: value + reach,
  }));

export const originOf = (variables: Variable[]): Point => variables.map(({ value }) => value);

export const nearestValue = ({ values }: Variable, wanted: number): number =>
  values.reduce((best, value) => (Math.abs(value - wanted) < Math.abs(best - wanted) ? value : best));

/** The indexes of the variables that differ from the game as it is. */
export const changedIn = (variables: Variable[], point: Point): number[] =>
  [...variables.keys()].filter((at) => point[at] !== variables[at].value);

/** How much a version asks of the designer: 1 for each number that changes, and a half for each step. */
export const sizeOf = (variables: Variable[], point: Point): number =>
  sumOf(changedIn(variables, point), (at) => {
    const { value, stride } = variables[at];
    return 1 + Math.abs(point[at] - value) / stride / 2;
  });
