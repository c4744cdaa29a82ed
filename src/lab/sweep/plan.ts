import { numberFieldAt, withValue } from '../../game/changes/numbers';
import { openVersion } from '../../game/changes/version';
import type { Definition } from '../../game/definition';
import type { Draft } from '../../game/draft';
import { SettingsError } from '../settings';
import type { SweepSettings } from './sweep';

const MOST_SWEEP_VALUES = 25;

/** `from`, then each `step` up to `to`. */
export function valuesBetween(from: number, to: number, step = 1): number[] {
  const steps = Math.floor((to - from) / step + 1e-9);
  if (!(step > 0) || !(steps >= 0))
    throw new SettingsError(`Steps of ${step} do not lead from ${from} to ${to}.`);
  if (steps >= MOST_SWEEP_VALUES) {
    throw new SettingsError(
      `That range has ${steps + 1} values; a sweep takes up to ${MOST_SWEEP_VALUES}. Use a larger step.`,
    );
  }
  return Array.from({ length: steps + 1 }, (_, index) => Number((from + index * step).toPrecision(12)));
}

/** Compiles the game at each value. Throws if `path` holds no number, or a value breaks the game. */
export function planSweep(
  draft: Draft,
  path: string,
  values: number[],
): Pick<SweepSettings, 'field' | 'versions'> {
  const field = numberFieldAt(draft, path);
  const distinct = [...new Set(values)].sort((a, b) => a - b);
  if (distinct.length > MOST_SWEEP_VALUES)
    throw new SettingsError(`A sweep takes up to ${MOST_SWEEP_VALUES} values.`);
  const compile = (value: number): Definition | null =>
    value === field.value
      ? null
      : openVersion(withValue(draft, path, value), `With ${value}, the game`).definition;
  return { field, versions: distinct.map((value) => ({ value, definition: compile(value) })) };
}
