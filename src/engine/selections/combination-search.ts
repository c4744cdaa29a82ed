/* The picks of a choice whose cards must make a combination. Only the matches are tried, never all subsets. */
import { clausesOf } from '../../fx/clauses';
import type { Expr, TableOperators } from '../../fx/expr';
import { isObject } from '../../fx/json';
import { inFormula } from '../../game/format/visit';
import type { CompiledCombination } from '../combinations/combination';
import { Demand } from '../combinations/demand';
import type { Finder } from '../combinations/finder';
import { MeteredVisitor } from '../combinations/visitor';
import type { Scope } from '../compiler/scope';
import { costOf } from '../formulas/cost';
import { compileTest } from '../formulas/values';
import type { Table } from '../state/table';
import { countOrderedPicks } from './reading';

/** What the clause asks of the whole selection, if that is a combination which does not itself depend on it. */
function demandOf(clause: Expr, name: string, scope: Scope): Demand | null {
  if (!isObject(clause)) return null;
  const { is_combination: combination, adds_up: sum } = clause as Partial<TableOperators>;
  const { cards, ...rest } = combination ?? sum ?? {};
  const { names, variables } = inFormula({ [combination ? 'is_combination' : 'adds_up']: rest as Expr });
  if (cards !== `$${name}` || names.includes(`$${name}`) || variables.includes(`results.${name}`))
    return null;
  return combination ? Demand.ofCombination(combination, scope) : Demand.ofSum(sum!, scope);
}

export class CombinationSearch extends MeteredVisitor {
  /** By candidate: false once it is known to lead to a valid selection. */
  override wanted: boolean[] = [];
  private readonly others: ((table: Table) => boolean) | null;
  private readonly cost: number;

  // The question being answered.
  private combination!: CompiledCombination;
  private start = 0;
  private missing = 0;

  private constructor(
    private readonly demand: Demand,
    others: Expr[],
    private readonly slot: number,
    scope: Scope,
  ) {
    super(scope.path);
    this.others = others.length > 0 ? compileTest({ and: others }, scope) : null;
    this.cost = 2 + (costOf(others) >> 2);
  }

  /** Null unless the condition is a combination, alone or with clauses to which the order of picks means nothing. */
  static of(condition: Expr, name: string, slot: number, scope: Scope): CombinationSearch | null {
    if (!scope.program.isQuick || countOrderedPicks(condition, name) > 0) return null;
    const clauses = clausesOf(condition);
    for (const [index, clause] of clauses.entries()) {
      const demand = demandOf(clause, name, scope);
      if (demand) return new CombinationSearch(demand, clauses.toSpliced(index, 1), slot, scope);
    }
    return null;
  }

  /**
   * Settles `wanted` for the candidates on `picked` from `start`, of which the first `taken` are picked already.
   * It may stop once `enough` are viable. The selection's list must have room for a trial.
   */
  search(table: Table, start: number, taken: number, min: number, max: number, enough: number): void {
    const { demand, wanted } = this;
    const end = table.pickedEnd;
    this.table = table;
    this.start = start;
    this.missing = Math.min(enough, end - start - taken);
    for (let i = 0; i < end - start; i++) wanted[i] = i >= taken;
    demand.begin(table);
    for (const combination of demand.combinations) {
      const fewest = Math.max(min, taken + 1, demand.fewest(combination));
      const most = Math.min(max, demand.most(combination));
      if (fewest > most || !combination.mayHave(table, fewest, most)) continue;
      this.combination = combination;
      if (combination.load(table, start, end, taken) && combination.finder.search(this, taken, fewest, most))
        return;
    }
  }

  visit({ match, size }: Finder, height: number): boolean {
    const { wanted } = this;
    let isNews = false;
    for (let i = 0; i < size; i++) isNews ||= wanted[match[i]];
    if (!isNews || !this.demand.accepts(this.combination, size, height) || !this.meetsOthers(match, size))
      return false;
    for (let i = 0; i < size; i++) {
      if (wanted[match[i]]) this.missing--;
      wanted[match[i]] = false;
    }
    return this.missing <= 0;
  }

  private meetsOthers(match: readonly number[], size: number): boolean {
    if (this.others === null) return true;
    const { table } = this;
    const { memory, picked, frame } = table;
    for (let i = 0; i < size; i++) memory[memory[frame + this.slot] + i] = picked[this.start + match[i]];
    memory[frame + this.slot + 1] = size;
    this.charge(this.cost);
    return this.others(table);
  }
}
