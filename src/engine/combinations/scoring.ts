/* The best combination among some cards, and the points for all of them. */
import type { TableOperators } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { EVERY } from '../formulas/selection';
import type { Table } from '../state/table';
import { compileCombinations, type CompiledCombination } from './combination';
import type { Finder } from './finder';
import { NO_MATCH } from './pattern';
import { bitsOf, MeteredVisitor } from './visitor';

/** A strength has to fit a tracker. It is a place, then a size below SIZES, then a height. */
const STRENGTHS = 0x7fffffff;
const SIZES = 32;

export class Best extends MeteredVisitor {
  private readonly combinations: CompiledCombination[];
  private readonly measure: TableOperators['best_combination']['measure'];
  private readonly heights: number;
  private size = 0;
  private height = 0;

  constructor({ combinations, measure }: TableOperators['best_combination'], scope: Scope) {
    super(scope.path);
    const places = (scope.program.definition.combinations?.length ?? 0) + 1;
    this.heights = Math.floor(STRENGTHS / places / SIZES);
    this.combinations = compileCombinations(combinations, scope, this.heights).reverse();
    this.measure = measure;
  }

  visit({ size }: Finder, height: number): boolean {
    if (size > this.size || (size === this.size && height > this.height)) {
      this.size = size;
      this.height = height;
    }
    return this.measure === 'place';
  }

  /** Of the cards on `picked` from `start`. */
  among(table: Table, start: number): number {
    this.table = table;
    this.size = 0;
    for (const combination of this.combinations) {
      combination.begin(table);
      combination.load(table, start, table.pickedEnd, 0);
      // The most cards first: all of them often match, and then no smaller match need be seen.
      const { min, max } = combination.pattern;
      for (
        let size = Math.min(max, table.pickedEnd - start);
        size >= Math.max(1, min) && this.size === 0;
        size--
      )
        combination.finder.search(this, 0, size, size);
      if (this.size === 0) continue;
      if (this.measure === 'place') return combination.place;
      if (this.measure === 'points') return combination.pointsFor(table, this.size);
      const height = Math.min(Math.floor(this.height), this.heights - 1);
      return (combination.place * SIZES + Math.min(this.size, SIZES - 1)) * this.heights + height;
    }
    return 0;
  }
}

export class Points extends MeteredVisitor {
  private readonly combinations: CompiledCombination[];
  private readonly fromTop: boolean;
  /** The matches so far that lie within no other. */
  private readonly matches: number[] = [];
  private readonly sizes: number[] = [];
  private count = 0;

  constructor({ combinations, from_top }: TableOperators['combination_points'], scope: Scope) {
    super(scope.path);
    this.combinations = compileCombinations(combinations, scope);
    this.fromTop = from_top === true;
  }

  visit(finder: Finder): boolean {
    const { matches, sizes } = this;
    const match = bitsOf(finder, 0);
    this.charge(1 + (this.count >> 2));
    for (let i = 0; i < this.count; i++) if ((matches[i] & match) === match) return false;
    let kept = 0;
    for (let i = 0; i < this.count; i++) {
      if ((matches[i] & match) === matches[i]) continue;
      matches[kept] = matches[i];
      sizes[kept++] = sizes[i];
    }
    matches[kept] = match;
    sizes[kept] = finder.size;
    this.count = kept + 1;
    return false;
  }

  /** Of the cards on `picked` from `start`. */
  among(table: Table, start: number): number {
    this.table = table;
    let points = 0;
    for (const combination of this.combinations) {
      this.count = 0;
      combination.begin(table);
      if (this.fromTop) this.findLongestFromTop(table, combination, start);
      else {
        this.checkCount(table.pickedEnd - start, 'cards');
        combination.load(table, start, table.pickedEnd, 0);
        combination.finder.search(this, 0, 1, EVERY);
      }
      for (let i = 0; i < this.count; i++) points += combination.pointsFor(table, this.sizes[i]);
    }
    return points;
  }

  private findLongestFromTop(table: Table, combination: CompiledCombination, start: number): void {
    const { picked } = table;
    const end = Math.min(table.pickedEnd, start + combination.pattern.max);
    for (let i = start; i < end; i++) {
      if (
        !combination.mayJoin(table, picked[start], picked[i]) ||
        !combination.add(table, i - start, picked[i])
      )
        return;
      this.charge(1 + ((i - start) >> 2));
      if (combination.finder.height() === NO_MATCH) continue;
      this.count = 1;
      this.sizes[0] = i + 1 - start;
    }
  }
}
