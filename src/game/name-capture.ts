import type { Expr } from '../fx/expr';
import { isObject } from '../fx/json';
import type { Argument } from '../fx/parameters';
import { nameMistake } from '../fx/place';
import type { Filled } from '../fx/slots';
import { overrideOf, overrideWording } from '../fx/wording/overrides';
import { mapParts } from './edits/keys';
import { blockOf } from './format/blocks';
import { STEP_BLOCKS, allSteps, type Step } from './steps';

/** Ends each name in an argument while the body is read. No name can end in it otherwise. */
const GUARD = '\0';

const withoutGuards = (text: string): string => text.replaceAll(GUARD, '');

/** A formula's wording is kept beside it, so a changed copy has to be given it again. */
function mapWorded(part: unknown, change: (inner: unknown) => unknown): unknown {
  const [copy, wording] = [mapParts(part, change), overrideOf(part)];
  if (wording) overrideWording(copy as Expr, withoutGuards(wording));
  return copy;
}

/** Puts each `$name` and `results.name` that a compiled part reads through `change`. */
export function mapNames<Part>(part: Part, change: (name: string) => string): Part {
  if (typeof part !== 'string') return mapWorded(part, (inner) => mapNames(inner, change)) as Part;
  return part.replace(
    /^(\$|results\.)(.+)$/,
    (_whole, sign: string, name: string) => sign + change(name),
  ) as Part;
}

/** The name that a step gives its result or its card, if any. */
function nameGivenBy(step: unknown): string | undefined {
  const block = blockOf(STEP_BLOCKS, step);
  if (!block || !isObject(step)) return undefined;
  return (
    (step.as as string | undefined) ??
    block.usualName ??
    (step.do === 'for_each' && step.cards ? 'each' : undefined)
  );
}

function withResultRenamed(part: unknown, from: string, to: string): unknown {
  const inner = mapParts(part, (held) => withResultRenamed(held, from, to));
  return nameGivenBy(inner) === from ? { ...(inner as Step), as: to } : inner;
}

/** From the first step that gives this name on, the steps use another. */
function withNameFreed(steps: Step[], name: string): Step[] {
  const namesIn = (some: Step[]): unknown[] => allSteps(some).map(nameGivenBy);
  const first = steps.findIndex((step) => namesIn([step]).includes(name));
  if (first < 0) return steps;
  let free = `own_${name}`;
  while (namesIn(steps).includes(free)) free += '_';
  const rest = mapNames(withResultRenamed(steps.slice(first), name, free), (read) =>
    read === name ? free : read,
  );
  return [...steps.slice(0, first), ...(rest as Step[])];
}

/**
 * Reads a body so that an argument such as `$chosen` keeps the meaning that it had at the use, even if the
 * body chooses something of its own. Effects that are handed in do see what the body names.
 */
export function withoutCapture(
  given: Map<string, Argument>,
  read: (given: Map<string, Argument>) => Filled,
): Filled {
  const names = new Set<string>();
  const guard = (name: string): string => (nameMistake(name) ? name : (names.add(name), name + GUARD));
  const guarded = [...given].map(([id, argument]): [string, Argument] => [
    id,
    argument.type === 'effects' ? argument : { ...argument, value: mapNames(argument.value, guard) },
  ]);
  const { value, text } = read(new Map(guarded));
  if (names.size === 0) return { value, text };
  const freed = (steps: unknown): Expr => [...names].reduce(withNameFreed, steps as Step[]) as Expr;
  const isVerb = isObject(value) && 'offer' in value;
  const renamed = Array.isArray(value)
    ? freed(value)
    : isVerb
      ? { ...value, steps: freed(value.steps) }
      : value;
  const unguard = (name: string): string =>
    name.endsWith(GUARD) && names.has(name.slice(0, -1)) ? name.slice(0, -1) : name;
  return { value: mapNames(renamed, unguard), text: withoutGuards(text) };
}
