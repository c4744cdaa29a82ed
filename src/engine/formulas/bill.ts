import type { Expr } from '../../fx/expr';
import { printedPrice } from '../../game/resources';
import type { Cost } from '../../game/steps';
import { atLeast, wordAt, type Bounds } from '../compiler/terms';
import { CardValue } from './values';
import { badValue } from '../state/halt';
import type { Scope } from '../compiler/scope';
import type { Purse } from '../state/purse';
import type { Table } from '../state/table';
import type { Counter } from '../state/trackers';
import { Gain } from '../state/gains';

export interface Shortfall {
  tracker: string;
  needs: number;
  has: number;
}

interface Item {
  counter: Counter;
  amount: CardValue;
  /** The amount if it is a whole number that never changes, else -1. */
  fixed: number;
  /** Its place in the purse, or -1 if its tracker alone pays. */
  resource: number;
}

/** Costs, read on a card (or 0) and paid by the acting player. Modifiers of a tracker leave payments alone. */
export class Bill {
  readonly isFree: boolean;
  private readonly items: Item[];
  private readonly path: string;
  /** Null unless it pays some of the items. */
  private readonly purse: Purse | null;
  /** The two common shapes, which need no loop: fixed amounts, and one tracker. */
  private readonly fixed: Gain | null;
  private readonly only: Item | null;
  /** Null unless every amount is fixed, and no tracker is a card's. */
  readonly fixedAmounts: { counter: Counter; amount: number }[] | null;

  constructor(costs: readonly Cost[], scope: Scope) {
    const totals = new Map<string, Expr>();
    for (const { tracker, amount } of costs) {
      totals.set(tracker, totals.has(tracker) ? { '+': [totals.get(tracker) ?? 0, amount] } : amount);
    }
    this.items = [...totals].map(([id, amount]) => ({
      counter: scope.program.counter(id),
      amount: CardValue.number(amount, scope),
      fixed: typeof amount === 'number' && amount >= 0 && (amount | 0) === amount ? amount : -1,
      resource: scope.program.purse?.counters.indexOf(scope.program.counter(id)) ?? -1,
    }));
    this.purse = this.items.some(({ resource }) => resource >= 0) ? scope.program.purse : null;
    this.isFree = this.items.length === 0;
    this.path = scope.path;
    const isQuick = scope.program.isQuick && this.purse === null;
    const losses = this.items.map(({ counter, fixed }) => ({
      counter,
      amount: fixed < 0 ? null : 0 - fixed,
    }));
    this.fixed = isQuick ? Gain.chain(losses) : null;
    this.only = isQuick && this.items.length === 1 && !this.items[0].counter.onCards ? this.items[0] : null;
    const isFixed = this.fixed !== null || this.isFree;
    this.fixedAmounts = isFixed ? this.items.map(({ counter, fixed }) => ({ counter, amount: fixed })) : null;
  }

  /** What being affordable comes to, with nothing beside; null unless its amounts are fixed. */
  get bounds(): Bounds[] | null {
    const due = this.fixedAmounts?.filter(({ amount }) => amount > 0);
    return (
      due?.map(({ counter, amount }) => atLeast(wordAt(counter.wordOf(0, 0), counter.perPlayer), amount)) ??
      null
    );
  }

  /** If it is one price, paid from a tracker that is not a card's: that price. */
  get price(): CardValue | null {
    return this.only?.amount ?? null;
  }

  /** What the player can spend on `price`. */
  funds(memory: Int32Array, player: number): number {
    return memory[(this.only as Item).counter.wordOf(player, 0)];
  }

  /** This, if it shares a tracker or the purse with the costs; else null. */
  ifOverlapping(costs: readonly Cost[]): Bill | null {
    const isShared = ({ tracker }: Cost): boolean =>
      this.purse?.holds(tracker) === true || this.items.some(({ counter }) => counter.tracker.id === tracker);
    return costs.some(isShared) ? this : null;
  }

  private due(table: Table, { amount, fixed }: Item, card: number): number {
    if (fixed >= 0) return fixed;
    const value = amount.of(table, card);
    if (value >= 0 && (value | 0) === value) return value | 0;
    if (!Number.isFinite(value)) throw badValue(this.path, value);
    return value > 0 ? Math.floor(value) : 0;
  }

