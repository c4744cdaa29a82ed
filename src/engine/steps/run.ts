import type { RunStep } from '../../game/steps';
import type { Channel } from '../events/channel';
import { keepCards } from '../formulas/card-ref';
import { Selector } from '../formulas/selection';
import type { Routine } from '../routine';
import type { Binding, StepScope } from '../scope';
import { RESUME } from '../state/fields';
import { enqueue, enterFrame, pushFrame } from '../state/stack';
import type { Table } from '../state/table';

class Runner {
  private readonly plays: Channel | null;
  private readonly ability: string | null;
  /** The local that holds the ability picked in the offer, or -1. */
  private readonly offered: number;

  constructor({ ability, as_play }: RunStep, scope: StepScope) {
    this.plays = as_play ? scope.program.channels.of.play : null;
    this.ability = ability ?? null;
    this.offered = ability === '$ability' ? (scope.find(ability)?.slot ?? -1) : -1;
  }

  private routineOf({ memory, layout, program, frame }: Table, card: number): Routine | null {
    const design = program.designs[memory[card + layout.face]];
    if (this.ability === null) return design.played;
    return (
      (this.offered < 0
        ? design.byId.get(this.ability)
        : design.activated[memory[frame + this.offered]]?.routine) ?? null
    );
  }

  /** Resolves the card, or starts to. Returns the op to go on with: `resume` if no frame was needed. */
  run(table: Table, card: number, resume: number): number {
    const { plays } = this;
    const routine = this.routineOf(table, card);
    if (plays !== null && plays.active && plays.concerns(table, card))
      plays.raise(table, card, table.actor, 0);
    if (routine === null) return resume;
    if (table.queued !== 0) {
      // The triggers of the play come first.
      enqueue(table, routine, table.actor, card);
      return resume;
    }
    if (routine.gains !== null) {
      routine.gains.apply(table);
      return resume;
    }
    table.memory[table.frame + RESUME] = resume;
    pushFrame(table, routine, table.actor, card);
    return enterFrame(table);
  }
}

export function compileRun(step: RunStep, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const runner = new Runner(step, scope);
  const only = cards.onlyCard;
  if (only !== null) {
    scope.emit((next) => (table) => {
      const card = only.first(table);
      return card === 0 ? next : runner.run(table, card, next);
    });
    return;
  }

  // The list is used up from its front. A named one is read where it lies.
  const list: Binding = { kind: 'cards', slot: scope.routine.addLocals(2), picked: false };
  const named = typeof step.cards === 'string' ? scope.find(step.cards) : undefined;
  const { slot } = list;
  scope.emit((next) => (table) => {
    const { memory, frame } = table;
    if (named === undefined) keepCards(table, cards.take(table), list);
    else {
      memory[frame + slot] = memory[frame + named.slot];
      memory[frame + slot + 1] = memory[frame + named.slot + 1];
    }
    return next;
  });
  scope.emit((next) => (table) => {
    const { memory, frame } = table;
    while (memory[frame + slot + 1] > 0) {
      memory[frame + slot + 1]--;
      const op = runner.run(table, memory[memory[frame + slot]++], next - 1);
      if (table.frame !== frame || table.queued !== 0) return op;
    }
    return next;
  });
}
