import type { IfStep } from '../../game/steps';
import { compileTest } from '../formulas/values';
import type { StepScope } from '../scope';
import { compileSteps } from './compile';

export function compileIf(step: IfStep, scope: StepScope): void {
  const holds = compileTest(step.condition, scope);
  const otherwise = { op: 0 };
  const end = { op: 0 };
  scope.emit((next) => (table) => (holds(table) ? next : otherwise.op));
  compileSteps(step.then, scope);
  if (step.else?.length) scope.jump(end);
  otherwise.op = scope.here();
  compileSteps(step.else ?? [], scope);
  end.op = scope.here();
}
