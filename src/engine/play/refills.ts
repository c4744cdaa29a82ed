import type { Compiler } from '../compiler/compiler';
import { Amount } from '../formulas/values';
import { NOBODY, OUT, SIZE, TOP, TURN_PLAYER } from '../state/fields';
import { finishMoves, moveCard, ON_TOP } from '../state/moves';
import { recycle } from '../state/shuffles';
import type { Table } from '../state/table';

export interface Refill {
  place: number;
  from: number;
  target: Amount;
}

/** A shared zone that refills from a per-player one takes from the turn's player. */
export function compileRefills(compiler: Compiler): Refill[] {
  const { program } = compiler;
  const { definition, layout } = program;
  return definition.zones.flatMap(({ id, refill }, zone) => {
    if (!refill) return [];
    const from = program.indexOf('zones', refill.from);
    const target = new Amount(refill.target, compiler.at(`zones.${id}.refill.target`));
    return layout.places
      .filter((place) => layout.zoneOf[place] === zone)
      .map((place) => ({ place, from, target }));
  });
}

/** A quick test, which says false of any place whose target is a formula. */
export const isFull = (memory: Int32Array, { place, target }: Refill): boolean =>
  target.isConstant && memory[place + SIZE] >= target.constant;

export function refill(table: Table, { place, from: zone, target }: Refill): void {
  const { memory, layout } = table;
  const owner = layout.ownerOf[place];
  if (owner !== NOBODY && memory[OUT] & (1 << owner)) return;
  table.readAs(owner === NOBODY ? memory[TURN_PLAYER] : owner, 0);
  const from = layout.placeOf(zone, table.actor);
  // Counted in advance, because a redirect may send the cards elsewhere.
  let missing = target.of(table) - memory[place + SIZE];
  for (; missing > 0 && from !== place; missing--) {
    if (memory[from + SIZE] === 0) recycle(table, from);
    if (memory[from + SIZE] === 0) break;
    moveCard(table, memory[from + TOP], place, ON_TOP, 0);
  }
  finishMoves(table);
  if (missing <= 0) return;
  const failures = table.program.channels.of.refill_failed;
  if (failures.active) failures.raiseBetween(table, from, place, 0, owner);
}
