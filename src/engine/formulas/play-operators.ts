import type { TableOperators } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { Halt } from '../state/halt';
import { targetOf } from '../state/marks';
import { enterFrame, popFrame, pushFrame } from '../state/stack';
import type { Table } from '../state/table';
import { printedBill } from './bill';
import { aboutCard, relatesToAny } from './card-operators';
import { READS_ALL } from './reads';

const DEEPEST = 8;

/** Tries the opening choice in a frame of its own, and leaves the registers as they were. */
function canAnnounce(table: Table, card: number): boolean {
  const routine = table.program.designs[table.memory[card + table.layout.face]].announced;
  if (routine === null || routine.canBegin === null) return true;
  if (++table.depth > DEEPEST)
    throw new Halt('bad_value', routine.path, 'whether this can be played depends on itself.');
  const { frame, actor, source, card: tested, outer, eventCard, eventPlayer, amount } = table;
  pushFrame(table, routine, actor, card);
  enterFrame(table);
  const isPossible = routine.canBegin(table);
  popFrame(table);
  Object.assign(table, { frame, actor, source, card: tested, outer, eventCard, eventPlayer, amount });
  table.depth--;
  return isPossible;
}

export const PLAY_COMPILERS = {
  targets: (cards: TableOperators['targets'], scope: Scope) =>
    relatesToAny(cards, scope, (table, card, other) => targetOf(table, card) === other),
  can_pay({ of, discounts_only }: TableOperators['can_pay'], scope: Scope) {
    const bill = printedBill(scope);
    return aboutCard(of, scope, 'boolean', READS_ALL, (table, card) =>
      discounts_only ? bill.comesToNothing(table, card) : bill.isAffordable(table, card, null),
    );
  },
  can_announce: ({ of }: TableOperators['can_announce'], scope: Scope) =>
    aboutCard(of, scope, 'boolean', READS_ALL, canAnnounce),
};
