import type { Cards, Selection } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { BELOW, DESIGN, PLACE, SIZE, TOP } from '../state/fields';
import { HAS_PILES } from '../state/layout';
import { nextPile } from '../state/lists';

import type { Table } from '../state/table';
import { spend } from '../state/work';
import { CardRef } from './card-ref';
import { Places } from './places';
import { overCards, READS_ALL } from './reads';
import { Likeness, verdictsOf } from './sieves';
import { Amount, CardValue } from './values';
import { chanceAt, recycle } from '../state/shuffles';

export const EVERY = 0x3fffffff;

/** A compiled selection of cards. Those that it finds are pushed onto the table's `picked`. */
export class Selector {
  readonly reads: number;
  readonly places: Places | null;
  readonly named: CardRef | null;
  readonly filter: CardValue | null;
  /** The filter again, if it has one of these forms. */
  readonly verdicts: readonly number[] | null;
  readonly likeness: Likeness | null;
  readonly limit: Amount | null;
  /** Whether its cards are picked for what they are, not for where they lie. */
  readonly picked: boolean;
  private readonly pick: NonNullable<Selection['pick']>;
  readonly fromTop: boolean;
  private readonly rank: CardValue | null;
  private readonly path: string;

  constructor(cards: Cards, scope: Scope) {
    const selection: Selection = typeof cards === 'string' ? { cards } : cards;
    const { zones = [], owner, where, count, pick = 'top', by } = selection;
    this.named = selection.cards === undefined ? null : new CardRef(selection.cards, scope);
    this.places = this.named ? null : new Places(zones, owner, scope);
    this.filter = CardValue.test(where, scope);
    this.verdicts = scope.program.isQuick ? verdictsOf(where, scope.compiler) : null;
    this.likeness = scope.program.isQuick ? Likeness.of(where, scope) : null;
    this.path = scope.path;
    this.limit = count == null ? null : new Amount(count, scope);
    this.pick = pick;
    this.fromTop = pick === 'top';
    this.rank = pick === 'highest' || pick === 'lowest' ? CardValue.number(by ?? 0, scope) : null;
    this.picked =
      Boolean(this.named?.picked) || this.filter !== null || (pick !== 'top' && pick !== 'bottom');
    const aboutCards = (this.filter?.reads ?? 0) | (this.rank?.reads ?? 0);
    this.reads = (this.places?.reads ?? READS_ALL) | overCards(aboutCards) | (this.limit?.reads ?? 0);
  }

  /** Whether it is simply every card of some places that passes the filter. */
  get isScan(): boolean {
    return this.places !== null && this.limit === null;
  }

  /** The name, if it is simply one named card. */
  get onlyCard(): CardRef | null {
    return this.named?.isList === false && this.filter === null && this.limit === null ? this.named : null;
  }

  /** For a formula: changes nothing. Returns where the cards start on `picked`. */
  gather(table: Table): number {
    return this.collect(table, false, EVERY);
  }

  /** For a step: may recycle a zone and use chance. At most `perPile` cards come from each pile. */
  take(table: Table, perPile = EVERY): number {
    return this.collect(table, true, perPile);
  }

  /** The first card, or 0. */
  first(table: Table): number {
    const start = this.gather(table);
    const card = table.pickedEnd > start ? table.picked[start] : 0;
    table.pickedEnd = start;
    return card;
  }

  count(table: Table): number {
    if (this.places === null || this.limit !== null || this.filter !== null) {
      const start = this.gather(table);
      const count = table.pickedEnd - start;
      table.pickedEnd = start;
      return count;
    }
    const places = this.places.of(table);
    let count = 0;
    for (let i = 0; i < places.length; i++) count += table.memory[places[i] + SIZE];
    return count;
  }

