import type { Step } from '../../game/steps';
import { Target } from '../formulas/places';
import { Selector } from '../formulas/selection';
import type { Scope } from '../compiler/scope';
import { movePassing } from '../state/bulk-moves';
import { BELOW, DESIGN, STACK_END, TOP } from '../state/fields';
import type { Gain } from '../state/gains';
import type { Table } from '../state/table';
import { LayingOut } from '../steps/fixed-moves';

/** A verb that lays out all the cards of a kind and plays them. While they only add to one tracker, it needs no frame. */
export class PlayAll {
  private constructor(
    private readonly layingOut: LayingOut,
    private readonly quietGains: readonly (Gain | null)[],
  ) {}

  /** Null for steps of any other shape. */
  static of([move, run, ...rest]: readonly Step[], scope: Scope): PlayAll | null {
    if (move?.do !== 'move' || run?.do !== 'run' || rest.length > 0) return null;
    if (!move.as || run.cards !== `$${move.as}` || run.ability != null || scope.program.survey.copies)
      return null;
    const layingOut = LayingOut.of(new Selector(move.cards, scope), new Target(move, scope));
    return layingOut && new PlayAll(layingOut, scope.program.quietGains);
  }

  /** False, with nothing changed, if the steps must be run. */
  tryOn(table: Table): boolean {
    const { memory } = table;
    const { quietGains } = this;
    const { verdicts } = this.layingOut;
    const plan = this.layingOut.planIn(table);
    if (plan === null) return false;
    let first: Gain | null = null;
    let total = 0;
    for (let card = memory[plan.from + TOP]; card !== 0; card = memory[card + BELOW]) {
      const design = memory[card + DESIGN];
      if (verdicts[design] !== 1) continue;
      const gain = quietGains[design];
      if (gain === null) return false;
      if (first === null) first = gain;
      if (!gain.addsUpWith(first)) return false;
      total += gain.amount;
    }
    if (first === null || !first.tryOn(memory, table.actor, total)) return false;
    movePassing(table, plan, verdicts, memory[STACK_END]);
    return true;
  }
}
