/* Sums, extremes and sameness over a selection: the least and most that each can be once it is complete. */
import type { Table } from '../state/table';
import type { Multiset } from './multiset';

/** Both are NaN when nothing is known, so that no comparison is sure. */
export interface Range {
  least: number;
  most: number;
}

export type CardReader = (table: Table, card: number) => number;

export abstract class Aggregate implements Range {
  least = NaN;
  most = NaN;
  /** By group. */
  readonly values: number[] = [];

  constructor(readonly read: CardReader) {}

  /** Call once `values` holds a finite number for every group. */
  abstract prepare(table: Table, set: Multiset, max: number): void;
  /** Sets `least` and `most`. */
  abstract update(set: Multiset): void;
}

const groupsOf = ({ groups }: Multiset): number[] => Array.from({ length: groups }, (_, group) => group);

/** Covers the rounding of fractions added in another order. */
const SLACK = 1e-9;
/** Beyond these, the sums that can be made are only bounded and not listed. */
const WIDEST_SUMS = 1 << 14;
const MOST_GROUPS = 500;

export class Sum extends Aggregate {
  private ascending: number[] = [];
  private descending: number[] = [];
  private slack = 0;
  private lowest = 0;
  private isListable = false;
  private soFar = 0;
  /** By place and number of cards: a bit for each sum of values above `lowest` that those groups can make. */
  private readonly sums: (bigint | undefined)[] = [];
  /** Work done on `sums` that has not been accounted for. */
  work = 0;

  prepare(_: Table, set: Multiset, max: number): void {
    const { values } = this;
    this.ascending = groupsOf(set).sort((a, b) => values[a] - values[b]);
    this.descending = this.ascending.toReversed();
    const [lowest, highest] = [values[this.ascending[0]], values[this.descending[0]]];
    const largest = max * Math.max(-lowest, highest);
    const isWhole =
      largest < Number.MAX_SAFE_INTEGER && this.ascending.every((group) => Number.isInteger(values[group]));
    this.lowest = lowest;
    this.slack = isWhole ? 0 : SLACK * (1 + largest);
    this.isListable = isWhole && (highest - lowest) * max <= WIDEST_SUMS && set.groups <= MOST_GROUPS;
  }

  update(set: Multiset): void {
    let soFar = 0;
    for (let i = 0; i < set.size; i++) soFar += this.values[set.taken[i]];
    this.soFar = soFar;
    this.least = soFar + this.totalOfFirst(set, this.ascending) - this.slack;
    this.most = soFar + this.totalOfFirst(set, this.descending) + this.slack;
  }

  private totalOfFirst(set: Multiset, groups: number[]): number {
    let total = 0;
    for (let i = 0, need = set.need; need > 0; i++) {
      const copies = Math.min(need, set.available(groups[i]));
      total += copies * this.values[groups[i]];
      need -= copies;
    }
    return total;
  }

  /** Call when the order of the groups, or what they hold at the start of a search, has changed. */
  forgetSums(): void {
    this.sums.length = 0;
  }

  /** After `update`, for a target within the range: the subset-sum problem, by dynamic programming. */
  canEqual(set: Multiset, target: number): boolean {
    if (!this.isListable) return true;
    const rest = target - this.soFar - set.need * this.lowest;
    return Number.isInteger(rest) && ((this.sumsOf(set, set.from, set.need) >> BigInt(rest)) & 1n) === 1n;
  }

  /** Only the groups after the search's own place are untouched by it, so only their sums are kept. */
  private sumsOf(set: Multiset, place: number, cards: number): bigint {
    if (cards === 0) return 1n;
    if (place === set.groups) return 0n;
    const group = set.order[place];
    const step = this.values[group] - this.lowest;
    let sums = 0n;
    for (let copies = Math.min(cards, set.left[group]); copies >= 0; copies--) {
      const key = (cards - copies) * set.groups + place;
      const later = (this.sums[key] ??= this.sumsOf(set, place + 1, cards - copies));
      if (later !== 0n) sums |= copies === 0 ? later : later << BigInt(copies * step);
      this.work += 4;
    }
    return sums;
  }
}

