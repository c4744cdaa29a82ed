import type { Expr } from '../expr';

/** Compiled formulas stay plain JSON, so what is said of one in place of its parts is kept beside it. */
const overrides = new WeakMap<object, string>();

/** Gives a compiled formula the words of its preset's summary, or the designer's own. */
export function overrideWording(expr: Expr | undefined, text: string | undefined): void {
  if (typeof expr !== 'object' || expr === null) return;
  if (text) overrides.set(expr, text);
  else overrides.delete(expr);
}

export const overrideOf = (expr: unknown): string | undefined => overrides.get(expr as object);

/** Words that end with a full stop stand by themselves. Any others are a clause, which follows "if". */
export function ownSentence(expr: unknown): string | undefined {
  const text = overrideOf(expr);
  return text && /[.!]$/.test(text) ? text : undefined;
}

/** The override, as a part of a longer sentence. */
export function overridingClause(expr: unknown): string | undefined {
  return ownSentence(expr) ? `“${ownSentence(expr)!.slice(0, -1)}”` : overrideOf(expr);
}
