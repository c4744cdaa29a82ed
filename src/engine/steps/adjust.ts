import type { AdjustStep, Step } from '../../game/steps';
import { firstFrom, Players } from '../formulas/players';
import { Selector } from '../formulas/selection';
import { Amount } from '../formulas/values';
import type { Program } from '../program';

import type { StepScope } from '../scope';
import type { Table } from '../state/table';
import { Gain } from '../state/gains';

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

/** Null unless every step adds a fixed amount to a tracker of the acting player's, or a shared one. */
export function plainGains(program: Program, steps: readonly Step[]): Gain | null {
  const adds = steps.filter(
    (step): step is AdjustStep =>
      step.do === 'adjust' && step.set == null && (step.owner ?? 'player') === 'player',
  );
  if (adds.length < steps.length) return null;
  return Gain.chain(adds.map(({ tracker, add }) => ({ counter: program.counter(tracker), amount: add })));
}
