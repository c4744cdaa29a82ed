import type { Expr } from './expr';
import type { Fields, Shape, Values } from './fields';

/** An operator that reads the table. It takes one object, whose formulas it evaluates itself. */
export interface Operator<F = Fields, Value = never> extends Shape<F, Value> {
  description: string;
  /** What it gives with no cards and every tracker at 0, where that is not 0. */
  onEmptyTable?: (argument: Value, players: number) => Expr;
}

export const operator = <const F extends Fields>(described: Operator<F, Values<F>>): Operator<F> => described;

/** One that gives true or false. Unless it says otherwise, it does not hold on an empty table. */
export const condition: typeof operator = (described) => ({ onEmptyTable: () => false, ...described });

export const COMBINED = { sum: 'the total', max: 'the highest', min: 'the lowest' };

// Fields that many operators have, under these names.
export const cards = { type: 'cards', label: 'Cards', required: true, raw: true } as const;
/** Its first card counts; with no card the answer is 0 or false. */
export const of = { type: 'cards', label: 'Card', raw: true, empty: 'The card under test' } as const;
