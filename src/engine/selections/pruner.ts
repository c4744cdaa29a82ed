/*
 * Rules out a part of a selection that no further picks can make valid. It reads the condition over ranges:
 * each sum, count or measure of sameness is replaced by the least and most that it can still come to.
 * Whatever it does not understand may be anything, so it never rules out a valid selection.
 */
import { partsOf } from '../../fx/clauses';
import type { Expr, TableOperators } from '../../fx/expr';
import { STANDARD_OPERATORS, truthy } from '../../fx/operators';
import type { Scope } from '../compiler/scope';
import { READS_GROUP_SIZE } from '../formulas/reads';
import { asNumber, CardValue } from '../formulas/values';
import { DESIGN } from '../state/fields';
import type { Table } from '../state/table';
import { Distinct, Highest, OverKinds, Sum, type Aggregate, type CardReader, type Range } from './aggregates';
import type { Multiset } from './multiset';
import { ALWAYS, areEqual, INEQUALITIES, MAYBE, NEVER, RANGE_OPERATIONS, setRange } from './ranges';
import { isSizeOf, readsWhole } from './reading';

type Bound = (set: Multiset) => Range;
/** Gives NEVER, MAYBE or ALWAYS. */
type Verdict = (set: Multiset) => number;

/** A part of the condition that is the same for every selection. */
interface Fixed extends Range {
  run: (table: Table) => unknown;
  verdict: number;
}

const unknown = (): Range => ({ least: NaN, most: NaN });
const UNKNOWN = unknown();

function combining(operator: string, a: Bound, b: Bound): Bound {
  const operate = RANGE_OPERATIONS[operator];
  const out = unknown();
  return (set) => {
    operate(out, a(set), b(set));
    return out;
  };
}

function times(factor: number, bound: Bound): Bound {
  const fixed = { least: factor, most: factor };
  return combining('*', () => fixed, bound);
}

export class Pruner {
  private readonly name: string;
  private readonly scope: Scope;
  private readonly fixed: Fixed[] = [];
  private readonly aggregates: Aggregate[] = [];
  private readonly sums: Sum[] = [];
  /** By a formula's JSON, so that one that is repeated is worked out once. */
  private readonly bounds = new Map<string, Bound>();
  private readonly verdict: Verdict;
  /** Whether the condition reads nothing of the selection but its size and the aggregates. */
  private seesAll = true;
  private questions = 0;
  /** The work of the last question. */
  work = 0;

  constructor(condition: Expr, name: string, scope: Scope) {
    this.name = name;
    this.scope = scope;
    this.verdict = this.verdictOf(condition);
  }

  /** The group, from `first` on, whose cards the condition cannot tell from this one; else a new one. */
  groupFor(table: Table, { groups }: Multiset, card: number, first: number): number {
    const { aggregates } = this;
    for (const { values, read } of aggregates) values[groups] = read(table, card);
    for (let group = first; this.seesAll && group < groups; group++)
      if (aggregates.every(({ values }) => values[group] === values[groups])) return group;
    return groups;
  }

  /** Call once every card has its group. False if it cannot be used on these cards. */
  prepare(table: Table, set: Multiset, max: number): boolean {
    for (const part of this.fixed) {
      const value = part.run(table);
      part.verdict = truthy(value) ? ALWAYS : NEVER;
      setRange(part, value as number, value as number);
    }
    for (const aggregate of this.aggregates) {
      aggregate.values.length = set.groups;
      if (!aggregate.values.every(Number.isFinite)) return false;
      aggregate.prepare(table, set, max);
    }
    return true;
  }

  beginSearch(): void {
    for (const sum of this.sums) sum.forgetSums();
  }

  /** The set must hold a card, and have enough left to be completed. */
  rulesOut(set: Multiset): boolean {
    this.questions++;
    this.work = 2 * this.fixed.length;
    return this.verdict(set) === NEVER;
  }

  private fix(expr: Expr): Fixed {
    const part = { run: this.scope.compile(expr).run, verdict: MAYBE, ...unknown() };
    this.fixed.push(part);
    return part;
  }

  private verdictOf(expr: Expr): Verdict {
    if (!readsWhole(expr, this.name)) {
      const part = this.fix(expr);
      return () => part.verdict;
    }
    const [operator, parts] = partsOf(expr);
    if (operator === 'and' || operator === 'or') {
      const [decisive, pick] = operator === 'and' ? [NEVER, Math.min] : [ALWAYS, Math.max];
      return parts
        .map((part) => this.verdictOf(part))
        .reduceRight((rest, first) => (set) => {
          const verdict = first(set);
          return verdict === decisive ? verdict : pick(verdict, rest(set));
        });
    }
    if (operator === '!!') return this.verdictOf(parts[0]);
    if (operator === '!') {
      const verdict = this.verdictOf(parts[0]);
      return (set) => ALWAYS - verdict(set);
    }
    if (operator === 'if' && parts.length === 3) {
      const [holds, yes, no] = parts.map((part) => this.verdictOf(part));
      return (set) => {
        const branch = holds(set);
        const verdict = branch === NEVER ? no(set) : yes(set);
        return branch !== MAYBE || verdict === no(set) ? verdict : MAYBE;
      };
    }
    return this.comparison(operator, parts) ?? this.verdictOf({ '!=': [expr, 0] });
  }

