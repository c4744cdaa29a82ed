import type { Expr, PlayerRef } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { Places } from '../formulas/places';
import { readBy } from '../formulas/player-operators';
import { firstFrom, Players } from '../formulas/players';
import { compileTest } from '../formulas/values';
import { isBarred } from '../state/bars';
import { SIZE } from '../state/fields';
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
