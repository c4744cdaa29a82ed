import type { IfStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { compileTest } from '../formulas/values';

export function compileIf(step: IfStep, scope: StepScope): void {
  const holds = compileTest(step.condition, scope);
  const otherwise = { op: 0 };
  const end = { op: 0 };
  scope.emit((next) => (table) => (holds(table) ? next : otherwise.op));
  scope.compileSteps(step.then);
  if (step.else?.length) scope.jump(end);
  otherwise.op = scope.here();
  scope.compileSteps(step.else ?? []);
  end.op = scope.here();
}
