import type { Program } from './program';
import type { Routine } from './routine';
import type { Op } from './state/stack';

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
  readonly path: string;
  private readonly parent: Scope | null;
  private readonly names = new Map<string, Binding>();

  constructor(program: Program, path: string, parent: Scope | null = null) {
    this.program = program;
    this.path = path;
    this.parent = parent;
  }

  /** The scope of a field of this entry or, if this is its `effects`, of a field beside them. */
  field(name: string): Scope {
    return new Scope(this.program, `${this.path.replace(/\.effects$/, '')}.${name}`, this);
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
  readonly routine: Routine;
  /** Whether `$actor` here may be someone other than the turn's player. */
  mayBeOffTurn = false;

  constructor(program: Program, routine: Routine, path = routine.path, parent: Scope | null = null) {
    super(program, path, parent);
    this.routine = routine;
  }

  override find(name: string): Binding | undefined {
    const binding = super.find(name);
    if (binding && !binding.inRegister) this.routine.usesFrame = true;
    return binding;
  }

  /** Names made in the new scope stay inside it. */
  inner(): StepScope {
    const scope = new StepScope(this.program, this.routine, this.path, this);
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
