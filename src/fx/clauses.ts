import type { Expr } from './expr';

/** The operator of a formula and its arguments; no operator for a literal. */
export function partsOf(expr: Expr | undefined): [operator: string, parts: Expr[]] {
  const entries =
    typeof expr === 'object' && expr !== null && !Array.isArray(expr) ? Object.entries(expr) : [];
  if (entries.length !== 1) return ['', []];
  const [[operator, argument]] = entries;
  return [operator, Array.isArray(argument) ? argument : [argument ?? null]];
}

/** The conditions that must all hold for this one to. */
export function clausesOf(expr: Expr): Expr[] {
  const [operator, parts] = partsOf(expr);
  return operator === 'and' && parts.length > 0 ? parts.flatMap(clausesOf) : [expr];
}
