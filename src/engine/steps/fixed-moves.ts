/* `move` steps whose places the acting player alone decides, so that their routes are found once. */
import type { Places, Target } from '../formulas/places';
import type { Selector } from '../formulas/selection';
import type { Amount } from '../formulas/values';
import type { StepScope } from '../scope';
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

/** So many cards from the top of one zone. */
export function compileDraw(routes: FixedRoutes, limit: Amount, scope: StepScope): void {
  scope.emit((next) => (table) => {
    const route = routes.of(table)[0];
    const count = limit.of(table);
    if (table.memory[route.from + SIZE] < count) recycle(table, route.from);
    moveFromTop(table, route, count);
    finishMoves(table);
    return next;
  });
}

/** All the cards of some zones. */
export function compileSweep(routes: FixedRoutes, scope: StepScope): void {
  scope.emit((next) => (table) => {
    const list = routes.of(table);
    for (let i = 0; i < list.length; i++) moveFromTop(table, list[i], table.memory[list[i].from + SIZE]);
    finishMoves(table);
    return next;
  });
}

/** All the cards of a kind, from one zone to an open one: a hand's money, say. */
export class LayingOut {
  readonly verdicts: readonly number[];
  private readonly routes: FixedRoutes;

  private constructor(routes: FixedRoutes, verdicts: readonly number[]) {
    this.routes = routes;
    this.verdicts = verdicts;
  }

  /** Null for a move of any other shape. */
  static of({ places, verdicts, isScan, fromTop }: Selector, target: Target): LayingOut | null {
    const fits =
      places?.byActor?.[0].length === 1 && isScan && fromTop && target.isFixed && target.position === ON_TOP;
    return fits && verdicts ? new LayingOut(new FixedRoutes(places, target), verdicts) : null;
  }

  /** Null if the cards must be moved one by one. */
  routeIn(table: Table): Route | null {
    const { memory } = table;
    const route = this.routes.of(table)[0];
    const hidesNothing = route.seenAfter === route.everyone && memory[route.from + EXPOSED] === 0;
    const hasRoom = memory[STACK_END] + memory[route.from + SIZE] <= memory.length;
    return hidesNothing && hasRoom && isClear(table, route) ? route : null;
  }

  /** Keeps the cards in the frame's `slot`. False, with nothing changed, if they must be moved one by one. */
  tryOn(table: Table, slot: number): boolean {
    const { memory, frame } = table;
    const route = this.routeIn(table);
    if (route === null) return false;
    const list = memory[STACK_END];
    const count = movePassing(table, route, this.verdicts, list);
    memory[STACK_END] = list + count;
    memory[frame + slot] = list;
    memory[frame + slot + 1] = count;
    return true;
  }
}