  /** What is needed of an item's tracker, when `beside` must be paid too. */
  private needed(table: Table, item: Item, card: number, beside: Bill | null): number {
    let total = this.due(table, item, card);
    if (beside === null) return total;
    for (let i = 0; i < beside.items.length; i++) {
      if (beside.items[i].counter === item.counter) total += beside.due(table, beside.items[i], 0);
    }
    return total;
  }

  private firstUnmet(table: Table, card: number, beside: Bill | null): Item | null {
    for (let i = 0; i < this.items.length; i++) {
      const item = this.items[i];
      if (item.resource >= 0 || (card === 0 && item.counter.onCards)) continue;
      const needs = this.needed(table, item, card, beside);
      if (needs > 0 && table.memory[item.counter.wordOf(table.actor, card)] < needs) return item;
    }
    return null;
  }

  private addDues(table: Table, card: number, dues: number[]): number[] {
    for (const item of this.items) if (item.resource >= 0) dues[item.resource] += this.due(table, item, card);
    return dues;
  }

  /** Of the resource that is furthest short, counting the cards that give it. */
  private purseShortfall(table: Table, purse: Purse, card: number, beside: Bill | null): Shortfall | null {
    const dues = this.addDues(table, card, purse.nothing());
    beside?.addDues(table, 0, dues);
    const means = purse.meansOf(table, card);
    const missing = purse.shortfall(means, dues);
    if (missing === 0) return null;
    const helped = dues.map((due, i) => purse.shortfall(means.with(i, Math.max(due, means[i])), dues));
    const worst = helped.indexOf(Math.min(...helped));
    const has = dues[worst] - (missing - helped[worst]);
    return { tracker: purse.counters[worst].tracker.id, needs: dues[worst], has };
  }

  comesToNothing(table: Table, card: number): boolean {
    return this.items.every((item) => this.due(table, item, card) === 0);
  }

  isAffordable(table: Table, card: number, beside: Bill | null): boolean {
    if (this.purse !== null) {
      const dues = this.addDues(table, card, this.purse.nothing());
      beside?.addDues(table, 0, dues);
      return (
        this.purse.shortfall(this.purse.meansOf(table, card), dues) === 0 &&
        !this.firstUnmet(table, card, beside)
      );
    }
    if (beside !== null) return this.firstUnmet(table, card, beside) === null;
    if (this.fixed !== null) return this.fixed.isCovered(table.memory, table.actor);
    if (this.only === null) return this.isFree || this.firstUnmet(table, card, null) === null;
    const needs = this.due(table, this.only, card);
    return needs === 0 || table.memory[this.only.counter.wordOf(table.actor, 0)] >= needs;
  }

  shortfall(table: Table, card: number, beside: Bill | null): Shortfall | null {
    const item = this.firstUnmet(table, card, beside);
    if (item === null) return this.purse && this.purseShortfall(table, this.purse, card, beside);
    const has = table.memory[item.counter.wordOf(table.actor, card)];
    return { tracker: item.counter.tracker.id, needs: this.needed(table, item, card, beside), has };
  }

  /** What the purse must pay is only added to `dues`, so that several bills are paid from it as one. */
  pay(table: Table, card: number, dues: number[] | undefined): void {
    if (this.purse !== null && dues) this.addDues(table, card, dues);
    if (this.fixed !== null) return this.fixed.apply(table);
    if (this.only !== null) return this.only.counter.take(table, this.due(table, this.only, card));
    for (let i = 0; i < this.items.length; i++) {
      const { counter, resource } = this.items[i];
      if (resource >= 0 || (card === 0 && counter.onCards)) continue;
      const left = table.memory[counter.wordOf(table.actor, card)] - this.due(table, this.items[i], card);
      counter.set(table, table.actor, card, left);
    }
  }
}

/** What any card costs in the game's resources. */
export const printedBill = ({ program, compiler, path }: Scope): Bill =>
  new Bill(printedPrice(program.definition.trackers), compiler.at(path));
