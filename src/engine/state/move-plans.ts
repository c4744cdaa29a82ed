import { hasLasting } from './lasting';
import { NOBODY, PLACE_SHIFT } from './fields';
import { HAS_PILES, IN_PLAY, IS_ROW, RECYCLES_WHEN_EMPTY, SHOWS_TOP } from './layout';
import type { Table } from './table';

/** All that the rules say about a move from one place to another, whatever the card and the state. */
export class MovePlan {
  readonly from: number;
  readonly to: number;
  /** Who sees the cards of each place, as bits. */
  readonly seenBefore: number;
  readonly seenAfter: number;
  readonly everyone: number;
  readonly changesOwner: boolean;
  /** Who a move is about: the card's owner afterwards, or else before. */
  readonly mover: number;
  readonly leavesShared: boolean;
  readonly leavesPiles: boolean;
  readonly entersPiles: boolean;
  readonly leavesRow: boolean;
  readonly entersRow: boolean;
  /** Whether each place shows its top card. */
  readonly uncovers: boolean;
  readonly covers: boolean;
  readonly keepsMarks: boolean;
  readonly recyclesWhenEmpty: boolean;
  private readonly hasRedirects: boolean;
  private readonly hasPrintedRedirects: boolean;
  readonly mayBeHeard: boolean;
  /** Whether cards can go this way with nothing to ask or to tell, and no piles to keep. */
  readonly isQuiet: boolean;

  constructor({ layout, program }: Table, from: number, to: number) {
    const { traitsOf, viewersOf, ownerOf, everyone } = layout;
    const { isQuick } = program;
    const { redirects, moves } = program.channels;
    this.from = from;
    this.to = to;
    this.seenBefore = viewersOf[from];
    this.seenAfter = viewersOf[to];
    this.everyone = everyone;
    this.changesOwner = ownerOf[from] !== ownerOf[to];
    this.mover = ownerOf[to] === NOBODY ? ownerOf[from] : ownerOf[to];
    this.leavesShared = ownerOf[from] === NOBODY;
    this.leavesPiles = (traitsOf[from] & HAS_PILES) !== 0;
    this.entersPiles = (traitsOf[to] & HAS_PILES) !== 0;
    this.leavesRow = (traitsOf[from] & IS_ROW) !== 0;
    this.entersRow = (traitsOf[to] & IS_ROW) !== 0;
    this.uncovers = (traitsOf[from] & SHOWS_TOP) !== 0;
    this.covers = (traitsOf[to] & SHOWS_TOP) !== 0;
    this.keepsMarks = from === to || (traitsOf[from] & traitsOf[to] & IN_PLAY) !== 0;
    this.recyclesWhenEmpty = (traitsOf[from] & RECYCLES_WHEN_EMPTY) !== 0;
    this.hasRedirects = !isQuick || redirects.watchesMove(layout, from, to);
    this.hasPrintedRedirects = !isQuick || redirects.alwaysWatchesMove(layout, from, to);
    this.mayBeHeard = !isQuick || moves.watchesMove(layout, from, to);
    const isPlainSource = (traitsOf[from] & ~IN_PLAY) === 0;
    this.isQuiet =
      isPlainSource &&
      !this.keepsMarks &&
      !this.entersPiles &&
      !this.entersRow &&
      !this.hasRedirects &&
      !this.mayBeHeard;
  }

  mayBeRedirected(table: Table): boolean {
    return this.hasRedirects === true && (this.hasPrintedRedirects === true || hasLasting(table));
  }
}

/** Plans are made when first needed, and by then every listener is compiled. */
export function planOf(table: Table, from: number, to: number): MovePlan {
  return table.plans[from >> PLACE_SHIFT][to >> PLACE_SHIFT] ?? addPlan(table, from, to);
}

function addPlan(table: Table, from: number, to: number): MovePlan {
  const { plans } = table;
  if (plans[from >> PLACE_SHIFT] === plans[0]) plans[from >> PLACE_SHIFT] = plans[0].slice();
  return (plans[from >> PLACE_SHIFT][to >> PLACE_SHIFT] = new MovePlan(table, from, to));
}

/** No place is in row 0, so it can stand for every row that is still empty. */
export function emptyPlans(lastPlace: number): (MovePlan | null)[][] {
  const length = (lastPlace >> PLACE_SHIFT) + 1;
  const none = Array.from({ length }, (): MovePlan | null => null);
  return Array.from({ length }, () => none);
}
