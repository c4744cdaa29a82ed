import type { COMBINATION_OPERATORS } from '../../fx/combination-operators';
import type { Cards } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Compilers } from '../compiler/compiler';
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

export const COMBINATION_COMPILERS: Compilers<keyof typeof COMBINATION_OPERATORS> = {
  is_combination: (argument, scope) => meeting(Demand.ofCombination(argument, scope), argument.cards, scope),
  adds_up: (argument, scope) => meeting(Demand.ofSum(argument, scope), argument.cards, scope),
  best_combination(argument, scope) {
    const best = new Best(argument, scope);
    return onCards(argument.cards, scope, 'number', (table, start) => best.among(table, start));
  },
  combination_points(argument, scope) {
    const points = new Points(argument, scope);
    return onCards(argument.cards, scope, 'number', (table, start) => points.among(table, start));
  },
  deadwood(argument, scope) {
    const split = new BestSplit(argument, scope);
    return { run: (table) => split.deadwood(table), type: 'number', reads: READS_ALL };
  },
  meld_number(argument, scope) {
    const split = new BestSplit(argument, scope);
    const subject = new Selector(argument.of ?? '$card', scope);
    return { run: (table) => split.meldOf(table, subject.first(table)), type: 'number', reads: READS_ALL };
  },
  extends_meld({ melds, combinations, of }, scope) {
    const compiled = compileCombinations(combinations, scope);
    const subject = new Selector(of ?? '$card', scope);
    return onCards(melds, scope, 'boolean', (table, start) => {
      const card = table.pickedEnd > start ? subject.first(table) : 0;
      return card !== 0 && extendsAny(table, compiled, start, card);
    });
  },
};
