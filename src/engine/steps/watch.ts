import { EXPIRIES, type WatchStep } from '../../game/steps';
import type { StepScope } from '../compiler/scope';
import { compileWatch } from '../events/listeners';
import { Selector } from '../formulas/selection';
import { Amount } from '../formulas/values';
import { install, UNLIMITED } from '../state/lasting';
import { singleOut } from '../state/marks';

export function compileWatchStep(step: WatchStep, scope: StepScope): void {
  const { compiler, program, path } = scope;
  const watch = program.channels.watches.push(scope.routine.raiser) - 1;
  const what = { watch, until: EXPIRIES.indexOf(step.until ?? 'turn'), path };
  const { listener, channels } = compileWatch(step, compiler.at(path), scope.routine.raiser, false);
  for (const channel of channels) channel.addInstallable(what.watch, listener);

  const cards = step.cards === undefined ? null : new Selector(step.cards, scope);
  const limit = step.uses == null ? null : new Amount(step.uses, scope);
  const add = new Amount(step.kind === 'modifier' ? step.add : 0, scope);
  scope.emit((next) => (table) => {
    const uses = limit === null ? UNLIMITED : Math.max(0, limit.of(table));
    if (uses === 0) return next;
    const amount = add.of(table);
    if (cards === null) install(table, what, 0, uses, amount);
    else {
      const start = cards.take(table);
      for (let i = start; i < table.pickedEnd; i++) {
        singleOut(table, table.picked[i]);
        install(table, what, table.picked[i], uses, amount);
      }
      table.pickedEnd = start;
    }
    return next;
  });
}
