import type { Script } from '../../game/definition';
import type { Step } from '../../game/steps';
import type { Program } from '../program';
import { Routine, type Raiser } from '../routine';
import { StepScope } from '../scope';
import { leave } from '../state/stack';
import { compileAdjust, plainGains } from './adjust';
import { compileChoose } from './choose';
import { compileCreate } from './create';
import { compileFlow } from './flow';
import { compileForEach } from './for-each';
import { compileIf } from './if';
import { compileMark } from './mark';
import { compileMove } from './move';
import { compileRepeat } from './repeat';
import { compileReveal } from './reveal';
import { compileRun } from './run';
import { compileShuffle } from './shuffle';
import { compileWatchStep } from './watch';

type Executors = { [Kind in Step['do']]: (step: Extract<Step, { do: Kind }>, scope: StepScope) => void };

/** A function, because the control forms and this module import each other. */
const executors = (): Executors => ({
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
  for_each: compileForEach,
  choose: compileChoose,
  run: compileRun,
});

export function compileSteps(steps: readonly Step[], scope: StepScope): void {
  for (const step of steps) executors()[step.do](step as never, scope);
}

export interface RoutineSettings {
  mayBeOffTurn?: boolean;
  /** Called at once, to bind the names that the steps begin with. */
  prepare?: (scope: StepScope) => void;
}

/** Scripts one after another, each with names of its own. The ops are emitted by `finishRoutines`. */
export function compileRoutine(
  program: Program,
  scripts: readonly Script[],
  raiser: Raiser,
  { mayBeOffTurn = false, prepare }: RoutineSettings = {},
): Routine {
  const routine = new Routine(scripts[0].path, raiser);
  const scopes = scripts.map(({ path }) => new StepScope(program, routine, path));
  prepare?.(scopes[0]);
  routine.gains = plainGains(
    program,
    scripts.flatMap(({ steps }) => steps),
  );
  program.unfinished.push(() => {
    routine.entry = routine.framedFrom = program.ops.length;
    routine.usesFrame = false;
    scripts.forEach(({ steps }, index) => {
      scopes[index].mayBeOffTurn = mayBeOffTurn;
      for (const step of steps) {
        compileSteps([step], scopes[index]);
        if (!routine.usesFrame) routine.framedFrom = program.ops.length;
      }
    });
    routine.exit = program.ops.length;
    scopes[0].emit(() => leave);
  });
  return routine;
}

export function finishRoutines({ unfinished }: Program): void {
  for (const finish of unfinished) finish();
  unfinished.length = 0;
}
