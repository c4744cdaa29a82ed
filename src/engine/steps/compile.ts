import type { Step } from '../../game/steps';
import { StepScope } from '../compiler/scope';
import { compileAdjust } from './adjust';
import { compileChoose } from './choose';
import { compileCreate } from './create';
import { compileFlow } from './flow';
import { compileForEach } from './for-each';
import { compileIf } from './if';
import { compileMark } from './mark';
import { compileMove } from './move';
import { compileRemember } from './remember';
import { compileRepeat } from './repeat';
import { compileReveal } from './reveal';
import { compileRun } from './run';
import { compileShuffle } from './shuffle';
import { compileWatchStep } from './watch';

type Compilers = { [Kind in Step['do']]: (step: Extract<Step, { do: Kind }>, scope: StepScope) => void };

const COMPILERS: Compilers = {
  move: compileMove,
  shuffle: compileShuffle,
  reveal: compileReveal,
  create: compileCreate,
  adjust: compileAdjust,
  mark: compileMark,
  watch: compileWatchStep,
  flow: compileFlow,
  if: compileIf,
  repeat: compileRepeat,
  remember: compileRemember,
  for_each: compileForEach,
  choose: compileChoose,
  run: compileRun,
};

export const compileStep = (step: Step, scope: StepScope): void => COMPILERS[step.do](step as never, scope);
