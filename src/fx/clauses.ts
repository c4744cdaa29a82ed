import type { Expr } from './expr';

/** The operator of a formula and its arguments; no operator for a literal. */
export function partsOf(expr: Expr | undefined): [operator: string, parts: Expr[]] {
  const entries =
    typeof expr === 'object' && expr !== null && !Array.isArray(expr) ? Object.entries(expr) : [];
  if (entries.length !== 1) return ['', []];
  const [[operator, argument]] = entries;
  return [operator, Array.isArray(argument) ? argument : [argument ?? null]];
}

/** The conditions that must all hold for this one to. One that `isWhole` is not taken apart. */
export function clausesOf(expr: Expr, isWhole?: (expr: Expr) => unknown): Expr[] {
  const [operator, parts] = partsOf(expr);
  const isList = operator === 'and' && parts.length > 0 && !isWhole?.(expr);
  return isList ? parts.flatMap((part) => clausesOf(part, isWhole)) : [expr];
}
