import type { Expr } from '../../fx/expr';
import type { Step } from '../../game/steps';
import type { Program } from '../state/program';
import type { Routine } from '../state/routine';
import type { Op } from '../state/stack';
import type { Compiler } from './compiler';
import type { TableFormula } from './terms';

/**
 * A named result in a frame. `cards` takes two words, the start and length of a list; `player`
 * holds the player plus 1, and `zone` a place. Each is 0 when it holds nothing.
 */
export interface Binding {
  kind: 'card' | 'cards' | 'player' | 'zone' | 'number';
  slot: number;
  /** Its cards were picked for what they are, where others may not have seen which. */
  picked: boolean;
  /** It is the routine's source, or the ability offered, which registers hold when there is no frame. */
  inRegister?: true;
}

/** An op's index, for a jump that is emitted before its target. */
export interface Label {
  op: number;
}

/** Where something is being compiled: its field, and the names that it can see. */
export class Scope {
  readonly program: Program;

  private readonly names = new Map<string, Binding>();

  constructor(
    readonly compiler: Compiler,
    readonly path: string,
    private readonly parent: Scope | null = null,
  ) {
    this.program = compiler.program;
  }

  compile(expr: Expr): TableFormula {
    return this.compiler.language.formula(expr, this);
  }

  /** The scope of a field of this entry or, if this is its `effects`, of a field beside them. */
  field(name: string): Scope {
    return new Scope(this.compiler, `${this.path.replace(/\.effects$/, '')}.${name}`, this);
  }

  /** Takes a name with or without its `$`. */
  find(name: string): Binding | undefined {
    return this.names.get(name.replace(/^\$/, '')) ?? this.parent?.find(name);
  }

  bind(name: string, binding: Binding): Binding {
    this.names.set(name, binding);
    return binding;
  }

  protected findOwn(name: string): Binding | undefined {
    return this.names.get(name);
  }
}

/** A scope inside a routine, which can add locals and ops to it. */
export class StepScope extends Scope {
  /** Whether `$actor` here may be someone other than the turn's player. */
  mayBeOffTurn = false;

  constructor(
    compiler: Compiler,
    readonly routine: Routine,
    path: string,
    parent: Scope | null = null,
  ) {
    super(compiler, path, parent);
  }

  compileSteps(steps: readonly Step[]): void {
    for (const step of steps) this.compiler.language.step(step, this);
  }

  override find(name: string): Binding | undefined {
    const binding = super.find(name);
    if (binding && !binding.inRegister) this.routine.usesFrame = true;
    return binding;
  }

  /** Names made in the new scope stay inside it. */
  inner(): StepScope {
    const scope = new StepScope(this.compiler, this.routine, this.path, this);
    scope.mayBeOffTurn = this.mayBeOffTurn;
    return scope;
  }

  /** Naming something again keeps its slot, so that either branch of an `if` can fill it. */
  define(name: string, kind: Binding['kind'], picked = false): Binding {
    const earlier = this.findOwn(name);
    this.routine.usesFrame = true;
    const slot = earlier?.kind === kind ? earlier.slot : this.routine.addLocals(kind === 'cards' ? 2 : 1);
    return this.bind(name, { kind, slot, picked });
  }

  /** The index that the next op will have. */
  here(): number {
    return this.program.ops.length;
  }

  /** `make` is given the index of the op that follows. */
  emit(make: (next: number) => Op): void {
    this.program.routineAt.push(this.routine);
    this.program.choiceAt[this.here()] ??= null;
    this.program.ops.push(make(this.here() + 1));
  }

  jump(label: Label): void {
    this.emit(() => () => label.op);
  }
}
