import { NOBODY } from './fields';
import type { Table } from './table';

/** Whether a bar stops the acting player from aiming at a card or, with no card, at a player. */
export function isBarred(table: Table, aim: string, player: number, card: number, usesUp: boolean): boolean {
  const { bars } = table.program.channels;
  if (!bars.active) return false;
  const { eventKey, aim: outerAim } = table;
  table.eventKey = table.actor;
  table.aim = aim;
  const barred = bars.askUntilAnswered(table, card, card === 0 ? player : table.ownerOf(card), usesUp);
  table.eventKey = eventKey;
  table.aim = outerAim;
  return barred;
}

export function isProtected(table: Table, aim: string, player: number): boolean {
  const { actor } = table;
  table.actor = NOBODY;
  const barred = isBarred(table, aim, player, 0, false);
  table.actor = actor;
  return barred;
}
