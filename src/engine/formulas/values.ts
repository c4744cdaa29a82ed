import { asTest } from '../../fx/compile';
import type { Expr } from '../../fx/expr';
import { valueOf, type Formula } from '../../fx/formula';
import { inFormula } from '../../game/format/visit';
import { seedFromText } from '../chance';
import type { Scope } from '../compiler/scope';
import type { CardReading } from '../compiler/terms';
import { BELOW, DESIGN } from '../state/fields';
import { badValue } from '../state/halt';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import { costOf } from './cost';
import { READS_DESIGN } from './reads';

type Run = (table: Table) => number;

/** Keeps the codes of texts apart from any number that a game uses. */
const TEXT_CODES = 2 ** 40;

export const keyOfText = (text: string): number => TEXT_CODES + seedFromText(text);

/** The ways to read the card under test that a formula's `reads` does not show. */
const NAMES_OF_CARD = ['$card', '$outer', 'card_owner'];

export function compileTest(expr: Expr, scope: Scope): (table: Table) => boolean {
  return asTest(scope.compile(expr));
}

export function asNumber({ run, type }: Formula<Table>): Run {
  return type === 'number' ? (run as Run) : (table) => Number(run(table));
}

/** For a formula that is read again and again: each reading counts as work. */
export function metered(expr: Expr, run: Run, { path }: Scope): Run {
  const cost = 1 + costOf(expr);
  return (table) => {
    spend(table, cost, path);
    return run(table);
  };
}

/** A whole number for the state: floored, and never anything but finite. */
export class Amount {
  readonly reads: number;
  readonly isConstant: boolean;
  readonly constant: number;
  private readonly run: Run;
  private readonly path: string;

  constructor(expr: Expr, scope: Scope) {
    const formula = scope.compile(expr);
    const constant = formula.reads === 0 ? Math.floor(Number(valueOf(formula))) : NaN;
    this.reads = formula.reads;
    this.isConstant = (constant | 0) === constant;
    this.constant = constant | 0;
    this.run = asNumber(formula);
    this.path = scope.path;
  }

  of(table: Table): number {
    return this.isConstant === true ? this.constant : this.workOut(table);
  }

  private workOut(table: Table): number {
    const value = this.run(table);
    if (!Number.isFinite(value)) throw badValue(this.path, value);
    return Math.floor(value);
  }
}

/** A number read on a card as `$card`. One that depends only on the design is worked out once for each. */
export class CardValue implements CardReading {
  readonly reads: number;
  private readonly run: Run;
  readonly isCached: boolean;
  /** Whether it reads the table and not the card, so that one reading serves a whole list. */
  private readonly isUniform: boolean;
  private readonly face: number;
  /** NaN where it is not known. Shared until first written, so that unused formulas take no room. */
  private byDesign: Float64Array;
  private isShared = true;
  private readonly cost: number;
  private readonly path: string;

  private constructor(expr: Expr, run: Run, reads: number, { compiler, program, path }: Scope) {
    this.cost = 1 + costOf(expr);
    this.path = path;
    this.run = run;
    this.reads = reads;
    this.isCached = program.isQuick && (reads & ~READS_DESIGN) === 0;
    this.isUniform =
      program.isQuick &&
      reads !== 0 &&
      (reads & READS_DESIGN) === 0 &&
      !inFormula(expr).names.some((name) => NAMES_OF_CARD.includes(name));
    this.face = program.layout.face;
    this.byDesign = compiler.unknownByDesign;
  }

  static number(expr: Expr, scope: Scope): CardValue {
    const formula = scope.compile(expr);
    return new CardValue(expr, asNumber(formula), formula.reads, scope);
  }

  /** Equal for equal values, whether they are numbers or text. */
  static key(expr: Expr, scope: Scope): CardValue {
    const { run, reads } = scope.compile(expr);
    const code: Run = (table) => {
      const value = run(table);
      return typeof value === 'string' ? keyOfText(value) : Number(value);
    };
    return new CardValue(expr, code, reads, scope);
  }

