/* Melds on the table, and the best way to meld a hand. A meld is a card with those that are attached to it. */
import type { TableOperators } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { CardRef } from '../formulas/card-ref';
import { EVERY, Selector } from '../formulas/selection';
import { CardValue } from '../formulas/values';
import { BELOW, DESIGN, PLACE, SIZE, TOP } from '../state/fields';
import type { Table } from '../state/table';
import { spend, spentIn } from '../state/work';
import { compileCombinations, type CompiledCombination } from './combination';
import type { Finder } from './finder';
import { KnownHands } from './known-hands';
import { NO_MATCH } from './pattern';
import { Split } from './split';
import { bitsOf, MeteredVisitor } from './visitor';

const isHead = ({ memory, layout }: Table, card: number): boolean =>
  layout.host === 0 || memory[card + layout.host] === 0;

/** Pushes the meld that a card heads onto `picked`. */
function pushMeld(table: Table, head: number): void {
  const { memory, picked, layout } = table;
  picked[table.pickedEnd++] = head;
  if (layout.host === 0) return;
  table.workLeft -= memory[memory[head + PLACE] + SIZE];
  for (let card = memory[memory[head + PLACE] + TOP]; card !== 0; card = memory[card + BELOW])
    if (memory[card + layout.host] === head) picked[table.pickedEnd++] = card;
}

function extendsOne(table: Table, combination: CompiledCombination, head: number, card: number): boolean {
  const start = table.pickedEnd;
  pushMeld(table, head);
  table.picked[table.pickedEnd++] = card;
  const height = combination.heightOf(table, start, table.pickedEnd);
  table.pickedEnd = start;
  return height !== NO_MATCH;
}

/** Whether the card extends a meld headed by one of the cards on `picked` from `start`. */
export function extendsAny(
  table: Table,
  combinations: CompiledCombination[],
  start: number,
  card: number,
): boolean {
  for (let i = start, end = table.pickedEnd; i < end; i++) {
    const head = table.picked[i];
    if (head === card || !isHead(table, head)) continue;
    for (let j = 0; j < combinations.length; j++)
      if (combinations[j].mayJoin(table, head, card) && extendsOne(table, combinations[j], head, card))
        return true;
  }
  return false;
}

export class BestSplit extends MeteredVisitor {
  private readonly cards: Selector;
  private readonly without: CardRef | null;
  private readonly melds: Selector | null;
  private readonly value: CardValue;
  private readonly combinations: CompiledCombination[];
  private readonly split = new Split((steps) => this.charge(steps));
  /** The meld on the table that is being added to, as a bit, and its size. */
  private onto = 0;
  private ontoSize = 0;
  /** The designs whose melds the split holds, if nothing else decided those. A filter asks about one hand many times. */
  private readonly listed: number[] = [];
  private listedCount = -1;
  private listedWork = 0;
  /** Null unless the hand alone decides its deadwood. */
  private readonly known: KnownHands | null;

  constructor({ cards, combinations, attribute, without, melds }: TableOperators['deadwood'], scope: Scope) {
    super(scope.path);
    this.cards = new Selector(cards, scope);
    this.without = without === undefined ? null : new CardRef(without, scope);
    this.melds = melds === undefined ? null : new Selector(melds, scope);
    this.value = CardValue.number(attribute === undefined ? 1 : { attribute: { name: attribute } }, scope);
    this.combinations = compileCombinations(combinations, scope);
    this.known =
      scope.program.isQuick && without === undefined && melds === undefined ? new KnownHands() : null;
  }

  visit(finder: Finder): boolean {
    this.charge(1);
    this.split.add(bitsOf(finder, this.ontoSize), this.onto);
    return false;
  }

  deadwood(table: Table): number {
    const start = this.cards.gather(table);
    const deadwood = this.known === null ? this.solve(table, start) : this.recall(table, start, this.known);
    table.pickedEnd = start;
    return deadwood;
  }

