import type { StepScope } from '../compiler/scope';
import { STACK_END } from '../state/fields';
import type { Table } from '../state/table';
import { spend } from '../state/work';

export interface Loop {
  begin(table: Table): void;
  /** Prepares the next pass, or says that there is none. */
  advance(table: Table): boolean;
  /** Emits the body into a scope whose names are forgotten after each pass. */
  body(scope: StepScope): void;
}

export function compileLoop(scope: StepScope, { begin, advance, body }: Loop): void {
  const { routine } = scope;
  const stackEnd = routine.addLocals(1);
  const inner = { start: routine.size, end: 0 };
  const end = { op: 0 };
  const head = { op: 0 };
  const pass = (table: Table): number => {
    const { memory, frame } = table;
    // Moves and shuffles have no field of their own: their work is put down to the loop.
    spend(table, 1, routine.path);
    memory[STACK_END] = memory[frame + stackEnd];
    for (let local = inner.start; local < inner.end; local++) memory[frame + local] = 0;
    return advance(table) ? head.op : end.op;
  };
  scope.emit(() => (table) => {
    begin(table);
    table.memory[table.frame + stackEnd] = table.memory[STACK_END];
    return pass(table);
  });
  head.op = scope.here();
  body(scope.inner());
  inner.end = routine.size;
  scope.emit(() => pass);
  end.op = scope.here();
}
