/* `move` steps whose places the acting player alone decides, so that their routes are found once. */
import type { Places, Target } from '../formulas/places';
import { EVERY, type Selector } from '../formulas/selection';
import type { Amount } from '../formulas/values';
import type { Binding, StepScope } from '../scope';
import { isClear, moveFromTop, movePassing } from '../state/bulk-moves';
import { EXPOSED, MAX_PLAYERS, SIZE, STACK_END } from '../state/fields';
import { finishMoves, ON_TOP } from '../state/moves';
import { routeOf, type Route } from '../state/routes';
import { recycle } from '../state/shuffles';
import type { Table } from '../state/table';

export class FixedRoutes {
  private readonly places: Places;
  private readonly target: Target;
  private readonly byActor = Array.from({ length: MAX_PLAYERS }, (): Route[] | null => null);

  constructor(places: Places, target: Target) {
    this.places = places;
    this.target = target;
  }

  of(table: Table): Route[] {
    const routes = this.byActor[table.actor];
    return routes === null ? this.find(table) : routes;
  }

  private find(table: Table): Route[] {
    const to = this.target.placeFor(table, 0);
    return (this.byActor[table.actor] = Array.from(this.places.of(table), (from) =>
      routeOf(table, from, to),
    ));
  }
}

/** So many cards from the top of one zone or, with no `limit`, all the cards of some. */
export function compileDrawOrSweep(routes: FixedRoutes, limit: Amount | null, scope: StepScope): void {
  scope.emit((next) => (table) => {
    const list = routes.of(table);
    let count = EVERY;
    if (limit !== null) {
      count = limit.of(table);
      if (table.memory[list[0].from + SIZE] < count) recycle(table, list[0].from);
    }
    for (let i = 0; i < list.length; i++) moveFromTop(table, list[i], count);
    finishMoves(table);
    return next;
  });
}

/** All the cards of a kind, from one zone to an open one, kept under a name: a hand's money, say. */
export class LayingOut {
  private readonly routes: FixedRoutes;
  private readonly verdicts: readonly number[];
  private readonly slot: number;

  private constructor(routes: FixedRoutes, verdicts: readonly number[], { slot }: Binding) {
    this.routes = routes;
    this.verdicts = verdicts;
    this.slot = slot;
  }

  /** Null for a move of any other shape. */
  static of(
    { places, verdicts, isScan, fromTop }: Selector,
    target: Target,
    result: Binding,
  ): LayingOut | null {
    const fits =
      places?.byActor?.[0].length === 1 && isScan && fromTop && target.isFixed && target.position === ON_TOP;
    return fits && verdicts ? new LayingOut(new FixedRoutes(places, target), verdicts, result) : null;
  }

  /** False, with nothing changed, if the cards must be moved one by one. */
  tryOn(table: Table): boolean {
    const { memory, frame } = table;
    const route = this.routes.of(table)[0];
    const list = memory[STACK_END];
    const hidesNothing = route.seenAfter === route.everyone && memory[route.from + EXPOSED] === 0;
    if (!hidesNothing || !isClear(table, route) || list + memory[route.from + SIZE] > memory.length)
      return false;
    const count = movePassing(table, route, this.verdicts, list);
    memory[STACK_END] = list + count;
    memory[frame + this.slot] = list;
    memory[frame + this.slot + 1] = count;
    return true;
  }
}