  private comparison(operator: string, [left, right, ...more]: Expr[]): Verdict | null {
    if (right === undefined || more.length > 0) return null;
    if (operator === '!=' || operator === '!==') return this.verdictOf({ '!': [{ '==': [left, right] }] });
    if (operator === '==' || operator === '===') {
      const [a, b] = [this.boundOf(left), this.boundOf(right)];
      return (set) => this.equality(set, a(set), b(set));
    }
    if (!Object.hasOwn(INEQUALITIES, operator)) return null;
    const [compare, a, b] = [INEQUALITIES[operator], this.boundOf(left), this.boundOf(right)];
    return (set) => compare(a(set), b(set));
  }

  private equality(set: Multiset, a: Range, b: Range): number {
    const verdict = areEqual(a, b);
    const sum = a.least === a.most ? b : a;
    const target = sum === a ? b : a;
    if (verdict !== MAYBE || !(sum instanceof Sum) || target.least !== target.most) return verdict;
    const canEqual = sum.canEqual(set, target.least);
    this.work += sum.work;
    sum.work = 0;
    return canEqual ? MAYBE : NEVER;
  }

  private boundOf(expr: Expr): Bound {
    const key = JSON.stringify(expr);
    const bound = this.bounds.get(key) ?? this.compileBound(expr);
    this.bounds.set(key, bound);
    return bound;
  }

  private compileBound(expr: Expr): Bound {
    if (!readsWhole(expr, this.name)) {
      const part = this.fix(expr);
      return () => part;
    }
    const [operator, parts] = partsOf(expr);
    const out = unknown();
    const size: Bound = (set) => setRange(out, set.size + set.need, set.size + set.need);
    if (operator === 'var' && isSizeOf(parts[0], this.name)) return size;
    if (operator === 'if' && parts.length >= 3) {
      const holds = this.verdictOf(parts[0]);
      const yes = this.boundOf(parts[1]);
      const no = this.boundOf(parts.length === 3 ? parts[2] : { if: parts.slice(2) });
      return (set) => {
        const branch = holds(set);
        if (branch !== MAYBE) return branch === ALWAYS ? yes(set) : no(set);
        const a = yes(set);
        const b = no(set);
        return setRange(out, Math.min(a.least, b.least), Math.max(a.most, b.most));
      };
    }
    if (STANDARD_OPERATORS.includes(operator)) {
      const operands = parts.map((part) => this.boundOf(part));
      const fits = operands.length === 2 || (operands.length > 2 && /^(\+|\*|min|max)$/.test(operator));
      if (!fits || !Object.hasOwn(RANGE_OPERATIONS, operator)) return () => UNKNOWN;
      return operands.reduce((a, b) => combining(operator, a, b));
    }
    const bound = this.overSelection(operator, (parts[0] ?? {}) as never, size);
    this.seesAll &&= bound !== null;
    return bound ?? (() => UNKNOWN);
  }

  private overSelection(
    operator: string,
    argument: TableOperators['total_cards'] & { attribute?: string },
    size: Bound,
  ): Bound | null {
    const { scope, name } = this;
    const { cards, where, count, op = 'sum', value, attribute } = argument;
    if (cards !== `$${name}` || count != null || readsWhole([where, value] as Expr, name)) return null;
    const filter = CardValue.test(where, scope);
    const readerOf =
      (each: CardValue): CardReader =>
      (table, card) =>
        filter === null || filter.of(table, card) !== 0 ? each.of(table, card) : 0;
    if (operator === 'count_cards') return filter === null ? size : this.track(new Sum(readerOf(filter)));
    const isSum = operator === 'total_cards' && op === 'sum' && !argument.default;
    if (isSum) return this.track(new Sum(readerOf(CardValue.number(value, scope))));
    if (filter !== null) return null;
    const sign = op === 'min' ? -1 : 1;
    const signed = (bound: Bound): Bound => (sign === 1 ? bound : times(-1, bound));
    if (operator === 'total_cards') {
      if (op === 'distinct') return this.track(new Distinct(readerOf(CardValue.key(value, scope))));
      const read = readerOf(CardValue.number(value, scope));
      if (op === 'sum') return this.track(new Sum(read));
      return signed(this.track(new Highest((table, card) => sign * read(table, card))));
    }
    if (operator !== 'over_groups') return null;
    const kindOf: CardReader = attribute
      ? readerOf(CardValue.key({ attribute: { name: attribute } }, scope))
      : ({ memory }, card) => memory[card + DESIGN];
    if (op === 'sum' && Number.isInteger(value))
      return times(value as number, this.track(new Distinct(kindOf)));
    const formula = scope.compile(value);
    if ((formula.reads & ~READS_GROUP_SIZE) !== 0) return null;
    const ofGroup = asNumber(formula);
    const ofSize = (table: Table, cards: number): number => {
      table.groupEnd = table.groupStart + cards;
      const worth = sign * ofGroup(table);
      table.groupEnd = table.groupStart;
      return Number.isInteger(worth) ? worth : NaN;
    };
    return signed(this.track(new OverKinds(kindOf, ofSize, op === 'sum')));
  }

  private track(aggregate: Aggregate): Bound {
    let answered = -1;
    this.aggregates.push(aggregate);
    if (aggregate instanceof Sum) this.sums.push(aggregate);
    return (set) => {
      if (answered !== this.questions) {
        aggregate.update(set);
        this.work += set.groups;
      }
      answered = this.questions;
      return aggregate;
    };
  }
}
