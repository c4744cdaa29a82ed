import { overflow } from '../halt';
import {
  ABOVE,
  BELOW,
  BOTTOM,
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

function land(table: Table, place: number): void {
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

/** Whether cards can go between the places with nothing to ask or to tell, and no piles to keep. */
function isQuietRoute(table: Table, from: number, to: number): boolean {
  const { traitsOf } = table.layout;
  const { redirects, moves } = table.program.channels;
  return (
    from !== to &&
    table.recorder === null &&
    (traitsOf[from] & ~IN_PLAY) === 0 &&
    (traitsOf[to] & HAS_PILES) === 0 &&
    (traitsOf[from] & traitsOf[to]) === 0 &&
    !(redirects.active && redirects.watchesRoute(table, from, to)) &&
    !(moves.active && moves.watchesRoute(table, from, to))
  );
}

/** `moveCard` onto the top, for the cards of one place on `picked` from `start`. Returns where they end. */
function moveQuietly(table: Table, start: number, from: number, to: number, seeing: number): number {
  const { memory, layout, picked, pickedEnd } = table;
  const isStale = memory[from + MARKED] !== 0 || table.program.cardTrackers.length > 0;
  let top = memory[to + TOP];
  let knownToAll = KNOWERS;
  let knownToAny = 0;
  let end = start;
  for (; end < pickedEnd; end++) {
    const card = picked[end];
    if (memory[card + PLACE] !== from) break;
    const above = memory[card + ABOVE];
    const below = memory[card + BELOW];
    memory[above === 0 ? from + TOP : above + BELOW] = below;
    memory[below === 0 ? from + BOTTOM : below + ABOVE] = above;
    memory[top === 0 ? to + BOTTOM : top + ABOVE] = card;
    memory[card + BELOW] = top;
    memory[card + PLACE] = to;
    const known = (memory[card + KNOWN] |= seeing);
    knownToAll &= known;
    knownToAny |= known;
    top = card;
  }
  memory[top + ABOVE] = 0;
  memory[to + TOP] = top;
  memory[to + SIZE] += end - start;
  if ((memory[from + SIZE] -= end - start) === 0) memory[from + EXPOSED] = memory[from + MARKED] = 0;
  if ((knownToAny & KNOWERS) !== layout.viewersOf[to]) memory[to + EXPOSED] = 1;
  if (knownToAll !== layout.everyone && layout.ownerOf[from] !== layout.ownerOf[to]) memory[MIXED] = 1;
  if (layout.traitsOf[to] & SHOWS_TOP) land(table, to);
  if (isStale) for (let i = start; i < end; i++) refresh(table, picked[i]);
  return end;
}

/** Moves the cards on `picked` from `start` to one place, one after another. */
export function moveCards(table: Table, start: number, to: number, position: number, manner: number): void {
  const { memory, layout, picked, pickedEnd } = table;
  const { everyone, viewersOf } = layout;
  const seeing = manner & SHOWN ? everyone : viewersOf[to];
  for (let i = start; i < pickedEnd;) {
    const from = memory[picked[i] + PLACE];
    const hidesPick =
      manner & PICKED &&
      viewersOf[from] !== everyone &&
      (seeing !== everyone || memory[from + EXPOSED] !== 0);
    if (position === ON_TOP && !hidesPick && isQuietRoute(table, from, to))
      i = moveQuietly(table, i, from, to, seeing);
    else moveCard(table, picked[i++], to, position, manner);
  }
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
