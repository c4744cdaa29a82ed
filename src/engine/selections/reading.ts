/* What a condition reads of the selection that it is about, worked out from its formula. */
import type { Cards, Expr } from '../../fx/expr';
import type { Fields } from '../../fx/fields';
import { isObject, sameJson } from '../../fx/json';
import { SELECTION_FIELDS } from '../../fx/selections';
import { ENGINE_OPERATORS } from '../../fx/table-operators';
import { inFormula } from '../../game/format/visit';

/** The argument of an operator, or a selection in one of its fields, which then gives its `name`. */
interface Part {
  name: string;
  argument: Record<string, Expr | undefined>;
  fields: Fields;
}

const partsIn = (expr: Expr | undefined): Part[] =>
  inFormula(expr).operations.flatMap((operation) => {
    const part = { ...operation, fields: ENGINE_OPERATORS[operation.name].fields } as Part;
    const selections = Object.entries(part.argument).filter(
      ([key, held]) => part.fields[key].type === 'cards' && isObject(held),
    );
    return [
      part,
      ...selections.map(([name, argument]) => ({ name, argument, fields: SELECTION_FIELDS }) as Part),
    ];
  });

/** How much of the named cards each field that holds them reads. A player, or an `of`, goes by the first. */
const readingsIn = ({ argument, fields }: Part, name: string): ('first' | 'whole')[] =>
  Object.keys(argument)
    .filter(
      (key) => argument[key] === `$${name}` && ['cards', 'card_name', 'player'].includes(fields[key].type),
    )
    .map((key) => (key === 'of' || fields[key].type === 'player' ? 'first' : 'whole'));

export const isSizeOf = (path: Expr | undefined, name: string): boolean =>
  path === name || path === `results.${name}`;

/** Whether the formula reads more of the selection than its first card. */
export const readsWhole = (expr: Expr | undefined, name: string): boolean =>
  inFormula(expr).variables.some((path) => isSizeOf(path, name)) ||
  partsIn(expr).some((part) => readingsIn(part, name).includes('whole'));

/** Whether it ranks cards by the very thing that is read from them, so that ties cannot matter. */
const ranksBy = ({ pick, by }: Part['argument'], read: Expr | undefined): boolean =>
  (pick === 'highest' || pick === 'lowest') && sameJson(by, read);

function readsOrder({ name: operator, argument }: Part, name: string): boolean {
  const of = argument.of as Part['argument'] | undefined;
  const read = operator === 'attribute' ? { attribute: { name: argument.name } } : argument.value;
  if (of?.cards === `$${name}` && !ranksBy(of, read)) return true;
  const goesByOrder = argument.from_top === true || operator === 'meld_number';
  if (goesByOrder && readsWhole({ [operator]: argument }, name)) return true;
  if (argument.cards !== `$${name}` || operator === 'of' || operator === 'count_cards') return false;
  if (argument.count != null && !ranksBy(argument, read)) return true;
  if (operator !== 'over_groups' || argument.attribute === undefined) return false;
  return partsIn(argument.value).some(
    (inner) =>
      inner.argument.of === '$group' &&
      (inner.name !== 'attribute' || inner.argument.name !== argument.attribute),
  );
}

/** How many of the first picks matter by their order: none, the first, or Infinity. */
export function countOrderedPicks(condition: Expr, name: string): number {
  const parts = partsIn(condition);
  if (parts.some((part) => readsOrder(part, name))) return Infinity;
  return Number(parts.some((part) => readingsIn(part, name).includes('first')));
}

/** The cards that the condition tells from others of their design, such as the card being played. */
export function findSingledOut(condition: Expr, name: string): Cards[] {
  const found = new Map<string, Cards>();
  for (const { name: operator, argument } of inFormula(condition).operations) {
    if (operator !== 'shares_tag' && (operator !== 'matches' || argument.by !== 'card')) continue;
    for (const named of [argument.cards, argument.of ?? '$card']) {
      const reading = { has_tag: { of: named as Expr } };
      const { names } = inFormula(reading);
      const varies = [name, 'card', 'outer', 'group'].some((word) => names.includes(`$${word}`));
      if (!varies && !readsWhole(reading, name)) found.set(JSON.stringify(named), named);
    }
  }
  return [...found.values()];
}
