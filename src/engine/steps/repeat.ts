import type { RepeatStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { Amount, compileTest } from '../formulas/values';
import { compileLoop } from './loop';

const MOST_PASSES = 0x7fffffff;

export function compileRepeat(step: RepeatStep, scope: StepScope): void {
  const count = new Amount(step.count ?? MOST_PASSES, scope);
  const isDone = compileTest(step.until ?? false, scope);
  const left = scope.routine.addLocals(1);
  const pass = step.as === undefined ? 0 : scope.routine.addLocals(1);
  compileLoop(scope, {
    begin: (table) => {
      table.memory[table.frame + left] = Math.max(0, Math.min(MOST_PASSES, count.of(table)));
      if (pass !== 0) table.memory[table.frame + pass] = 0;
    },
    advance: (table) => {
      if (pass !== 0) table.memory[table.frame + pass]++;
      return table.memory[table.frame + left]-- > 0 && !isDone(table);
    },
    body: (inner) => {
      if (step.as !== undefined) inner.bind(step.as, { kind: 'number', slot: pass, picked: false });
      inner.compileSteps(step.steps);
    },
  });
}
