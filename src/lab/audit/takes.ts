import { movesOf, type Move, type Moves } from '../../bots/trained/moves';
import type { SeatView } from '../../engine/play/seat-view';
import { FAULT, verbIn } from '../../engine/actions';
import type { Seat } from '../../sim/bot';
import type { KernelArena } from '../../sim/kernel-arena';

/** How a card earns its place: by being got from the table, or by being played from one's own cards. */
export type Route = 'get' | 'play';

/** Reads actions as the getting or playing of cards. */
export class Takes {
  readonly moves: Moves;
  private readonly arena: KernelArena;
  private readonly routes: (Route | null | undefined)[] = [];

  constructor(arena: KernelArena) {
    this.arena = arena;
    this.moves = movesOf(arena.rules);
  }

  moveOf(seat: Seat, action: number): Move | null {
    return verbIn(action) === FAULT ? null : this.moves.of(seat.view as SeatView, seat.player, action);
  }

  /** Null for a move that takes no card, such as attacking with one that is already in play. */
  routeOf(move: Move, seat: Seat, action: number): Route | null {
    const known = this.routes[move.index];
    if (known !== undefined) return known;
    const { layout, definition } = this.arena.rules.program;
    const isPlayed =
      move.design >= 0 &&
      move.site.verb !== null &&
      move.whose === 'own' &&
      !definition.zones[layout.zoneOf[(seat.view as SeatView).sight.placeOf(action)]].in_play;
    return (this.routes[move.index] = move.acquires ? 'get' : isPlayed ? 'play' : null);
  }
}
