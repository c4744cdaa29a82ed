import { POSITIONS } from '../../game/steps';
import { mixSeed, Random } from '../chance';
import { overflow } from '../halt';
import {
  BELOW,
  CARDS_END,
  DESIGN,
  EXPOSED,
  KNOWN,
  MARKED,
  MIXED,
  NOBODY,
  PLACE,
  PLAIN_CARD_SIZE,
  SEED,
  SHUFFLES,
  SIZE,
  TOP,
} from './fields';
import { blur, conceal, confuseWithTwins, KNOWERS, reveal } from './knowledge';
import { HAS_PILES, IN_PLAY, RECYCLES_WHEN_EMPTY, SHOWS_TOP } from './layout';
import { cardAt, link, linkToPile, unlink, unlinkFromPile } from './lists';
import { refresh } from './marks';
import type { Table } from './table';

export const ON_TOP = POSITIONS.indexOf('top');
export const AT_BOTTOM = POSITIONS.indexOf('bottom');

// How a card is moved.
export const SHOWN = 1;
/** It was picked for what it is, so onlookers cannot tell which of the place's cards it was. */
export const PICKED = 2;

/** Each place has its own stream, so that a change elsewhere in the rules leaves its shuffles alone. */
export function chanceAt({ memory, layout }: Table, place: number): Random {
  return new Random(mixSeed(mixSeed(memory[SEED], layout.saltOf[place]), memory[place + SHUFFLES]++));
}

function showTop(table: Table, place: number): void {
  const card = table.memory[place + TOP];
  if (card !== 0) reveal(table, card, table.layout.everyone);
}

/** Of cards put down together only the last is seen, so this waits until a step has moved them all. */
export function finishMoves(table: Table): void {
  if (table.landed === 0) return;
  showTop(table, table.landed);
  table.landed = 0;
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
  if (traits & SHOWS_TOP && table.landed !== to) {
    finishMoves(table);
    table.landed = to;
  }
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

/** Takes the cards of `from` below its `keep` top ones off their list and onto `picked`. */
function lift(table: Table, from: number, keep: number): void {
  const { memory, picked } = table;
  const inPiles = table.layout.traitsOf[from] & HAS_PILES;
  for (let card = cardAt(memory, from, keep); card !== 0; card = memory[card + BELOW]) {
    picked[table.pickedEnd++] = card;
    if (inPiles) unlinkFromPile(table, card, from);
    else unlink(memory, card, from);
  }
}

/** Shuffles the cards on `picked` from `start`, and puts them under whatever the place holds. */
function shuffleIn(table: Table, start: number, place: number): void {
  const { memory, layout, picked } = table;
  const losing = layout.everyone & ~layout.viewersOf[place];
  const end = table.pickedEnd;
  chanceAt(table, place).shuffle(picked, start, end);
  table.pickedEnd = start;
  for (let i = start; i < end; i++) {
    if (losing !== 0) conceal(table, picked[i], place, losing);
    put(table, picked[i], place, AT_BOTTOM);
  }
  table.recorder?.shuffled(place);
  finishMoves(table);
  const { shuffles } = table.program.channels;
  if (shuffles.active && shuffles.passes(table, place, place))
    shuffles.raise(table, 0, layout.ownerOf[place], 0);
}

export function shufflePlace(table: Table, place: number): void {
  const { memory, layout } = table;
  if (layout.traitsOf[place] & HAS_PILES || memory[place + SIZE] === 0) return;
  const start = table.pickedEnd;
  const marked = memory[place + MARKED];
  lift(table, place, 0);
  memory[place + MARKED] = marked;
  shuffleIn(table, start, place);
}

/** Shuffles the place's recycle source in under its cards, if it has one. No `move` is raised. */
export function recycle(table: Table, place: number): void {
  const { memory, layout, picked } = table;
  const source = table.program.recycleSources[place];
  if (source === undefined) return;
  const start = table.pickedEnd;
  for (const from of source.places) {
    if (layout.ownerOf[from] !== layout.ownerOf[place] && layout.viewersOf[from] !== layout.everyone)
      memory[MIXED] = 1;
    lift(table, from, source.keep);
  }
  if (table.pickedEnd === start) return;
  if (layout.cardSize > PLAIN_CARD_SIZE)
    for (let i = start; i < table.pickedEnd; i++) refresh(table, picked[i]);
  shuffleIn(table, start, place);
}