/** The highest value. The lowest is the highest of the values negated. */
export class Highest extends Aggregate {
  private ascending: number[] = [];

  prepare(_: Table, set: Multiset): void {
    this.ascending = groupsOf(set).sort((a, b) => this.values[a] - this.values[b]);
  }

  update(set: Multiset): void {
    const { ascending, values } = this;
    let least = -Infinity;
    for (let i = 0; i < set.size; i++) least = Math.max(least, values[set.taken[i]]);
    let most = least;
    for (let i = 0, need = set.need; i < ascending.length; i++) {
      const copies = set.available(ascending[i]);
      if (copies === 0) continue;
      most = Math.max(most, values[ascending[i]]);
      if (need > 0) least = most;
      need -= copies;
    }
    this.least = least;
    this.most = most;
  }
}

/** Counts the cards of each kind, where a kind is all the cards with one value. */
abstract class ByKind extends Aggregate {
  protected kinds = 0;
  protected readonly taken: number[] = [];
  protected readonly available: number[] = [];
  private readonly kindOf: number[] = [];

  prepare(_table: Table, { groups }: Multiset, _max: number): void {
    const { values, kindOf } = this;
    this.kinds = 0;
    for (let group = 0; group < groups; group++) {
      const first = values.indexOf(values[group]);
      kindOf[group] = first === group ? this.kinds++ : kindOf[first];
    }
  }

  protected count(set: Multiset): void {
    const { taken, available, kindOf } = this;
    for (let kind = 0; kind < this.kinds; kind++) taken[kind] = available[kind] = 0;
    for (let i = 0; i < set.size; i++) taken[kindOf[set.taken[i]]]++;
    for (let place = set.from; place < set.groups; place++)
      available[kindOf[set.order[place]]] += set.left[set.order[place]];
  }
}

export class Distinct extends ByKind {
  update(set: Multiset): void {
    const { taken, available } = this;
    this.count(set);
    let held = 0;
    let others = 0;
    let largest = 0;
    let strangers = set.need;
    for (let kind = 0; kind < this.kinds; kind++) {
      if (taken[kind] > 0) {
        held++;
        strangers -= available[kind];
      } else if (available[kind] > 0) {
        others++;
        largest = Math.max(largest, available[kind]);
      }
    }
    this.least = held + (strangers > 0 ? Math.ceil(strangers / largest) : 0);
    this.most = held + Math.min(others, set.need);
  }
}

/** The total or the highest, over the kinds held, of a value that the number held decides. */
export class OverKinds extends ByKind {
  private readonly ofSize: (table: Table, size: number) => number;
  private readonly isTotal: boolean;
  private readonly bySize: number[] = [NaN];

  constructor(read: CardReader, ofSize: (table: Table, size: number) => number, isTotal: boolean) {
    super(read);
    this.ofSize = ofSize;
    this.isTotal = isTotal;
  }

  override prepare(table: Table, set: Multiset, max: number): void {
    super.prepare(table, set, max);
    while (this.bySize.length <= max) this.bySize.push(this.ofSize(table, this.bySize.length));
  }

  update(set: Multiset): void {
    const { taken, available, bySize, isTotal } = this;
    const ofNone = isTotal ? 0 : -Infinity;
    this.count(set);
    let supply = 0;
    for (let kind = 0; kind < this.kinds; kind++) supply += available[kind];
    this.least = this.most = ofNone;
    for (let kind = 0; kind < this.kinds; kind++) {
      const fewest = taken[kind] + Math.max(0, set.need - (supply - available[kind]));
      let least = Infinity;
      let most = -Infinity;
      for (let size = taken[kind] + Math.min(set.need, available[kind]); size >= fewest; size--) {
        least = Math.min(least, size === 0 ? ofNone : bySize[size]);
        most = Math.max(most, size === 0 ? ofNone : bySize[size]);
      }
      this.least = isTotal ? this.least + least : Math.max(this.least, least);
      this.most = isTotal ? this.most + most : Math.max(this.most, most);
    }
  }
}
