import type { Flaw } from './report';
import { nearestValue, type Point, type Variable } from './variables';

/** What to try for one card, best first: the audit's own fix, its fair price, and then its other numbers. */
function* remediesFor(
  flaw: Flaw,
  variables: Variable[],
  point: Point,
): Generator<[at: number, wanted: number]> {
  const { card, isStrong, underpricing, fix } = flaw;
  const indexOf = (wanted?: string): number => variables.findIndex(({ path }) => path === wanted);
  const [fixed, price] = [indexOf(fix?.path), indexOf(flaw.path)];
  const dearer = isStrong ? 1 : -1;
  if (fix && fixed >= 0) yield [fixed, fix.value];
  if (price >= 0)
    yield [price, point[price] + dearer * Math.max(variables[price].stride, dearer * (underpricing ?? 0))];
  const others = [...variables.keys()].filter((at) => {
    const { path } = variables[at];
    return at !== price && path.startsWith(`cards.${card}.`) && !path.endsWith('.copies');
  });
  // A larger number is taken to make a stronger card. The next audit shows whether it did.
  for (const at of others.sort((a, b) => Math.abs(point[b]) - Math.abs(point[a])))
    yield [at, point[at] - dearer * Math.max(variables[at].stride, Math.abs(point[at]) / 3)];
}

/** For each flawed card of the version at `point` that the ranges can help: a variable's index and its new value. */
export function mendCards(flaws: Flaw[], variables: Variable[], point: Point): [at: number, value: number][] {
  return flaws.flatMap((flaw) =>
    [...remediesFor(flaw, variables, point)]
      .map(([at, wanted]): [number, number] => [at, nearestValue(variables[at], wanted)])
      .filter(([at, value]) => value !== point[at])
      .slice(0, 1),
  );
}