  /** 1 or 0; null when there is no condition, or it always holds. */
  static test(expr: Expr | undefined, scope: Scope): CardValue | null {
    if (expr == null || expr === true) return null;
    const formula = scope.compile(expr);
    const holds = asTest(formula);
    return new CardValue(expr, (table) => (holds(table) ? 1 : 0), formula.reads, scope);
  }

  /** `card` may be 0, for none. */
  of(table: Table, card: number): number {
    if (card === 0) return this.workOut(table, 0);
    const value = this.settledFor(table.memory, card);
    return value === value ? value : this.workOut(table, card);
  }

  /** What `of` has found to hold for every such card, or NaN. */
  settledFor(memory: Int32Array, card: number): number {
    const design = memory[card + DESIGN];
    return this.face === DESIGN || memory[card + this.face] === design ? this.byDesign[design] : NaN;
  }

  isSettled(table: Table, card: number): boolean {
    return !Number.isNaN(this.byDesign[table.memory[card + DESIGN]]);
  }

  /** The total over a list of cards, from `top` down. */
  sumFrom(table: Table, top: number): number {
    const { memory } = table;
    const { face } = this;
    let { byDesign } = this;
    let total = 0;
    if (this.isUniform === true) return this.sumUniform(table, top);
    for (let card = top; card !== 0; card = memory[card + BELOW]) {
      const design = memory[card + DESIGN];
      const value = byDesign[design];
      if (value === value && memory[card + face] === design) total += value;
      else {
        total += this.workOut(table, card);
        byDesign = this.byDesign;
      }
    }
    return total;
  }

  /** Added and not multiplied, so that fractions round as they would card by card. */
  private sumUniform(table: Table, top: number): number {
    const value = this.workOut(table, top);
    let total = 0;
    for (let card = top; card !== 0; card = table.memory[card + BELOW]) total += value;
    return total;
  }

  /** The first card from `top` down for which it is not 0; or 0. */
  firstFrom(table: Table, top: number): number {
    const { memory } = table;
    const { face, byDesign } = this;
    for (let card = top; card !== 0; card = memory[card + BELOW]) {
      const design = memory[card + DESIGN];
      if (byDesign[design] === 0 && (face === DESIGN || memory[card + face] === design)) continue;
      if (this.of(table, card) !== 0) return card;
    }
    return 0;
  }

  /** Pushes the cards from `top` down for which it is not 0 onto `picked`, until that ends at `stopAt`. */
  pushFrom(table: Table, top: number, stopAt: number): void {
    const { memory, picked } = table;
    const { face, byDesign } = this;
    let end = table.pickedEnd;
    for (let card = top; card !== 0 && end < stopAt; card = memory[card + BELOW]) {
      const design = memory[card + DESIGN];
      let value = byDesign[design];
      if (value !== value || (face !== DESIGN && memory[card + face] !== design)) {
        table.pickedEnd = end;
        value = this.workOut(table, card);
      }
      if (value !== 0) picked[end++] = card;
    }
    table.pickedEnd = end;
  }

  neverHolds(table: Table, card: number): boolean {
    return this.isCached && this.of(table, card) === 0 && this.isSettled(table, card);
  }

  private workOut(table: Table, card: number): number {
    const { memory, card: outer, outer: outermost, impure } = table;
    // What is remembered is free, so that a game's work does not depend on the games before it.
    if (this.isCached === false) spend(table, this.cost, this.path);
    table.outer = outer;
    table.card = card;
    table.impure = false;
    const value = this.run(table);
    const design = memory[card + DESIGN];
    if (this.isCached && card !== 0 && !table.impure && memory[card + this.face] === design) {
      if (this.isShared) this.byDesign = this.byDesign.slice();
      this.isShared = false;
      this.byDesign[design] = value;
    }
    table.card = outer;
    table.outer = outermost;
    // A copy reads as its model only until the mark ends.
    table.impure ||= impure || (card !== 0 && memory[card + this.face] !== design);
    return value;
  }
}
