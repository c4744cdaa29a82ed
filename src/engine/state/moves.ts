import { overflow } from './halt';
import { CARDS_END, DESIGN, EXPOSED, KNOWN, MARKED, MIXED, PLACE, SIZE, TOP } from './fields';
import { blur, confuseWithTwins, KNOWERS, showTop } from './knowledge';
import { cardAt, link, linkOnTop, linkToPile, unlink, unlinkFromPile } from './lists';
import { isStale, refresh } from './marks';
import { planOf, type MovePlan } from './move-plans';
import { takeSpace } from './rows';
import type { Table } from './table';
import { chanceAt, recycle } from './shuffles';

// Places in POSITIONS.
export const ON_TOP = 0;
export const AT_BOTTOM = 1;

// How a card is moved.
export const SHOWN = 1;
/** It was picked for what it is, so onlookers cannot tell which of the place's cards it was. */
export const PICKED = 2;

/** Of cards put down together only the last is seen, so this waits until a step has moved them all. */
export function finishMoves(table: Table): void {
  if (table.landed !== 0) showTop(table, table.landed);
  table.landed = table.space = 0;
}

export function land(table: Table, place: number): void {
  if (table.landed !== place && table.landed !== 0) showTop(table, table.landed);
  table.landed = place;
}

function put(table: Table, card: number, plan: MovePlan, position: number): void {
  const { memory } = table;
  const { to, seenAfter, everyone } = plan;
  if (((memory[card + KNOWN] |= seenAfter) & KNOWERS) !== seenAfter) memory[to + EXPOSED] = 1;
  if (plan.entersRow === true || plan.leavesRow === true) takeSpace(table, card, to);
  if (plan.entersPiles === true) linkToPile(table, card, to);
  else if (position === ON_TOP) linkOnTop(memory, card, to);
  else if (position === AT_BOTTOM) link(memory, card, to, 0);
  else {
    link(memory, card, to, cardAt(memory, to, chanceAt(table, to).below(memory[to + SIZE] + 1)));
    if (seenAfter !== everyone && !plan.entersRow) blur(table, to, everyone & ~seenAfter);
  }
  if (plan.covers === true) land(table, to);
}

function hidePick(table: Table, card: number, plan: MovePlan, seeing: number): void {
  const { memory } = table;
  const { from } = plan;
  // A row lies spread out, so everyone sees which card is taken.
  if (plan.leavesRow) return;
  if (plan.uncovers && memory[from + TOP] === card) return;
  if (memory[from + EXPOSED] !== 0) confuseWithTwins(table, card, seeing);
  const losing = plan.everyone & ~(seeing | plan.seenBefore | (1 << table.actor));
  if (losing !== 0) blur(table, from, losing);
}

/** Moves a card with no redirect and no event, and leaves its marks. */
export function relocate(table: Table, card: number, plan: MovePlan, position: number, manner: number): void {
  const { memory } = table;
  const { from, everyone } = plan;
  const seeing = manner & SHOWN ? everyone : plan.seenAfter;
  if (manner & PICKED && plan.seenBefore !== everyone) hidePick(table, card, plan, seeing);
  const known = (memory[card + KNOWN] |= seeing) & KNOWERS;
  if (known !== everyone && plan.changesOwner === true) memory[MIXED] = 1;
  if (plan.leavesPiles === true) unlinkFromPile(table, card, from);
  else unlink(memory, card, from);
  put(table, card, plan, position);
  table.recorder?.moved?.(card, from);
  if (plan.uncovers === true && from !== plan.to) showTop(table, from);
}

export function moveCard(table: Table, card: number, to: number, position: number, manner: number): void {
  const { memory } = table;
  const from = memory[card + PLACE];
  let plan = planOf(table, from, to);
  if (plan.mayBeRedirected(table) && isRedirected(table, card, plan)) {
    plan = planOf(table, from, table.answer);
    position = table.answerPosition;
  }
  const needsRefresh = isStale(table, from);
  relocate(table, card, plan, position, manner);
  // Listeners hear of the move while the card still has its marks and attachments.
  if (plan.mayBeHeard === true)
    table.program.channels.moves.raiseBetween(table, from, plan.to, card, plan.mover);
  if (needsRefresh) {
    if (plan.keepsMarks) memory[plan.to + MARKED] = 1;
    else refresh(table, card);
  }
  if (plan.recyclesWhenEmpty === true && memory[from + SIZE] === 0) recycle(table, from);
}

function isRedirected(table: Table, card: number, { from, to, mover }: MovePlan): boolean {
  table.eventFrom = from;
  table.eventTo = to;
  return table.program.channels.redirects.askUntilAnswered(table, card, mover, true);
}

export function createCard(table: Table, design: number, to: number, position: number, path: string): number {
  const { memory, layout } = table;
  const card = memory[CARDS_END];
  if (card >= layout.lastingStart)
    throw overflow(path, 'more cards were made than limits.created_cards allows');
  memory[CARDS_END] += layout.cardSize;
  memory.fill(0, card, card + layout.cardSize);
  memory[card + DESIGN] = memory[card + layout.face] = design;
  memory[card + KNOWN] = layout.everyone;
  put(table, card, planOf(table, to, to), position);
  for (const counter of table.program.cardTrackers) counter.restart(table, table.ownerOf(card), card);
  return card;
}
