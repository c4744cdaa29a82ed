import type { Formula } from '../../fx/formula';
import type { Scope } from '../scope';
import { FRESH, SIZE } from '../state/fields';
import type { Table } from '../state/table';
import type { Places } from './places';
import { READS_DESIGN } from './reads';
import { sumOver } from './selection';
import type { CardValue } from './values';

/**
 * The total of a value over every card of some places. Bots score many positions that differ by one
 * move, so their totals are remembered in the state, place by place, until that place changes.
 */
export function compileTotal(places: Places, value: CardValue, scope: Scope): Formula<Table>['run'] {
  if (scope.totalsLeft === 0 || (value.reads & ~READS_DESIGN) !== 0) {
    return (table) => {
      const list = places.of(table);
      let total = 0;
      for (let i = 0; i < list.length; i++) total += sumOver(table, list[i], value);
      return total;
    };
  }
  const slot = --scope.totalsLeft;
  const bit = 1 << slot;
  const workOut = (table: Table, place: number): number => {
    const { impure } = table;
    table.impure = false;
    const total = sumOver(table, place, value);
    table.doubles[table.layout.totalsOf[place] + slot] = total;
    if (!table.impure) table.memory[place + FRESH] |= bit;
    table.impure ||= impure;
    return total;
  };
  return (table) => {
    const { memory, doubles } = table;
    const { totalsOf } = table.layout;
    const list = places.of(table);
    let total = 0;
    for (let i = 0; i < list.length; i++) {
      const place = list[i];
      if (memory[place + SIZE] === 0) continue;
      total += memory[place + FRESH] & bit ? doubles[totalsOf[place] + slot] : workOut(table, place);
    }
    return total;
  };
}
