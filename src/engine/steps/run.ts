import type { RunStep } from '../../game/steps';
import type { Channel } from '../state/channel';
import { keepCards } from '../formulas/card-ref';
import { Selector } from '../formulas/selection';
import type { Routine } from '../state/routine';
import type { Binding, StepScope } from '../compiler/scope';
import { DESIGN, RESUME } from '../state/fields';
import type { Gain } from '../state/gains';
import { enqueue, enterFrame, NEEDS_FRAME, pushFrame } from '../state/stack';
import type { Table } from '../state/table';

class AbilityRunner {
  private readonly plays: Channel | null;
  private readonly ability: string | null;
  private readonly announces: boolean;
  /** The local that holds the ability picked in the offer, or -1. */
  private readonly offered: number;
  private readonly quietGains: (Gain | null)[];

  constructor({ ability, as_play, announce = false }: RunStep, scope: StepScope) {
    this.plays = as_play ? scope.program.channels.of.play : null;
    this.ability = ability ?? null;
    this.announces = announce;
    this.offered = ability === '$ability' ? (scope.find(ability)?.slot ?? -1) : -1;
    this.quietGains = this.ability === null && !announce ? scope.program.quietGains : [];
  }

  private routineOf({ memory, layout, program, frame, ability }: Table, card: number): Routine | null {
    const design = program.designs[memory[card + layout.face]];
    if (this.ability === null) return this.announces ? design.announced : design.played;
    if (this.offered < 0) return design.byId.get(this.ability) ?? null;
    return design.activated[frame === 0 ? ability : memory[frame + this.offered]] ?? null;
  }

  /** Resolves the cards listed from `word` for as long as they only give gains. Returns where it stopped. */
  runQuietly(table: Table, word: number, end: number): number {
    const { memory, actor } = table;
    const { face } = table.layout;
    const { quietGains } = this;
    if (quietGains.length === 0 || table.recorder !== null) return word;
    for (; word < end; word++) {
      const card = memory[word];
      const design = memory[card + DESIGN];
      const gains = quietGains[design];
      if (
        gains === null ||
        (face !== DESIGN && memory[card + face] !== design) ||
        !gains.tryOn(memory, actor, gains.amount)
      )
        break;
    }
    return word;
  }

  /** Resolves the card, or starts to. Returns the op to go on with: `resume` if no frame was needed. */
  run(table: Table, card: number, resume: number): number {
    const { plays } = this;
    const routine = this.routineOf(table, card);
    const mayBeHeard = plays !== null && plays.active === true && plays.concerns(table, card);
    const isHeard = mayBeHeard && !plays.isIdle(table);
    if (table.frame === 0 && (isHeard || (routine !== null && routine.gains === null))) return NEEDS_FRAME;
    if (isHeard) plays.raise(table, card, table.actor, 0);
    if (routine === null) return resume;
    if (table.queued !== 0) {
      // The triggers of the play come first.
      enqueue(table, routine, table.actor, card);
      return resume;
    }
    table.recorder?.ran?.(routine.raiser.id, routine.path);
    if (routine.gains !== null) {
      routine.gains.apply(table);
      if (plays !== null && !mayBeHeard && this.ability === null && !this.announces)
        this.quietGains[table.memory[card + table.layout.face]] = routine.gains;
      return resume;
    }
    table.memory[table.frame + RESUME] = resume;
    pushFrame(table, routine, table.actor, card);
    return enterFrame(table);
  }
}

export function compileRun(step: RunStep, scope: StepScope): void {
  const cards = new Selector(step.cards, scope);
  const runner = new AbilityRunner(step, scope);
  const { isQuick } = scope.program;
  const only = isQuick ? cards.onlyCard : null;
  if (only !== null) {
    scope.emit((next) => (table) => {
      const card = only.first(table);
      return card === 0 ? next : runner.run(table, card, next);
    });
    return;
  }

  // The list is used up from its front. A named one is read where it lies.
  const list: Binding = { kind: 'cards', slot: scope.routine.addLocals(2), picked: false };
  const named = isQuick && typeof step.cards === 'string' ? scope.find(step.cards) : undefined;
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
    let word = memory[frame + slot];
    const end = word + memory[frame + slot + 1];
    while ((word = runner.runQuietly(table, word, end)) < end) {
      memory[frame + slot] = ++word;
      memory[frame + slot + 1] = end - word;
      const op = runner.run(table, memory[word - 1], next - 1);
      if (table.frame !== frame || table.queued !== 0) return op;
    }
    return next;
  });
}
