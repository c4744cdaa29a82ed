import type { ChooseCards } from '../../game/steps';
import { DECLINE } from '../actions';
import type { Binding, StepScope } from '../compiler/scope';
import { keepCards } from '../formulas/card-ref';
import { EVERY, Selector } from '../formulas/selection';
import { Amount } from '../formulas/values';
import { SelectionSearch } from '../selections/search';
import { isBarred } from '../state/bars';
import { BELOW, PLACE, STACK_END, TOP } from '../state/fields';
import { areAlike, isBetterKnownTwin, isPublic, reveal } from '../state/knowledge';
import type { Table } from '../state/table';
import { BaseChoice } from './choice';

// The locals after the result's own two. The candidates are the result's list, with the picks in front.
const TOTAL = 0;
const MIN = 1;
const MAX = 2;

export class CardChoice extends BaseChoice {
  private readonly cards: Selector;
  private readonly min: Amount;
  private readonly max: Amount;
  private readonly result: Binding;
  /** Null if any selection will do. */
  private readonly search: SelectionSearch | null;
  private readonly slot: number;
  private readonly blind: boolean;
  private readonly aimed: string | undefined;

  constructor(step: ChooseCards, scope: StepScope) {
    super(step, scope);
    this.cards = new Selector(step.cards, scope);
    this.min = new Amount(step.min ?? 1, scope);
    this.max = new Amount(step.max ?? { max: [1, step.min ?? 1] }, scope);
    this.blind = step.blind === true;
    this.aimed = step.aimed;
    const { as: name = 'chosen', such_that: condition } = step;
    this.result = scope.define(name, 'cards', !this.blind);
    this.search =
      condition == null || condition === true
        ? null
        : new SelectionSearch(condition, name, this.result.slot, scope);
    this.slot = scope.routine.addLocals(3);
  }

  private showCandidates(table: Table, start: number, chooser: number): void {
    const { memory } = table;
    if (this.cards.places === null || !this.cards.isScan) {
      for (let i = start; i < table.pickedEnd; i++)
        if (!facesAway(table, memory[table.picked[i] + PLACE], chooser))
          reveal(table, table.picked[i], 1 << chooser);
      return;
    }
    for (const place of this.cards.places.of(table)) {
      if (table.layout.viewersOf[place] & (1 << chooser) || facesAway(table, place, chooser)) continue;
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
    return total >= min && (!trying || this.canBeMet(table, chooser));
  }

  /** Whether a choice that has just been laid out has any valid selection. */
  private canBeMet(table: Table, chooser: number): boolean {
    return this.search === null || this.mayStop(table) || this.listCards(table, chooser, 1) > 0;
  }

  private mayStop(table: Table): boolean {
    const { memory, frame } = table;
    const hasEnough = memory[frame + this.result.slot + 1] >= memory[frame + this.slot + MIN];
    return hasEnough && (this.search === null || this.search.isMet(table));
  }

  protected listPicks(table: Table, chooser: number): number {
    let count = this.listCards(table, chooser, EVERY);
    if (this.mayStop(table)) table.picks[count++] = DECLINE;
    // Picks that can no longer be completed, as after a change to the table by hand, select nothing.
    else if (count === 0) table.memory[table.frame + this.result.slot + 1] = 0;
    return count;
  }

  /** It may stop once it has `enough`. */
  private listCards(table: Table, chooser: number, enough: number): number {
    const { memory, frame, picks } = table;
    const list = memory[frame + this.result.slot];
    const taken = memory[frame + this.result.slot + 1];
    const total = memory[frame + this.slot + TOTAL];
    const max = memory[frame + this.slot + MAX];
    if (taken >= max) return 0;
    if (this.search !== null)
      return this.search.listPicks(table, chooser, total, memory[frame + this.slot + MIN], max, enough);
    let count = 0;
    for (let i = taken; i < total; i++)
      if (!hasTwinAmong(table, chooser, list + taken, list + i)) picks[count++] = i + 1;
    return count;
  }

  override picksLeft({ memory, frame }: Table): number {
    return memory[frame + this.slot + MAX] - memory[frame + this.result.slot + 1];
  }

  override hasPicks({ memory, frame }: Table): boolean {
    return memory[frame + this.result.slot + 1] > 0;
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
      const isBetter = isBetterKnownTwin(table, chooser, memory[other], memory[word]);
      if (isBetter && !this.search?.tellsApart(table, memory[other], memory[word])) word = other;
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

/** A player picks from such a hand of their own without seeing it. */
const facesAway = ({ layout, program }: Table, place: number, player: number): boolean =>
  layout.ownerOf[place] === player && program.definition.zones[layout.zoneOf[place]].visibility === 'others';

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
