import type { ChooseCards } from '../../game/steps';
import { isBarred } from '../events/patterns';
import { keepCards } from '../formulas/card-ref';
import { Selector } from '../formulas/selection';
import { Amount, compileTest } from '../formulas/values';
import type { Binding, StepScope } from '../scope';
import { BELOW, STACK_END, TOP } from '../state/fields';
import { areAlike, isBetterKnownTwin, isPublic, reveal } from '../state/knowledge';
import type { Table } from '../state/table';
import { Choice, DECLINE } from './choice';

// The locals after the result's own two. The candidates are the result's list, with the picks in front.
const TOTAL = 0;
const MIN = 1;
const MAX = 2;

/** Selections tried for one pick. A search that runs out counts as a success. */
const SEARCH_BUDGET = 50_000;

export class CardChoice extends Choice {
  private readonly cards: Selector;
  private readonly min: Amount;
  private readonly max: Amount;
  private readonly result: Binding;
  private readonly isAllowed: ((table: Table) => boolean) | null;
  private readonly slot: number;
  private readonly blind: boolean;
  private readonly aimed: string | undefined;
  private budget = 0;

  constructor(step: ChooseCards, scope: StepScope) {
    super(step, scope);
    this.cards = new Selector(step.cards, scope);
    this.min = new Amount(step.min ?? 1, scope);
    this.max = new Amount(step.max ?? { max: [1, step.min ?? 1] }, scope);
    this.blind = step.blind === true;
    this.aimed = step.aimed;
    this.result = scope.define(step.as ?? 'chosen', 'cards', !this.blind);
    this.isAllowed = step.such_that == null ? null : compileTest(step.such_that, scope);
    this.slot = scope.routine.addLocals(3);
  }

  private showCandidates(table: Table, start: number, chooser: number): void {
    const { memory } = table;
    if (this.cards.places === null || !this.cards.isScan) {
      for (let i = start; i < table.pickedEnd; i++) reveal(table, table.picked[i], 1 << chooser);
      return;
    }
    for (const place of this.cards.places.of(table)) {
      if (table.layout.viewersOf[place] & (1 << chooser)) continue;
      for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
        reveal(table, card, 1 << chooser);
    }
  }

  protected layOut(table: Table, chooser: number, trying: boolean): boolean {
    const { memory, picked, frame } = table;
    const max = Math.max(0, this.max.of(table));
    const min = Math.min(max, Math.max(0, this.min.of(table)));
    const start = trying ? this.cards.gather(table) : this.cards.take(table, Math.max(1, max));
    if (!trying && !this.blind && max > 0) this.showCandidates(table, start, chooser);
    if (this.aimed !== undefined) {
      let kept = start;
      for (let i = start; i < table.pickedEnd; i++) {
        if (!isBarred(table, this.aimed, 0, picked[i], false)) picked[kept++] = picked[i];
      }
      table.pickedEnd = kept;
    }
    const total = table.pickedEnd - start;
    keepCards(table, start, this.result);
    memory[frame + this.result.slot + 1] = 0;
    memory[frame + this.slot + TOTAL] = total;
    memory[frame + this.slot + MIN] = Math.min(min, total);
    memory[frame + this.slot + MAX] = Math.min(max, total);
    return total >= min && (!trying || min === 0 || this.canComplete(table, chooser, 0));
  }

  protected listPicks(table: Table, chooser: number): number {
    const { memory, frame, picks } = table;
    const list = memory[frame + this.result.slot];
    const taken = memory[frame + this.result.slot + 1];
    let count = 0;
    if (taken < memory[frame + this.slot + MAX]) {
      for (let i = taken, total = memory[frame + this.slot + TOTAL]; i < total; i++) {
        if (hasTwinAmong(table, chooser, list + taken, list + i)) continue;
        swap(memory, list + taken, list + i);
        if (this.canComplete(table, chooser, taken + 1)) picks[count++] = i + 1;
        swap(memory, list + taken, list + i);
      }
    }
    if (taken >= memory[frame + this.slot + MIN] && (taken === 0 || this.holdsWith(table, taken)))
      picks[count++] = DECLINE;
    return count;
  }

  private holdsWith(table: Table, count: number): boolean {
    if (this.isAllowed === null) return true;
    const word = table.frame + this.result.slot + 1;
    const taken = table.memory[word];
    table.memory[word] = count;
    const holds = this.isAllowed(table);
    table.memory[word] = taken;
    return holds;
  }

  /** Whether the first `count` candidates are part of some allowed selection. */
  private canComplete(table: Table, chooser: number, count: number): boolean {
    this.budget = SEARCH_BUDGET;
    return this.isAllowed === null || this.search(table, chooser, count, count);
  }

  /** Tries each selection once, by adding only candidates from index `from` on. */
  private search(table: Table, chooser: number, count: number, from: number): boolean {
    const { memory, frame } = table;
    const min = memory[frame + this.slot + MIN];
    if (--this.budget < 0 || (count >= min && this.holdsWith(table, count))) return true;
    if (count >= memory[frame + this.slot + MAX]) return false;
    const list = memory[frame + this.result.slot];
    const total = memory[frame + this.slot + TOTAL];
    for (let i = from; i < total && count + total - i >= min; i++) {
      if (hasTwinAmong(table, chooser, list + from, list + i)) continue;
      swap(memory, list + count, list + i);
      const found = this.search(table, chooser, count + 1, i + 1);
      swap(memory, list + count, list + i);
      if (found) return true;
    }
    return false;
  }

  override picksLeft({ memory, frame }: Table): number {
    return memory[frame + this.slot + MAX] - memory[frame + this.result.slot + 1];
  }

  protected isObvious(table: Table, pick: number): boolean {
    const locals = table.frame + this.slot;
    return (
      table.memory[locals + MIN] === table.memory[locals + TOTAL] ||
      isPublic(table, this.candidate(table, pick))
    );
  }

  protected take(table: Table, chooser: number, pick: number): boolean {
    const { memory, frame } = table;
    const list = memory[frame + this.result.slot];
    const front = list + memory[frame + this.result.slot + 1];
    let word = list + pick - 1;
    for (let other = word + 1; other < list + memory[frame + this.slot + TOTAL]; other++) {
      if (isBetterKnownTwin(table, chooser, memory[other], memory[word])) word = other;
    }
    for (; word > front; word--) swap(memory, word, word - 1);
    return ++memory[frame + this.result.slot + 1] >= memory[frame + this.slot + MAX];
  }

  protected close({ memory, frame }: Table): void {
    memory[STACK_END] = memory[frame + this.result.slot] + memory[frame + this.result.slot + 1];
  }

  candidate({ memory, frame }: Table, pick: number): number {
    return memory[memory[frame + this.result.slot] + pick - 1];
  }

  status({ memory, frame }: Table): { picked: number[]; min: number; max: number } {
    const list = memory[frame + this.result.slot];
    const picked = Array.from(memory.subarray(list, list + memory[frame + this.result.slot + 1]));
    return { picked, min: memory[frame + this.slot + MIN], max: memory[frame + this.slot + MAX] };
  }
}

function swap(memory: Int32Array, a: number, b: number): void {
  const card = memory[a];
  memory[a] = memory[b];
  memory[b] = card;
}

/** Whether a card in the words from `start` up to `word` is like the one in `word`. */
function hasTwinAmong(table: Table, chooser: number, start: number, word: number): boolean {
  const { memory } = table;
  for (let other = word - 1; other >= start; other--) {
    if (areAlike(table, chooser, memory[other], memory[word])) return true;
  }
  return false;
}
