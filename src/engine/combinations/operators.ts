import type { Cards, TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../compiler/scope';
import { READS_ALL } from '../formulas/reads';
import { Selector } from '../formulas/selection';
import type { Table } from '../state/table';
import { compileCombinations } from './combination';
import { Demand } from './demand';
import { BestSplit, extendsAny } from './melds';
import { Best, Points } from './scoring';

/** `read` finds the cards on `picked`, from `start`. */
function onCards(
  cards: Cards,
  scope: Scope,
  type: 'number' | 'boolean',
  read: (table: Table, start: number) => unknown,
): Formula<Table> {
  const selector = new Selector(cards, scope);
  const run = (table: Table): unknown => {
    const start = selector.gather(table);
    const value = read(table, start);
    table.pickedEnd = start;
    return value;
  };
  return { run, type, reads: READS_ALL };
}

const meeting = (demand: Demand, cards: Cards, scope: Scope): Formula<Table> =>
  onCards(cards, scope, 'boolean', (table, start) => demand.isMetBy(table, start));

export const isCombination = (argument: TableOperators['is_combination'], scope: Scope): Formula<Table> =>
  meeting(Demand.ofCombination(argument, scope), argument.cards, scope);

export const addsUp = (argument: TableOperators['adds_up'], scope: Scope): Formula<Table> =>
  meeting(Demand.ofSum(argument, scope), argument.cards, scope);

export function bestCombination(argument: TableOperators['best_combination'], scope: Scope): Formula<Table> {
  const best = new Best(argument, scope);
  return onCards(argument.cards, scope, 'number', (table, start) => best.among(table, start));
}

export function combinationPoints(
  argument: TableOperators['combination_points'],
  scope: Scope,
): Formula<Table> {
  const points = new Points(argument, scope);
  return onCards(argument.cards, scope, 'number', (table, start) => points.among(table, start));
}

export function deadwood(argument: TableOperators['deadwood'], scope: Scope): Formula<Table> {
  const split = new BestSplit(argument, scope);
  return { run: (table) => split.deadwood(table), type: 'number', reads: READS_ALL };
}

export function meldNumber(argument: TableOperators['meld_number'], scope: Scope): Formula<Table> {
  const split = new BestSplit(argument, scope);
  const subject = new Selector(argument.of ?? '$card', scope);
  return { run: (table) => split.meldOf(table, subject.first(table)), type: 'number', reads: READS_ALL };
}

export function extendsMeld(
  { melds, combinations, of }: TableOperators['extends_meld'],
  scope: Scope,
): Formula<Table> {
  const compiled = compileCombinations(combinations, scope);
  const subject = new Selector(of ?? '$card', scope);
  return onCards(melds, scope, 'boolean', (table, start) => {
    const card = table.pickedEnd > start ? subject.first(table) : 0;
    return card !== 0 && extendsAny(table, compiled, start, card);
  });
}
