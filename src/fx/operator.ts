import type { Expr } from './expr';
import type { Fields, Shape, Values } from './fields';

/** An operator that reads the table. It takes one object, whose formulas it evaluates itself. */
export interface Operator<F = Fields, Value = never> extends Shape<F, Value> {
  description: string;
  /** What it gives with no cards and every tracker at 0, where that is not 0. */
  onEmptyTable?: (argument: Value, players: number) => Expr;
}

export const operator = <const F extends Fields>(described: Operator<F, Values<F>>): Operator<F> => described;
