/** An expression compiled to a closure over some context `C`. */
export interface Formula<C> {
  run: (context: C) => unknown;
  /** Known types let operators skip JSON Logic's coercions. */
  type: 'number' | 'boolean' | 'any';
  /** What the result depends on, as bits that the dialect defines; 0 for a constant. */
  reads: number;
}

export type Numeric<C> = (context: C) => number;

export function constant<C>(value: unknown): Formula<C> {
  const type = typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'any';
  return { run: () => value, type, reads: 0 };
}

/** The value of a formula whose `reads` is 0. */
export function valueOf<C>(formula: Formula<C>): unknown {
  return formula.run(undefined as C);
}

export function readsOf(formulas: readonly { reads: number }[]): number {
  return formulas.reduce((bits, formula) => bits | formula.reads, 0);
}
