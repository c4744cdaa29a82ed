import type { RepeatStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { Amount, compileTest } from '../formulas/values';
import { compileLoop } from './loop';

const MOST_PASSES = 0x7fffffff;

export function compileRepeat(step: RepeatStep, scope: StepScope): void {
  const count = new Amount(step.count ?? MOST_PASSES, scope);
  const isDone = compileTest(step.until ?? false, scope);
  const left = scope.routine.addLocals(1);
  compileLoop(scope, {
    begin: (table) =>
      void (table.memory[table.frame + left] = Math.max(0, Math.min(MOST_PASSES, count.of(table)))),
    advance: (table) => table.memory[table.frame + left]-- > 0 && !isDone(table),
    body: (inner) => inner.compileSteps(step.steps),
  });
}
