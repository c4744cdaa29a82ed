/* `move` steps whose places the acting player alone decides, so that their plans are found once. */
import type { Places, Target } from '../formulas/places';
import type { Selector } from '../formulas/selection';
import type { Amount } from '../formulas/values';
import type { StepScope } from '../compiler/scope';
import { isClear, moveFromTop, movePassing } from '../state/bulk-moves';
import { EXPOSED, MAX_PLAYERS, SIZE, STACK_END } from '../state/fields';
import { finishMoves, ON_TOP } from '../state/moves';
import { planOf, type MovePlan } from '../state/move-plans';
import { recycle } from '../state/shuffles';
import type { Table } from '../state/table';

export class FixedPlans {
  private readonly byActor = Array.from({ length: MAX_PLAYERS }, (): MovePlan[] | null => null);

  constructor(
    private readonly places: Places,
    private readonly target: Target,
  ) {}

  of(table: Table): MovePlan[] {
    const plans = this.byActor[table.actor];
    return plans === null ? this.find(table) : plans;
  }

  private find(table: Table): MovePlan[] {
    const to = this.target.placeFor(table, 0);
    return (this.byActor[table.actor] = Array.from(this.places.of(table), (from) => planOf(table, from, to)));
  }
}

/** So many cards from the top of one zone. */
export function compileDraw(plans: FixedPlans, limit: Amount, scope: StepScope): void {
  scope.emit((next) => (table) => {
    const plan = plans.of(table)[0];
    const count = limit.of(table);
    if (table.memory[plan.from + SIZE] < count) recycle(table, plan.from);
    moveFromTop(table, plan, count);
    finishMoves(table);
    return next;
  });
}

/** All the cards of some zones. */
export function compileSweep(plans: FixedPlans, scope: StepScope): void {
  scope.emit((next) => (table) => {
    const list = plans.of(table);
    for (let i = 0; i < list.length; i++) moveFromTop(table, list[i], table.memory[list[i].from + SIZE]);
    finishMoves(table);
    return next;
  });
}

/** All the cards of a kind, from one zone to an open one: a hand's money, say. */
export class LayingOut {
  private constructor(
    private readonly plans: FixedPlans,
    readonly verdicts: readonly number[],
  ) {}

  /** Null for a move of any other shape. */
  static of({ places, verdicts, isScan, fromTop }: Selector, target: Target): LayingOut | null {
    const fits =
      places?.byActor?.[0].length === 1 && isScan && fromTop && target.isFixed && target.position === ON_TOP;
    return fits && verdicts ? new LayingOut(new FixedPlans(places, target), verdicts) : null;
  }

  /** Null if the cards must be moved one by one. */
  planIn(table: Table): MovePlan | null {
    const { memory } = table;
    const plan = this.plans.of(table)[0];
    const hidesNothing = plan.seenAfter === plan.everyone && memory[plan.from + EXPOSED] === 0;
    const hasRoom = memory[STACK_END] + memory[plan.from + SIZE] <= memory.length;
    return hidesNothing && hasRoom && isClear(table, plan) ? plan : null;
  }

  /** Keeps the cards in the frame's `slot`. False, with nothing changed, if they must be moved one by one. */
  tryOn(table: Table, slot: number): boolean {
    const { memory, frame } = table;
    const plan = this.planIn(table);
    if (plan === null) return false;
    const list = memory[STACK_END];
    const count = movePassing(table, plan, this.verdicts, list);
    memory[STACK_END] = list + count;
    memory[frame + slot] = list;
    memory[frame + slot + 1] = count;
    return true;
  }
}
