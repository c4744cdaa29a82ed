import { overflow } from '../state/halt';
import type { Table } from '../state/table';
import { spend } from '../state/work';
import type { Finder, Visitor } from './finder';
import { MOST_CARDS } from './split';

/** A step of a search costs about as much as looking at this many cards. */
const WORK_PER_STEP = 4;

/** A visitor whose work counts against the cap of the game on `table`. */
export abstract class MeteredVisitor implements Visitor {
  wanted: boolean[] | null = null;
  protected table!: Table;

  constructor(protected readonly path: string) {}

  abstract visit(finder: Finder, height: number): boolean;

  charge(steps: number): void {
    spend(this.table, steps * WORK_PER_STEP, this.path);
  }

  /** For a visitor that keeps matches as bits. */
  protected checkCount(count: number, what: string): void {
    if (count > MOST_CARDS)
      throw overflow(this.path, `this cannot be worked out for more than ${MOST_CARDS} ${what}`);
  }
}

/** The cards of the finder's match as bits, without the first `skipped` numbers. */
export function bitsOf({ match, size }: Finder, skipped: number): number {
  let bits = 0;
  for (let i = 0; i < size; i++) if (match[i] >= skipped) bits |= 1 << (match[i] - skipped);
  return bits;
}
