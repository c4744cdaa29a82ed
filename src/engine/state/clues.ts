/* What everyone has been told about a card that not all of them know: the values that it cannot have. */
import { DESIGN, KNOWN, MARKED, PLACE } from './fields';
import type { Table } from './table';

export interface Clue {
  attribute: string;
  /** Within a card. */
  word: number;
  /** Each design's value of the attribute, as a bit. */
  bitByDesign: number[];
}

/** Tells whether the card has the value with this bit, and returns that. */
export function tell({ memory }: Table, card: number, { word, bitByDesign }: Clue, bit: number): boolean {
  const matches = bitByDesign[memory[card + DESIGN]] === bit;
  memory[card + word] |= matches ? ~bit : bit;
  memory[memory[card + PLACE] + MARKED] = 1;
  return matches;
}

export const hasClues = ({ memory, layout }: Table, card: number): boolean =>
  layout.clues.some(({ word }) => memory[card + word] !== 0);

/** Whether all that was told of the card would be true of this design. */
export function fitsClues({ memory, layout }: Table, card: number, design: number): boolean {
  for (const { word, bitByDesign } of layout.clues)
    if (memory[card + word] & bitByDesign[design]) return false;
  return true;
}

/** For a card that players lose track of: its clues would tell them where it went. */
export function forgetClues({ memory, layout }: Table, card: number): void {
  for (const { word } of layout.clues) memory[card + word] = 0;
}

/** After a move: clues follow the card until everyone knows it. */
export function keepClues(table: Table, card: number): void {
  const { memory, layout } = table;
  if ((memory[card + KNOWN] & layout.everyone) === layout.everyone) forgetClues(table, card);
  else if (hasClues(table, card)) memory[memory[card + PLACE] + MARKED] = 1;
}
