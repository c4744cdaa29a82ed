/* What a condition reads of the selection that it is about, worked out from its formula. */
import type { Cards, Expr } from '../../fx/expr';
import { inFormula } from '../../game/format/visit';

type Fields = Record<string, Expr | undefined>;

/** Calls `visit` with the name and the argument of every operator in the formula. */
function forEachOperator(expr: Expr | undefined, visit: (operator: string, argument: Fields) => void): void {
  if (typeof expr !== 'object' || expr === null) return;
  for (const [key, part] of Object.entries(expr)) {
    if (typeof part === 'object' && part !== null && !Array.isArray(part)) visit(key, part);
    forEachOperator(part, visit);
  }
}

export const isSizeOf = (path: Expr | undefined, name: string): boolean =>
  path === name || path === `results.${name}`;

const WHOLE_FIELDS = ['cards', 'beating', 'without', 'melds'];

/** Whether the formula reads more of the selection than its first card. */
export function readsWhole(expr: Expr | undefined, name: string): boolean {
  if (typeof expr !== 'object' || expr === null) return false;
  return Object.entries(expr).some(([key, part]) =>
    key === 'var'
      ? isSizeOf(Array.isArray(part) ? part[0] : part, name)
      : (WHOLE_FIELDS.includes(key) && part === `$${name}`) || readsWhole(part, name),
  );
}

const FIRST_CARD_FIELDS = ['of', 'owner', 'who', 'among', 'players', 'by'];

/** Whether it ranks cards by the very thing that is read from them, so that ties cannot matter. */
const ranksBy = ({ pick, by }: Fields, read: Expr | undefined): boolean =>
  (pick === 'highest' || pick === 'lowest') && JSON.stringify(by) === JSON.stringify(read);

/** How many of the first picks matter by their order: none, the first, or Infinity. */
export function countOrderedPicks(condition: Expr, name: string): number {
  let count = 0;
  forEachOperator(condition, (operator, argument) => {
    const of = (typeof argument.of === 'object' ? argument.of : null) as Fields | null;
    const read = operator === 'attribute' ? { attribute: { name: argument.name } } : argument.value;
    if (FIRST_CARD_FIELDS.some((field) => argument[field] === `$${name}`)) count = Math.max(count, 1);
    if (of?.cards === `$${name}` && !ranksBy(of, read)) count = Infinity;
    const goesByOrder = argument.from_top === true || operator === 'meld_number';
    if (goesByOrder && readsWhole(argument, name)) count = Infinity;
    if (argument.cards !== `$${name}` || operator === 'of' || operator === 'count_cards') return;
    if (argument.count != null && !ranksBy(argument, read)) count = Infinity;
    if (operator !== 'over_groups' || argument.attribute === undefined) return;
    forEachOperator(argument.value, (inner, { of: first, name: attribute }) => {
      if (first === '$group' && (inner !== 'attribute' || attribute !== argument.attribute)) count = Infinity;
    });
  });
  return count;
}

/** The cards that the condition tells from others of their design, such as the card being played. */
export function findSingledOut(condition: Expr, name: string): Cards[] {
  const found = new Map<string, Cards>();
  forEachOperator(condition, (operator, { by, cards, of }) => {
    if (operator !== 'shares_tag' && (operator !== 'matches' || by !== 'card')) return;
    for (const named of [cards, of]) {
      const { names } = inFormula({ has_tag: { of: named ?? '$card' } });
      const varies = [name, 'card', 'outer', 'group'].some((word) => names.includes(`$${word}`));
      if (!varies && !readsWhole(named, name)) found.set(JSON.stringify(named), named as Cards);
    }
  });
  return [...found.values()];
}
