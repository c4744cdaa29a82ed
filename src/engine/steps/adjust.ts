import type { AdjustStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { firstFrom, Players } from '../formulas/players';
import { Selector } from '../formulas/selection';
import { Amount } from '../formulas/values';
import type { Table } from '../state/table';

/** The amount is worked out once, before anything changes. */
export function compileAdjust(step: AdjustStep, scope: StepScope): void {
  const counter = scope.program.counter(step.tracker);
  const sets = step.set != null;
  const amount = new Amount(step.set ?? step.add ?? 0, scope);
  const cards = counter.onCards ? new Selector(step.cards ?? '$source', scope) : null;
  const owners = new Players(counter.perPlayer ? step.owner : 'player', scope);
  const result = step.as ? scope.define(step.as, 'number') : null;

  if (scope.program.isQuick && cards === null && owners.isActor && result === null && !sets) {
    scope.emit((next) => (table) => {
      counter.add(table, table.actor, 0, amount.of(table));
      return next;
    });
    return;
  }
  const change = (table: Table, player: number, card: number, value: number): number =>
    sets ? counter.set(table, player, card, value) : counter.add(table, player, card, value);
  scope.emit((next) => (table) => {
    const value = amount.of(table);
    let total = 0;
    if (cards !== null) {
      const start = cards.take(table);
      for (let i = start; i < table.pickedEnd; i++) {
        total += change(table, table.ownerOf(table.picked[i]), table.picked[i], value);
      }
      table.pickedEnd = start;
    } else {
      for (let rest = owners.of(table); rest !== 0;) {
        const player = firstFrom(rest, table.actor);
        total += change(table, player, 0, value);
        rest &= ~(1 << player);
      }
    }
    if (result !== null) table.memory[table.frame + result.slot] = total;
    return next;
  });
}
