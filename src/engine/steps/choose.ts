import type { ChooseOption, ChooseStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { Amount } from '../formulas/values';
import { CardChoice } from './choose-cards';
import { SingleChoice } from './choose-one';

function compileBranches({ options }: ChooseOption, scope: StepScope, slot: number): void {
  const end = { op: 0 };
  const starts: number[] = [];
  scope.emit(
    () =>
      ({ memory, frame }) =>
        memory[frame + slot] === 0 ? end.op : starts[memory[frame + slot] - 1],
  );
  for (const { steps } of options) {
    starts.push(scope.here());
    scope.compileSteps(steps);
    scope.jump(end);
  }
  end.op = scope.here();
}

export function compileChoose(step: ChooseStep, scope: StepScope): void {
  if (step.what === 'cards') return new CardChoice(step, scope).emit(scope);
  const choice = new SingleChoice(step, scope);
  if (!step.at_random) choice.emit(scope);
  else choice.emitRoll(scope, new Amount((step.what === 'number' ? step.times : undefined) ?? 1, scope));
  if (step.what === 'option') compileBranches(step, scope, choice.slot);
}
