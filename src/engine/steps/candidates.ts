import type { Expr, PlayerRef } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { Places } from '../formulas/places';
import { readBy } from '../formulas/player-operators';
import { firstFrom, Players } from '../formulas/players';
import { compileTest } from '../formulas/values';
import { isBarred } from '../state/bars';
import { SIZE } from '../state/fields';
import { emptiestSpace, lastSpace, pileSize, rowAt } from '../state/rows';
import type { Table } from '../state/table';

/** Pushes what may be picked onto the table's `picked`. */
export type Candidates = (table: Table) => void;

/** Each as the player plus 1, in turn order. */
export function playerCandidates(
  { players, where, aimed }: { players: PlayerRef; where?: Expr; aimed?: string },
  scope: Scope,
): Candidates {
  const group = new Players(players, scope);
  const qualifies = compileTest(where ?? true, scope);
  return (table) => {
    for (let rest = group.of(table); rest !== 0;) {
      const player = firstFrom(rest, table.actor);
      rest &= ~(1 << player);
      if (
        !readBy(table, player, qualifies) ||
        (aimed !== undefined && isBarred(table, aimed, player, 0, false))
      )
        continue;
      table.picked[table.pickedEnd++] = player + 1;
    }
  };
}

export function zoneCandidates(
  { zones, owner, non_empty }: { zones: string[]; owner?: PlayerRef; non_empty?: boolean },
  scope: Scope,
): Candidates {
  const places = new Places(zones, owner, scope);
  return (table) => {
    for (const place of places.of(table)) {
      if (!non_empty || table.memory[place + SIZE] > 0) table.picked[table.pickedEnd++] = place;
    }
  };
}

/** Every space of a row. One with as many as are needed offers its piles, and one empty space. */
export function spaceCandidates(zone: string, owner: PlayerRef | undefined, scope: Scope): Candidates {
  const places = new Places([zone], owner, scope);
  return (table) => {
    const [place = 0] = places.of(table);
    const row = place === 0 ? null : rowAt(table, place);
    if (row === null) return;
    const fresh = row.spaces === Infinity ? emptiestSpace(table, place, row) : 0;
    for (let space = 1, last = Math.max(fresh, lastSpace(table, place, row)); space <= last; space++)
      if (fresh === 0 || space === fresh || pileSize(table, place, space) > 0)
        table.picked[table.pickedEnd++] = space;
  };
}
