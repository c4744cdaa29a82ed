import { overflow } from '../halt';
import {
  CARDS_END,
  DESIGN,
  EXPOSED,
  KNOWN,
  MARKED,
  MIXED,
  NOBODY,
  PLACE,
  PLAIN_CARD_SIZE,
  SIZE,
  TOP,
} from './fields';
import { blur, confuseWithTwins, KNOWERS, showTop } from './knowledge';
import { HAS_PILES, IN_PLAY, RECYCLES_WHEN_EMPTY, SHOWS_TOP } from './layout';
import { cardAt, link, linkToPile, unlink, unlinkFromPile } from './lists';
import { refresh } from './marks';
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
  if (table.landed === 0) return;
  showTop(table, table.landed);
  table.landed = 0;
}

export function land(table: Table, place: number): void {
  if (table.landed !== place) finishMoves(table);
  table.landed = place;
}

function put(table: Table, card: number, to: number, position: number): void {
  const { memory, layout } = table;
  const traits = layout.traitsOf[to];
  const viewers = layout.viewersOf[to];
  if (((memory[card + KNOWN] |= viewers) & KNOWERS) !== viewers) memory[to + EXPOSED] = 1;
  if (traits & HAS_PILES) linkToPile(table, card, to);
  else if (position === ON_TOP) link(memory, card, to, memory[to + TOP]);
  else if (position === AT_BOTTOM) link(memory, card, to, 0);
  else {
    link(memory, card, to, cardAt(memory, to, chanceAt(table, to).below(memory[to + SIZE] + 1)));
    if (viewers !== layout.everyone) blur(table, to, layout.everyone & ~viewers);
  }
  if (traits & SHOWS_TOP) land(table, to);
}

function hidePick(table: Table, card: number, from: number, seeing: number): void {
  const { memory, layout } = table;
  if (layout.traitsOf[from] & SHOWS_TOP && memory[from + TOP] === card) return;
  if (memory[from + EXPOSED] !== 0) confuseWithTwins(table, card, seeing);
  const losing = layout.everyone & ~(seeing | layout.viewersOf[from] | (1 << table.actor));
  if (losing !== 0) blur(table, from, losing);
}

/** Moves a card with no redirect and no event, and leaves its marks. */
export function relocate(table: Table, card: number, to: number, position: number, manner: number): void {
  const { memory, layout } = table;
  const from = memory[card + PLACE];
  const traits = layout.traitsOf[from];
  const seeing = manner & SHOWN ? layout.everyone : layout.viewersOf[to];
  if (manner & PICKED && layout.viewersOf[from] !== layout.everyone) hidePick(table, card, from, seeing);
  const known = (memory[card + KNOWN] |= seeing) & KNOWERS;
  if (known !== layout.everyone && layout.ownerOf[from] !== layout.ownerOf[to]) memory[MIXED] = 1;
  if (traits & HAS_PILES) unlinkFromPile(table, card, from);
  else unlink(memory, card, from);
  put(table, card, to, position);
  table.recorder?.moved(card, from);
  if (traits & SHOWS_TOP && from !== to) showTop(table, from);
}

/** Who a move is about: the card's owner afterwards, or else before. */
function moverOf({ layout }: Table, from: number, to: number): number {
  return layout.ownerOf[to] === NOBODY ? layout.ownerOf[from] : layout.ownerOf[to];
}

export function moveCard(table: Table, card: number, to: number, position: number, manner: number): void {
  const { memory, layout } = table;
  const { redirects, moves } = table.program.channels;
  const from = memory[card + PLACE];
  if (redirects.active && redirects.passes(table, from, to)) {
    if (redirects.askUntilAnswered(table, card, moverOf(table, from, to), true)) {
      to = table.answer;
      position = table.answerPosition;
    }
  }
  relocate(table, card, to, position, manner);
  // Listeners hear of the move while the card still has its marks and attachments.
  if (moves.active && moves.passes(table, from, to)) moves.raise(table, card, moverOf(table, from, to), 0);
  if (layout.cardSize > PLAIN_CARD_SIZE) {
    if (from === to || layout.traitsOf[from] & layout.traitsOf[to] & IN_PLAY) memory[to + MARKED] = 1;
    else refresh(table, card);
  }
  if (layout.traitsOf[from] & RECYCLES_WHEN_EMPTY && memory[from + SIZE] === 0) recycle(table, from);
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
  put(table, card, to, position);
  refresh(table, card);
  return card;
}
