import { readEvent } from '../../fx/card-slots';
import { checkShape } from '../../fx/check';
import type { EventPattern, Expr } from '../../fx/expr';
import { EVENT_FIELDS } from '../../fx/selections';
import { compileFx, placeAt, type Build, type Names } from '../build';
import { checkSteps } from '../checks/steps';
import type { Script } from '../definition';
import { readCosts, readEffect, readList, sentences } from '../effects';
import { PRICED } from '../format/offers';
import type { Cost, Step } from '../steps';

/** A list of effects as one script. Later effects see the names that earlier ones gave. */
export function compileScript(
  build: Build,
  input: unknown,
  path: string,
  names?: Names,
): { script: Script; text: string } {
  let place = placeAt(build, path, names);
  let readable = true;
  const effects = readList(input, path, build, (item, at) => {
    const effect = readEffect(item, at, build);
    // The names that an unreadable effect would have given are unknown, so checking on would mislead.
    readable &&= effect.value !== undefined;
    const before = build.errorCount();
    if (readable) place = checkSteps(effect.value as unknown as Step[], { ...place, path: at });
    return readable && build.errorCount() === before ? effect : { ...effect, value: [] };
  });
  const text = sentences(effects.map((effect) => effect.text));
  if (text && !build.ignoreStored) build.summaries.set(path, text);
  return { script: { path, steps: effects.flatMap(({ value }) => value ?? []) as unknown as Step[] }, text };
}

export function compileCosts(
  build: Build,
  input: unknown,
  path: string,
  names?: Names,
): { costs: Cost[]; text: string } {
  const before = build.errorCount();
  const { value, text } = readCosts(input, path, build);
  const costs = build.errorCount() === before ? (value as unknown as Cost[]) : [];
  checkShape({ price: costs }, PRICED, placeAt(build, path, names));
  return { costs, text };
}

export function compileEvent(
  build: Build,
  input: unknown,
  path: string,
  names: Names,
  self = false,
): { on: EventPattern; text: string } {
  const before = build.errorCount();
  const { value, text } = readEvent(input, path, build, self);
  if (build.errorCount() > before) return { on: { event: 'action' }, text };
  checkShape(value as object, { fields: EVENT_FIELDS }, placeAt(build, path, names));
  return { on: value as unknown as EventPattern, text };
}

/** A condition that may be left out. */
export function compileCondition(
  build: Build,
  input: unknown,
  path: string,
  names?: Names,
): { expr?: Expr; text: string } {
  return input === undefined ? { text: '' } : compileFx(input, 'condition', placeAt(build, path, names));
}
