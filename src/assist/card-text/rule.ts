import type { Expr } from '../../fx/expr';
import { isObject, sortedJson, withoutUndefined, type JsonObject } from '../../fx/json';
import type { Design } from '../../game/definition';
import { mapParts } from '../../game/edits/keys';
import { inFormula } from '../../game/format/visit';
import { unworded } from '../../game/hash';
import { mapNames } from '../../game/name-capture';

/** A step or a selection without what it would be anyway. */
function withoutDefaults(part: JsonObject): JsonObject {
  const isChoice = part.do === 'choose' && part.what === 'cards';
  const usual: JsonObject = {
    ...(part.kind !== 'modifier' && part.kind !== 'redirect' && { owner: 'player' }),
    ...(part.do === 'watch' && { until: 'turn' }),
    ...(isChoice && { min: 1, max: 1 }),
    ...{ position: 'top', pick: 'top', chooser: 'player', optional: false, shown: false, secret: false },
  };
  return Object.fromEntries(Object.entries(part).filter(([key, value]) => usual[key] !== value));
}

/** Results are numbered in the order in which they are named, and one that nothing reads has no name. */
function withResultsNumbered(value: unknown): unknown {
  const read = new Set<string>();
  mapNames(value, (name) => (read.add(name), name));
  const names = new Map<string, number>();
  let count = 0;
  const rename = (part: unknown): unknown => {
    if (typeof part === 'string') return mapNames(part, (name) => String(names.get(name) ?? name));
    if (!isObject(part) || !part.do) return mapParts(part, rename);
    const { as = part.do === 'choose' ? 'chosen' : undefined, steps, options, such_that, ...rest } = part;
    const fields = mapParts(rest, rename) as JsonObject;
    const isRead = typeof as === 'string' && read.has(as);
    if (isRead) names.set(as, ++count);
    const inner = {
      such_that,
      steps,
      options: (options as JsonObject[] | undefined)?.map(({ id, ...option }) => option),
    };
    return { ...fields, ...(isRead && { as: count }), ...(rename(withoutUndefined(inner)) as JsonObject) };
  };
  return rename(value);
}

function isFixed(amount: Expr | undefined): boolean {
  const { operations, variables } = inFormula(amount);
  return amount !== undefined && operations.length + variables.length === 0;
}

function plain(value: unknown): unknown {
  const mapped = mapParts(value, plain);
  if (!isObject(mapped)) return mapped;
  const { and, zones, steps, players, ...rest } = mapped;
  // Each of some players changing a tracker by a fixed amount is one change to all of theirs.
  const [only, ...others] =
    rest.do === 'for_each' && Object.keys(rest).length === 1 ? (steps as JsonObject[]) : [];
  if (only?.do === 'adjust' && others.length === 0 && !only.owner && isFixed(only.add as Expr))
    return { ...only, owner: players };
  if (Array.isArray(and))
    return { and: and.flatMap((clause) => (isObject(clause) && clause.and) || [clause]) };
  return withoutDefaults(
    Array.isArray(zones) && mapped.count === undefined ? { ...mapped, zones: zones.toSorted() } : mapped,
  );
}

/** What a design does, as a text that is the same for two designs that differ only in their words. */
export function ruleOf({ abilities, attributes, tags }: Design): string {
  const played = abilities.flatMap(({ kind, script }) => (kind === 'played' ? script.steps : []));
  const others = abilities.flatMap(({ id, ...ability }) => (ability.kind === 'played' ? [] : ability));
  return sortedJson({
    tags,
    attributes,
    abilities: [played, ...others].map((ability) => withResultsNumbered(plain(unworded(ability)))),
  });
}
