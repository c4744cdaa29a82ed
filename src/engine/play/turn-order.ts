/* Whose turn comes next. The direction of play and missed turns last until the round ends. */
import type { Ending } from '../../game/definition';
import { firstInOrder, nextInOrder, playersIn } from '../formulas/players';
import {
  LAST_TURNS,
  NEXT_PLAYER,
  NOBODY,
  OPENER,
  REVERSED,
  SKIPPING,
  TURN,
  TURN_PLAYER,
} from '../state/fields';
import type { Table } from '../state/table';

/** Whoever was named, if they are in; or else the next player round the table. */
export function upcomingPlayer(table: Table): number {
  const { memory } = table;
  const players = playersIn(table);
  const player =
    memory[NEXT_PLAYER] !== 0
      ? firstInOrder(memory, players, memory[NEXT_PLAYER] - 1)
      : memory[TURN] === 0
        ? firstInOrder(memory, players, 0)
        : nextInOrder(memory, players, memory[TURN_PLAYER]);
  return player === NOBODY ? memory[TURN_PLAYER] : player;
}

function passOver(table: Table, first: number): number {
  const { memory } = table;
  let player = first;
  while ((memory[SKIPPING] & (1 << player)) !== 0) {
    memory[SKIPPING] &= ~(1 << player);
    memory[LAST_TURNS] &= ~(1 << player);
    player = nextInOrder(memory, playersIn(table) || 1 << player, player);
  }
  return player;
}

/** Gives the turn to the upcoming player, passing over those who miss theirs. */
export function takeTurn(table: Table): number {
  const { memory } = table;
  const upcoming = upcomingPlayer(table);
  const player = memory[SKIPPING] === 0 ? upcoming : passOver(table, upcoming);
  memory[LAST_TURNS] &= ~(1 << player);
  if (memory[OPENER] === 0) memory[OPENER] = player + 1;
  return (memory[TURN_PLAYER] = player);
}

export function resetOrder(memory: Int32Array): void {
  memory[REVERSED] = memory[SKIPPING] = memory[OPENER] = 0;
}

/** The players who get a turn after this one, once an ending has been met. */
export function lastTurnsOf({ memory, layout: { everyone } }: Table, rule: Ending['last_turns']): number {
  if (rule === 'everyone' || memory[OPENER] === 0) return everyone;
  if (rule === 'others') return everyone & ~(1 << memory[TURN_PLAYER]);
  let players = 0;
  let player = memory[TURN_PLAYER];
  while ((player = nextInOrder(memory, everyone, player)) !== memory[OPENER] - 1) players |= 1 << player;
  return players;
}
