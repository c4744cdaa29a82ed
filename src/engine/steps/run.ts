import type { RunStep } from '../../game/steps';
import { Selector } from '../formulas/selection';
import type { Routine } from '../routine';
import type { StepScope } from '../scope';
import { RESUME } from '../state/fields';
import { enqueue, enterFrame, pushFrame } from '../state/stack';
import type { Table } from '../state/table';
import { loopOverCards } from './for-each';

function emitRun({ ability, as_play }: RunStep, scope: StepScope, cardOf: (table: Table) => number): void {
  const { program } = scope;
  const plays = program.channels.of.play;
  const offered = ability === '$ability' ? (scope.find(ability)?.slot ?? -1) : -1;
  const routineOf = (table: Table, card: number): Routine | null | undefined => {
    const design = program.designs[table.memory[card + table.layout.face]];
    if (ability === undefined) return design.played;
    return offered < 0
      ? design.byId.get(ability)
      : design.activated[table.memory[table.frame + offered]]?.routine;
  };
  scope.emit((next) => (table) => {
    const card = cardOf(table);
    if (card === 0) return next;
    const routine = routineOf(table, card);
    if (as_play && plays.active) plays.raise(table, card, table.actor, 0);
    if (!routine) return next;
    if (table.queued !== 0) {
      // The triggers of the play come first.
      enqueue(table, routine, table.actor, card);
      return next;
    }
    table.memory[table.frame + RESUME] = next;
    pushFrame(table, routine, table.actor, card);
    return enterFrame(table);
  });
}

export function compileRun(step: RunStep, scope: StepScope): void {
  const only = new Selector(step.cards, scope).onlyCard;
  if (only !== null) return emitRun(step, scope, (table) => only.first(table));
  loopOverCards(scope, { cards: step.cards }, (inner, { slot }) =>
    emitRun(step, inner, ({ memory, frame }) => memory[frame + slot]),
  );
}