  private recall(table: Table, start: number, known: KnownHands): number {
    const hand = known.find(table, start);
    if (hand !== null) {
      spend(table, hand.work, this.path);
      return hand.value;
    }
    const before = spentIn(table);
    const value = this.solve(table, start);
    if (this.listedCount >= 0)
      known.keep({ designs: this.listed.slice(0, this.listedCount), value, work: spentIn(table) - before });
    return value;
  }

  /** Which meld holds the card, from 1; or 0. */
  meldOf(table: Table, card: number): number {
    const start = this.cards.gather(table);
    const index = table.picked.indexOf(card, start);
    const isAmong = index >= 0 && index < table.pickedEnd;
    if (isAmong) this.solve(table, start);
    table.pickedEnd = start;
    return isAmong ? this.split.meldOf[index - start] : 0;
  }

  /** The cards to leave out, as bits of the hand on `picked` from `start`. */
  private leftOut(table: Table, start: number): number {
    const { picked, pickedEnd: end } = table;
    let bits = 0;
    this.without?.push(table);
    for (let other = end; other < table.pickedEnd; other++)
      for (let i = start; i < end; i++) if (picked[i] === picked[other]) bits |= 1 << (i - start);
    table.pickedEnd = end;
    return bits;
  }

  private solve(table: Table, start: number): number {
    this.table = table;
    this.checkCount(table.pickedEnd - start, 'cards');
    // The same work is charged either way, so that a game's work does not depend on what was read before.
    if (this.isListed(table, start)) spend(table, this.listedWork, this.path);
    else this.listMelds(table, start);
    return this.split.deadwood(this.leftOut(table, start));
  }

  private isListed({ memory, layout, picked, pickedEnd }: Table, start: number): boolean {
    if (pickedEnd - start !== this.listedCount) return false;
    for (let i = start; i < pickedEnd; i++) {
      const design = this.listed[i - start];
      if (memory[picked[i] + DESIGN] !== design || memory[picked[i] + layout.face] !== design) return false;
    }
    return true;
  }

  private listMelds(table: Table, start: number): void {
    const { memory, picked, pickedEnd: end } = table;
    const before = spentIn(table);
    this.listedCount = -1;
    this.split.clear(end - start);
    for (let i = start; i < end; i++) this.split.values[i - start] = this.value.of(table, picked[i]);
    this.onto = this.ontoSize = 0;
    this.addMatches(table, start);
    if (this.melds !== null) this.addLayOffs(table, start, this.melds.gather(table));
    table.pickedEnd = end;
    if (this.melds !== null) return;
    for (let i = start; i < end; i++) {
      if (Number.isNaN(this.value.settledFor(memory, picked[i]))) return;
      for (const combination of this.combinations) if (!combination.goesByDesign(memory, picked[i])) return;
      this.listed[i - start] = memory[picked[i] + DESIGN];
    }
    this.listedCount = end - start;
    this.listedWork = spentIn(table) - before;
  }

  /** The hand is on `picked` from `hand`, and the cards of the melds from `heads`. */
  private addLayOffs(table: Table, hand: number, heads: number): void {
    const { picked, pickedEnd: end } = table;
    for (let i = heads, count = 0; i < end; i++) {
      if (!isHead(table, picked[i])) continue;
      this.checkCount(++count, 'melds');
      pushMeld(table, picked[i]);
      this.onto = 1 << (count - 1);
      this.ontoSize = table.pickedEnd - end;
      for (let card = hand; card < heads; card++) picked[table.pickedEnd++] = picked[card];
      this.addMatches(table, end);
      table.pickedEnd = end;
    }
  }

  private addMatches(table: Table, start: number): void {
    const { ontoSize } = this;
    for (const combination of this.combinations)
      if (
        combination.mayHave(table, ontoSize + 1, EVERY) &&
        combination.load(table, start, table.pickedEnd, ontoSize)
      )
        combination.finder.search(this, ontoSize, ontoSize + 1, EVERY);
  }
}
