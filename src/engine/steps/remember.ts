import type { StepOf } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { Amount } from '../formulas/values';

export function compileRemember(step: StepOf<'remember'>, scope: StepScope): void {
  const amount = new Amount(step.value, scope);
  const { slot } = (step.update && scope.find(step.as)) || scope.define(step.as, 'number');
  scope.emit((next) => (table) => {
    table.memory[table.frame + slot] = amount.of(table);
    return next;
  });
}
