/* What some cards must be: one of some combinations, and perhaps one that beats an earlier play. */
import type { TableOperators } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { EVERY, Selector } from '../formulas/selection';
import type { Table } from '../state/table';
import { compileCombinations, compileSum, type CompiledCombination } from './combination';
import { NO_MATCH } from './pattern';

export class Demand {
  // The play to beat, as the highest combination that it makes.
  private last: CompiledCombination | null = null;
  private lastSize = 0;
  private lastHeight = 0;

  private constructor(
    readonly combinations: CompiledCombination[],
    private readonly beating: Selector | null,
    private readonly across: boolean,
  ) {}

  static ofCombination(
    { combinations, beating, across }: TableOperators['is_combination'],
    scope: Scope,
  ): Demand {
    const last = beating === undefined ? null : new Selector(beating, scope);
    return new Demand(compileCombinations(combinations, scope), last, across === true);
  }

  static ofSum({ attribute, total }: TableOperators['adds_up'], scope: Scope): Demand {
    return new Demand([compileSum(attribute, total, scope)], null, false);
  }

  /** Reads the play to beat. Anything beats cards that make no combination. */
  begin(table: Table): void {
    this.last = null;
    if (this.beating === null) return;
    const start = this.beating.gather(table);
    const end = table.pickedEnd;
    this.lastSize = end - start;
    for (let i = this.combinations.length - 1; i >= 0 && end > start && this.last === null; i--) {
      this.lastHeight = this.combinations[i].heightOf(table, start, end);
      if (this.lastHeight !== NO_MATCH) this.last = this.combinations[i];
    }
    table.pickedEnd = start;
  }

  /** The fewest cards with which a combination could do; EVERY if it never could. */
  fewest(combination: CompiledCombination): number {
    const { last } = this;
    if (last === null) return 1;
    if (combination === last) return this.lastSize;
    if (combination.isBomb) return !last.isBomb || combination.place > last.place ? 1 : EVERY;
    return this.across && !last.isBomb && combination.place > last.place ? this.lastSize : EVERY;
  }

  most(combination: CompiledCombination): number {
    return this.last === null || combination.isBomb ? EVERY : this.lastSize;
  }

  /** For a match whose size is within those bounds. */
  accepts(combination: CompiledCombination, size: number, height: number): boolean {
    return combination !== this.last || size > this.lastSize || height > this.lastHeight;
  }

  /** By all the cards on `picked` from `start`. */
  isMetBy(table: Table, start: number): boolean {
    const end = table.pickedEnd;
    if (end === start) return false;
    this.begin(table);
    for (const combination of this.combinations) {
      if (end - start < this.fewest(combination) || end - start > this.most(combination)) continue;
      const height = combination.heightOf(table, start, end);
      if (height !== NO_MATCH && this.accepts(combination, end - start, height)) return true;
    }
    return false;
  }
}
