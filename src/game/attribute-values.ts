import { partsOf } from '../fx/clauses';
import type { Expr, TableOperators } from '../fx/expr';
import { isObject, own } from '../fx/json';
import type { Design } from './definition';

type Printed = string | number;

/** The different numbers and then words that cards print as an attribute, each in rising order. */
export function printedValues(cards: readonly Design[], name: string): Printed[] {
  const values = [...new Set(cards.map(({ attributes }) => own(attributes, name)))];
  const numbers = values.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  return [...numbers, ...values.filter((value) => typeof value === 'string').sort()];
}

/** By design, the place of its value among `printedValues`. Those that print none come after the last. */
export function valueIndices(cards: readonly Design[], name: string): number[] {
  const places = new Map<unknown, number>(printedValues(cards, name).map((value, at) => [value, at]));
  return cards.map(({ attributes }) => places.get(own(attributes, name)) ?? places.size);
}

/** Whether a design passes a filter, as it is printed. Undefined if that takes more than its tags and id. */
export function passesAsPrinted(design: Design, where: Expr | undefined): boolean | undefined {
  if (!isObject(where)) return where === undefined || where === true || undefined;
  const [operator, parts] = partsOf(where);
  const {
    of = '$card',
    tags,
    designs,
  } = (parts[0] ?? {}) as Partial<TableOperators['has_tag'] & TableOperators['is_design']>;
  if (operator === 'has_tag' && of === '$card') return design.tags.some((tag) => tags?.includes(tag));
  if (operator === 'is_design' && of === '$card') return designs?.includes(design.id);
  if (!['and', 'or', '!'].includes(operator)) return undefined;
  const verdicts = parts.map((part) => passesAsPrinted(design, part));
  if (operator === '!') return verdicts[0] === undefined ? undefined : !verdicts[0];
  const decisive = operator === 'or';
  return verdicts.includes(decisive) ? decisive : verdicts.includes(undefined) ? undefined : !decisive;
}
