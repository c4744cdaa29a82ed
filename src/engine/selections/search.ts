/* Finds the picks that lead to a selection which meets its condition. The answer is exact, or the game stops. */
import type { Expr } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { costOf } from '../formulas/cost';
import { CardValue, compileTest } from '../formulas/values';
import { STACK_END } from '../state/fields';
import { asHalt } from '../state/halt';
import { areAlike } from '../state/knowledge';
import { enterFrame, reserve } from '../state/stack';
import type { Table } from '../state/table';
import { Overwork, overwork, spend, spentIn } from '../state/work';
import { CombinationSearch } from './combination-search';
import { Multiset } from './multiset';
import { Pruner } from './pruner';
import { countOrderedPicks, findSingledOut } from './reading';

/** Most conditions are settled in fewer tries than it would take to prepare the pruner. */
const TRIES_BEFORE_PRUNING = 40;
const TRY_COST = 8;

// What is known of a group.
const OPEN = 0;
const VIABLE = 1;
const DEAD = 2;

/** The candidates are the frame's list at `slot`, with the picks so far in front. */
export class SelectionSearch {
  private readonly slot: number;
  private readonly path: string;
  private readonly holds: (table: Table) => boolean;
  private readonly cost: number;
  private readonly orderedPicks: number;
  private readonly singledOut: CardValue[];
  private readonly combinations: CombinationSearch | null;
  private readonly pruner: Pruner | null;
  private readonly set = new Multiset();

  // The question being answered.
  private list = 0;
  private taken = 0;
  private total = 0;
  private min = 0;
  private max = 0;
  /** Where the selection being tried is listed, for the condition to read. */
  private trial = 0;
  private triesLeft = 0;
  private isPruning = false;
  /** By candidate: the first one like it, whether it is known to lead nowhere, and its group. */
  private readonly twinOf: number[] = [];
  private readonly isDead: boolean[] = [];
  private readonly groupOf: number[] = [];
  private readonly verdicts: number[] = [];

  constructor(condition: Expr, name: string, slot: number, scope: Scope) {
    this.slot = slot;
    this.path = scope.path;
    this.holds = compileTest(condition, scope);
    this.orderedPicks = countOrderedPicks(condition, name);
    this.singledOut = findSingledOut(condition, name).map((cards) =>
      CardValue.number({ matches: { cards: cards as Expr, by: 'card' } }, scope),
    );
    this.combinations = CombinationSearch.of(condition, name, slot, scope);
    const canPrune = scope.program.isQuick && this.combinations === null && this.orderedPicks !== Infinity;
    this.pruner = canPrune ? new Pruner(condition, name, scope) : null;
    this.cost = TRY_COST + (costOf(condition) >> 2);
  }

  /** Whether the picks so far are a valid selection as they stand. */
  isMet(table: Table): boolean {
    return this.holds(table);
  }

  /** Whether the condition could tell apart two cards that look alike. */
  tellsApart(table: Table, a: number, b: number): boolean {
    const { singledOut } = this;
    for (let i = 0; i < singledOut.length; i++)
      if (singledOut[i].of(table, a) !== singledOut[i].of(table, b)) return true;
    return false;
  }

  /** Writes up to `enough` distinct picks to the table's `picks`, and returns their number. */
  listPicks(table: Table, chooser: number, total: number, min: number, max: number, enough: number): number {
    const { memory } = table;
    const word = table.frame + this.slot;
    this.list = memory[word];
    this.taken = memory[word + 1];
    this.total = total;
    this.min = min;
    this.max = max;
    this.trial = memory[word] = reserve(table, max);
    try {
      if (this.combinations !== null) return this.listMatching(table, this.combinations, chooser, enough);
      const { searches } = table.program;
      const before = spentIn(table);
      this.findTwins(table, chooser);
      const count = this.listViable(table, enough);
      searches.spent += spentIn(table) - before;
      return count;
    } catch (error) {
      if (!(error instanceof Overwork)) throw error;
      throw overwork(table, this.path, 'finding the selections that meet the condition here');
    } finally {
      memory[word] = this.list;
      memory[word + 1] = this.taken;
      memory[STACK_END] = this.trial;
    }
  }

  private listMatching(table: Table, search: CombinationSearch, chooser: number, enough: number): number {
    const { memory, picked, picks, pickedEnd: start } = table;
    const { list, taken, total } = this;
    for (let i = 0; i < total; i++) picked[table.pickedEnd++] = memory[list + i];
    search.search(table, start, taken, this.min, this.max, enough);
    table.pickedEnd = start;
    let count = 0;
    for (let i = taken; i < total && count < enough; i++) {
      if (search.wanted[i]) continue;
      let twin = 0;
      while (twin < count && !this.areTwins(table, chooser, memory[list + picks[twin] - 1], memory[list + i]))
        twin++;
      if (twin === count) picks[count++] = i + 1;
    }
    return count;
  }

  private areTwins(table: Table, chooser: number, a: number, b: number): boolean {
    return areAlike(table, chooser, a, b) && !this.tellsApart(table, a, b);
  }

  private findTwins(table: Table, chooser: number): void {
    const { memory } = table;
    const { list, taken, total, twinOf } = this;
    // Filled from the start, so that the lists have no holes.
    for (let i = 0; i < total; i++) {
      const card = memory[list + i];
      let twin = Math.min(i, taken);
      while (twin < i && !this.areTwins(table, chooser, memory[list + twin], card)) twin++;
      spend(table, twin >> 2, this.path);
      twinOf[i] = this.groupOf[i] = twin;
      this.isDead[i] = false;
    }
  }

