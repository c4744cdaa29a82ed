/* A row is one place, each of whose cards holds the number of its space. A space's pile is in the place's order. */
import { printedValues, valueIndices } from '../../game/attribute-values';
import type { Definition, Zone } from '../../game/definition';
import { LIMITS } from '../../game/limits';
import { ABOVE, BELOW, DESIGN, PLACE, SIZE, TOP } from './fields';
import type { Table } from './table';

export interface Row {
  /** Infinity if it has as many as are needed. */
  spaces: number;
  /** Infinity for a single line. */
  columns: number;
  /** Null unless an attribute sorts the cards. */
  spaceByDesign: number[] | null;
}

export function rowOfZone({ row }: Zone, { cards }: Definition): Row | null {
  if (row === undefined) return null;
  const { by, spaces = Infinity, columns = Infinity } = row;
  if (by === undefined) return { spaces, columns, spaceByDesign: null };
  const spaceByDesign = valueIndices(cards, by).map((index) => index + 1);
  return { spaces: printedValues(cards, by).length, columns, spaceByDesign };
}

export const rowAt = ({ layout }: Table, place: number): Row | null => layout.rows[layout.zoneOf[place]];

/** 0 outside a row. */
export const spaceOf = ({ memory, layout }: Table, card: number): number =>
  layout.space === 0 ? 0 : memory[card + layout.space];

export function partOf(table: Table, card: number, part: 'space' | 'column' | 'line'): number {
  const space = spaceOf(table, card);
  if (space === 0 || part === 'space') return space;
  const { columns } = rowAt(table, table.memory[card + PLACE]) as Row;
  return 1 + (part === 'column' ? (space - 1) % columns : Math.floor((space - 1) / columns));
}

export function isOnTop(table: Table, card: number): boolean {
  const { memory } = table;
  for (let above = memory[card + ABOVE]; above !== 0; above = memory[above + ABOVE])
    if (spaceOf(table, above) === spaceOf(table, card)) return false;
  return true;
}

export function pileSize(table: Table, place: number, space: number): number {
  const { memory, layout } = table;
  let size = 0;
  for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
    if (memory[card + layout.space] === space) size++;
  table.workLeft -= memory[place + SIZE];
  return size;
}

/** The first of the spaces with the fewest cards. */
export function emptiestSpace(table: Table, place: number, { spaces }: Row): number {
  let best = 1;
  for (let space = 1, fewest = Infinity; space <= spaces && fewest > 0; space++) {
    const size = pileSize(table, place, space);
    if (size < fewest) [best, fewest] = [space, size];
  }
  return best;
}

/** Of a row with as many as are needed, the last that holds a card. */
export function lastSpace(table: Table, place: number, { spaces }: Row): number {
  if (spaces !== Infinity) return spaces;
  const { memory } = table;
  let last = 0;
  for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
    last = Math.max(last, spaceOf(table, card));
  return last;
}

/** Whether a step may put cards there. Where no row is asked to number them, any space will do. */
export function hasSpace(table: Table, place: number, space: number): boolean {
  const row = rowAt(table, place);
  return (
    row === null ||
    row.spaceByDesign !== null ||
    (space >= 1 && space <= Math.min(row.spaces, LIMITS.physicalCards))
  );
}

/** Gives a card that is about to join a place its space there: the table's `space`, if a step has set one. */
export function takeSpace(table: Table, card: number, place: number): void {
  const { memory, layout, space: wanted } = table;
  const row = rowAt(table, place);
  const word = card + layout.space;
  if (row === null) memory[word] = 0;
  else if (row.spaceByDesign !== null) memory[word] = row.spaceByDesign[memory[card + DESIGN]];
  else if (wanted !== 0 && wanted <= row.spaces) memory[word] = wanted;
  else if (memory[card + PLACE] !== place) memory[word] = emptiestSpace(table, place, row);
}

/** After a shuffle of the cards from `first` down: they fill the spaces as if dealt, so that none can be followed. */
export function dealIntoSpaces(table: Table, first: number, place: number): void {
  const { memory, layout } = table;
  const row = rowAt(table, place);
  for (let card = first; card !== 0; card = memory[card + BELOW]) memory[card + layout.space] = 0;
  for (let card = first; card !== 0 && row !== null; card = memory[card + BELOW])
    memory[card + layout.space] =
      row.spaceByDesign?.[memory[card + DESIGN]] ?? emptiestSpace(table, place, row);
}
