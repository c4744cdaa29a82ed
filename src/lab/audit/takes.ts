import { FAULT } from '../../engine/actions';
import type { Move, SeatView } from '../../engine/match';
import type { Definition } from '../../game/definition';
import type { Seat } from '../../sim/bot';

/** How a card earns its place: by being got from the table, or by being played from one's own cards. */
export type Role = 'get' | 'play';

export const moveOf = (seat: Seat, action: number): Move | null =>
  action === FAULT ? null : (seat.view as SeatView).moveOf(action);

/** Null for a move that takes no card, such as attacking with one that is already in play. */
export function roleOf({ zones }: Definition, { acquires, design, site, whose, zone }: Move): Role | null {
  if (acquires) return 'get';
  const isOwnCard = design >= 0 && site.verb !== null && whose === 'own';
  return isOwnCard && zones.some(({ id, in_play }) => id === zone && !in_play) ? 'play' : null;
}