  private listViable(table: Table, enough: number): number {
    const { taken, total, twinOf, groupOf, verdicts, set } = this;
    // Where the place of this pick matters, what is learnt about one candidate says nothing of the others.
    const isOrdered = taken < this.orderedPicks;
    const sharesWork = !isOrdered && table.program.isQuick;
    this.triesLeft = this.pruner === null ? Infinity : TRIES_BEFORE_PRUNING;
    this.isPruning = false;
    if (sharesWork) this.group(table, -1);
    let count = 0;
    for (let i = taken; i < total && count < enough; i++) {
      if (twinOf[i] !== i) continue;
      if (!sharesWork) this.group(table, i);
      if (!sharesWork || verdicts[groupOf[i]] === OPEN) {
        const isViable = this.canComplete(table, sharesWork ? groupOf[i] : -1);
        if (this.triesLeft < 0) {
          this.triesLeft = Infinity;
          this.isPruning = true;
          if (sharesWork) this.group(table, -1);
          i--;
          continue;
        }
        verdicts[groupOf[i]] = isViable ? VIABLE : DEAD;
      }
      if (verdicts[groupOf[i]] === VIABLE) table.picks[count++] = i + 1;
      else if (sharesWork) {
        this.isDead[i] = true;
        set.left[groupOf[i]] = 0;
      }
    }
    return count;
  }

  /** Sorts the candidates into groups, and takes the picks so far and then candidate `next`, unless it is -1. */
  private group(table: Table, next: number): void {
    if (!this.isPruning) return this.sort(table, next, null);
    const { pickedEnd, depth } = table;
    try {
      this.sort(table, next, this.pruner);
      if (this.pruner?.prepare(table, this.set, this.max)) return;
    } catch (error) {
      // The pruner reads parts of the condition that a guard might have skipped, so their faults do not count.
      if (asHalt(error) instanceof Overwork) throw error;
      Object.assign(table, { pickedEnd, depth, readsPrinted: false, groupStart: 0, groupEnd: 0 });
      enterFrame(table);
    }
    this.isPruning = false;
    this.sort(table, next, null);
  }

  private sort(table: Table, next: number, pruner: Pruner | null): void {
    const { memory } = table;
    const { list, taken, total, twinOf, groupOf, set, trial } = this;
    const held = next < 0 ? taken : taken + 1;
    for (let i = 0; i < held; i++) memory[trial + i] = memory[list + (i < taken ? i : next)];
    memory[table.frame + this.slot + 1] = held;
    set.groups = set.size = 0;
    for (let i = 0; i < held; i++) {
      pruner?.groupFor(table, set, memory[trial + i], i);
      set.offer(i, memory[trial + i]);
      set.take(i);
    }
    if (next >= 0) groupOf[next] = taken;
    for (let i = taken; i < total; i++) {
      const twin = twinOf[i];
      if (i === next || this.isDead[twin]) continue;
      const card = memory[list + i];
      if (twin !== i) groupOf[i] = groupOf[twin];
      else groupOf[i] = pruner === null ? set.groups : pruner.groupFor(table, set, card, held);
      set.offer(groupOf[i], card);
    }
    for (let group = 0; group < set.groups; group++) this.verdicts[group] = OPEN;
    spend(table, total, this.path);
  }

  /** Whether some valid selection holds the cards taken, and one of `group` unless that is -1. */
  private canComplete(table: Table, group: number): boolean {
    const { set, verdicts } = this;
    if (group >= 0) table.memory[this.trial + set.size] = set.take(group);
    // Groups that are still open are tried first, so that one valid selection vouches for many.
    let open = 0;
    for (let other = 0; other < set.groups; other++) if (verdicts[other] === OPEN) open++;
    let supply = 0;
    for (let other = 0, front = 0, back = open; other < set.groups; other++) {
      set.order[(set.placeOf[other] = verdicts[other] === OPEN ? front++ : back++)] = other;
      supply += set.left[other];
    }
    if (this.isPruning) this.pruner?.beginSearch();
    let isViable = false;
    const most = Math.min(this.max - set.size, supply);
    for (let need = Math.max(0, this.min - set.size); need <= most && !isViable; need++)
      isViable = this.extend(table, 0, need, supply);
    if (group >= 0) set.putBack();
    return isViable;
  }

  /** Tries each way to add `need` cards, out of the `supply` in the groups from place `from`. */
  private extend(table: Table, from: number, need: number, supply: number): boolean {
    const { set, pruner } = this;
    table.program.searches.tries++;
    if (need === 0) {
      spend(table, this.cost, this.path);
      table.memory[table.frame + this.slot + 1] = set.size;
      return --this.triesLeft < 0 || this.holds(table);
    }
    if (this.isPruning && pruner !== null) {
      set.from = from;
      set.need = need;
      const isHopeless = pruner.rulesOut(set);
      spend(table, TRY_COST + pruner.work, this.path);
      if (isHopeless) return false;
    } else spend(table, set.groups - from, this.path);
    const triesEveryOrder = this.orderedPicks === Infinity;
    for (let place = from; place < set.groups && supply >= need; place++) {
      const group = set.order[place];
      const copies = set.left[group];
      if (copies === 0) continue;
      table.memory[this.trial + set.size] = set.take(group);
      const isViable = this.extend(table, triesEveryOrder ? 0 : place, need - 1, supply - 1);
      set.putBack();
      if (isViable) {
        this.verdicts[group] = VIABLE;
        return true;
      }
      if (!triesEveryOrder) supply -= copies;
    }
    return false;
  }
}
