import type { ChooseStep } from '../../game/steps';
import type { Routine } from './routine';
import { enterFrame } from './stack';
import type { Table } from './table';

/** A compiled `choose` step. Its candidates are fixed when it opens, and kept in the frame. */
export interface Choice {
  readonly step: ChooseStep;
  readonly routine: Routine;
  /** Whether everyone always hears that it is asked, and its answer. Picked cards show in what becomes of them. */
  readonly isOvert: boolean;
  /** Writes the distinct picks to the table's `picks`, and returns their number. */
  list(table: Table): number;
  pick(table: Table, pick: number): void;
  /** The card, place, number, player plus 1, or option's place that a pick stands for. */
  candidate(table: Table, pick: number): number;
  /** What has been picked so far, and how many may be. `row` is the place whose spaces are on offer. */
  status(table: Table): { picked: number[]; min: number; max: number; row?: number };
  /** How many more picks it can take at most. */
  picksLeft(table: Table): number;
  /** Whether a selection of several has been begun. */
  hasPicks(table: Table): boolean;
}

/** Of a game that is suspended. It enters the choice's frame, which the choice's methods read. */
export function pendingChoice(table: Table): Choice {
  return table.program.choiceAt[enterFrame(table)] as Choice;
}
