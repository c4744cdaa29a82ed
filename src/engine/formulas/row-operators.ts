import type { TableOperators } from '../../fx/expr';
import type { Formula } from '../../fx/formula';
import type { Scope } from '../compiler/scope';
import { emptiestSpace, isOnTop, lastSpace, partOf, pileSize, rowAt, spaceOf } from '../state/rows';
import type { Table } from '../state/table';
import { aboutCard, relatesToAny } from './card-operators';
import { Places } from './places';
import { READS_TABLE } from './reads';

const gap = (table: Table, a: number, b: number, part: 'column' | 'line'): number =>
  Math.abs(partOf(table, a, part) - partOf(table, b, part));

function spaces({ zone, owner, which }: TableOperators['spaces'], scope: Scope): Formula<Table> {
  const places = new Places([zone], owner, scope);
  const run = (table: Table): number => {
    const [place = 0] = places.of(table);
    const row = place === 0 ? null : rowAt(table, place);
    if (row === null) return 0;
    if (which === 'first_empty') {
      const space = emptiestSpace(table, place, row);
      return pileSize(table, place, space) === 0 ? space : 0;
    }
    const last = lastSpace(table, place, row);
    if (which === 'all') return last;
    let used = 0;
    for (let space = 1; space <= last; space++) used += Number(pileSize(table, place, space) > 0);
    return used;
  };
  return { run, type: 'number', reads: places.reads };
}

export const ROW_COMPILERS = {
  spaces,
  space_of: ({ part = 'space', of }: TableOperators['space_of'], scope: Scope) =>
    aboutCard(of, scope, 'number', READS_TABLE, (table, card) => partOf(table, card, part)),
  on_top: ({ of }: TableOperators['on_top'], scope: Scope) =>
    aboutCard(of, scope, 'boolean', READS_TABLE, isOnTop),
  lies: ({ how, ...cards }: TableOperators['lies'], scope: Scope) =>
    relatesToAny(cards, scope, (table, card, other) => {
      if (card === other || spaceOf(table, card) === 0 || spaceOf(table, other) === 0) return false;
      if (how !== 'beside') return partOf(table, card, how) === partOf(table, other, how);
      return gap(table, card, other, 'column') + gap(table, card, other, 'line') === 1;
    }),
};