  private collect(table: Table, inStep: boolean, perPile: number): number {
    const limit = this.limit === null ? EVERY : Math.max(0, this.limit.of(table));
    const start = table.pickedEnd;
    const { fromTop } = this;
    let passedOver = 0;
    if (this.places === null) this.collectNamed(table, start);
    else {
      const places = this.places.of(table);
      const draws = inStep && fromTop && this.limit !== null && this.filter === null && places.length === 1;
      if (draws && table.memory[places[0] + SIZE] < limit) recycle(table, places[0]);
      for (let i = 0; i < places.length; i++) {
        if (this.filter !== null) passedOver += table.memory[places[i] + SIZE];
        const stopAt = fromTop && limit < EVERY ? start + limit : EVERY;
        if ((table.layout.traitsOf[places[i]] & HAS_PILES) === 0) this.scan(table, places[i], stopAt);
        else this.scanPiles(table, places[i], stopAt, fromTop ? perPile : EVERY);
      }
    }
    if (!fromTop) this.order(table, start, inStep);
    spend(table, 1 + passedOver + table.pickedEnd - start, this.path);
    if (table.pickedEnd - start > limit) table.pickedEnd = start + limit;
    return start;
  }

  private collectNamed(table: Table, start: number): void {
    const { picked } = table;
    this.named?.push(table);
    if (this.filter === null) return;
    spend(table, table.pickedEnd - start, this.path);
    if (this.likeness !== null) return this.likeness.sift(table, start);
    let kept = start;
    for (let i = start; i < table.pickedEnd; i++) {
      if (this.filter.of(table, picked[i]) !== 0) picked[kept++] = picked[i];
    }
    table.pickedEnd = kept;
  }

  private scan(table: Table, place: number, stopAt: number): void {
    const { memory, picked } = table;
    const { verdicts, likeness, filter } = this;
    if (filter !== null && verdicts === null && likeness === null)
      return filter.pushFrom(table, memory[place + TOP], stopAt);
    const start = table.pickedEnd;
    const limit = likeness === null ? stopAt : EVERY;
    let end = start;
    for (let card = memory[place + TOP]; card !== 0 && end < limit; card = memory[card + BELOW]) {
      picked[end] = card;
      end += verdicts === null ? 1 : verdicts[memory[card + DESIGN]];
    }
    table.pickedEnd = end;
    if (likeness !== null) likeness.sift(table, start);
  }

  private scanPiles(table: Table, place: number, stopAt: number, perPile: number): void {
    const { memory, picked } = table;
    const { filter } = this;
    let card = memory[place + TOP];
    let fromPile = 0;
    while (card !== 0 && table.pickedEnd < stopAt) {
      const matches = filter === null || filter.of(table, card) !== 0;
      if (matches) picked[table.pickedEnd++] = card;
      const isDone = matches ? ++fromPile >= perPile : filter.isSettled(table, card);
      const next = isDone ? nextPile(table, card) : memory[card + BELOW];
      if (next !== 0 && memory[next + DESIGN] !== memory[card + DESIGN]) fromPile = 0;
      card = next;
    }
  }

  private order(table: Table, start: number, inStep: boolean): void {
    const { picked, pickedEnd: end } = table;
    if (end - start < 2) return;
    if (this.rank !== null) sortBy(table, start, this.rank, this.pick === 'highest' ? -1 : 1);
    else if (this.pick === 'bottom') {
      for (let low = start, high = end - 1; low < high; low++, high--) {
        [picked[low], picked[high]] = [picked[high], picked[low]];
      }
    } else if (inStep) chanceAt(table, table.memory[picked[start] + PLACE]).shuffle(picked, start, end);
  }
}

/** Sorts `picked` from `start` by a value times `sign`. Equal cards keep their order. */
export function sortBy(table: Table, start: number, value: CardValue, sign: number): void {
  const { picked, pickedEnd: end } = table;
  for (let i = start + 1; i < end; i++) {
    const card = picked[i];
    const key = sign * value.of(table, card);
    let to = i;
    for (; to > start && sign * value.of(table, picked[to - 1]) > key; to--) picked[to] = picked[to - 1];
    picked[to] = card;
    table.workLeft -= i - to;
  }
}
