import type { Expr, TableOperators } from '../../fx/expr';
import type { Script } from '../../game/definition';
import type { Step } from '../../game/steps';
import { plainGains } from '../state/gains';
import type { Program } from '../state/program';
import { Routine, type Raiser } from '../state/routine';
import { leave } from '../state/stack';
import type { Table } from '../state/table';
import { Scope, StepScope } from './scope';
import type { TableFormula } from './terms';

/** Formulas and steps nest, so their compilers reach these through a scope and never import them. */
export interface Language {
  formula(expr: Expr, scope: Scope): TableFormula;
  step(step: Step, scope: StepScope): void;
}

/** A compiler for each of these operators. */
export type Compilers<Names extends keyof TableOperators> = {
  [Name in Names]: (argument: TableOperators[Name], scope: Scope) => TableFormula;
};

/** A design's one attribute that changes in play, where all copies of one owner agree on it. */
interface ChangingAttribute {
  attribute: { of(table: Table, card: number): unknown };
  /** Whether it reads nothing but how many cards the owner's zones hold. */
  followsSizes: boolean;
}

interface RoutineSettings {
  mayBeOffTurn?: boolean;
  /** Called at once, to bind the names that the steps begin with. */
  prepare?: (scope: StepScope) => void;
}

/** Fills a program, and holds what only compiling needs. */
export class Compiler {
  /** By design; null if it has several, or copies may differ. */
  readonly changingAttribute: (ChangingAttribute | null | undefined)[] = [];
  /** NaN for every design, shared by the card values that have learnt nothing yet. */
  readonly unknownByDesign: Float64Array;
  /** By a filter's JSON. */
  readonly verdicts = new Map<string, readonly number[]>();
  /** Routines met inside others wait here, because a routine's ops must be consecutive. */
  private readonly unfinished: (() => void)[] = [];

  constructor(
    readonly program: Program,
    readonly language: Language,
  ) {
    this.unknownByDesign = new Float64Array(program.definition.cards.length).fill(NaN);
  }

  /** A scope with no names, for the field at `path`. */
  at(path: string): Scope {
    return new Scope(this, path);
  }

  /** Scripts one after another, each with names of its own. The ops are emitted by `finishRoutines`. */
  routine(
    scripts: readonly Script[],
    raiser: Raiser,
    { mayBeOffTurn = false, prepare }: RoutineSettings = {},
  ): Routine {
    const { ops } = this.program;
    const routine = new Routine(scripts[0].path, raiser);
    const scopes = scripts.map(({ path }) => new StepScope(this, routine, path));
    const allSteps = scripts.flatMap(({ steps }) => steps);
    prepare?.(scopes[0]);
    routine.gains = plainGains(this.program, allSteps);
    this.unfinished.push(() => {
      routine.entry = routine.framedFrom = ops.length;
      routine.usesFrame = false;
      scripts.forEach(({ steps }, index) => {
        scopes[index].mayBeOffTurn = mayBeOffTurn;
        for (const step of steps) {
          this.language.step(step, scopes[index]);
          if (!routine.usesFrame) routine.framedFrom = ops.length;
        }
      });
      routine.exit = ops.length;
      scopes[0].emit(() => leave);
    });
    return routine;
  }

  finishRoutines(): void {
    for (const finish of this.unfinished) finish();
    this.unfinished.length = 0;
  }
}
