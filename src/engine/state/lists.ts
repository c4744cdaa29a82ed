import {
  ABOVE,
  BELOW,
  BOTTOM,
  DESIGN,
  EMPTY_PILES,
  EXPOSED,
  SUMMED,
  MARKED,
  PILE_BOTTOM,
  PILE_COUNT,
  PILE_TOP,
  PILE_USED,
  PLACE,
  SIZE,
  TOP,
} from './fields';
import type { Table } from './table';

export function unlink(memory: Int32Array, card: number, place: number): void {
  const above = memory[card + ABOVE];
  const below = memory[card + BELOW];
  memory[above === 0 ? place + TOP : above + BELOW] = below;
  memory[below === 0 ? place + BOTTOM : below + ABOVE] = above;
  memory[place + SUMMED] = 0;
  if (--memory[place + SIZE] === 0) memory[place + EXPOSED] = memory[place + MARKED] = 0;
}

/** Puts the card just above `below`, or at the bottom if that is 0. */
export function link(memory: Int32Array, card: number, place: number, below: number): void {
  const upward = below === 0 ? place + BOTTOM : below + ABOVE;
  const above = memory[upward];
  memory[upward] = card;
  memory[above === 0 ? place + TOP : above + BELOW] = card;
  memory[card + ABOVE] = above;
  memory[card + BELOW] = below;
  memory[card + PLACE] = place;
  memory[place + SIZE]++;
  memory[place + SUMMED] = 0;
}

export function linkOnTop(memory: Int32Array, card: number, place: number): void {
  const below = memory[place + TOP];
  memory[below === 0 ? place + BOTTOM : below + ABOVE] = memory[place + TOP] = card;
  memory[card + ABOVE] = 0;
  memory[card + BELOW] = below;
  memory[card + PLACE] = place;
  memory[place + SIZE]++;
}

export function pileOf({ layout }: Table, place: number, design: number): number {
  return layout.pilesOf[place] + layout.pileOffset[design];
}

/** The top card of the pile after this card's. */
export function nextPile(table: Table, card: number): number {
  const { memory } = table;
  return memory[memory[pileOf(table, memory[card + PLACE], memory[card + DESIGN]) + PILE_BOTTOM] + BELOW];
}

export function unlinkFromPile(table: Table, card: number, place: number): void {
  const { memory } = table;
  const pile = pileOf(table, place, memory[card + DESIGN]);
  if (--memory[pile + PILE_COUNT] === 0) {
    memory[pile + PILE_TOP] = memory[pile + PILE_BOTTOM] = 0;
    memory[place + EMPTY_PILES]++;
  } else if (memory[pile + PILE_TOP] === card) memory[pile + PILE_TOP] = memory[card + BELOW];
  else if (memory[pile + PILE_BOTTOM] === card) memory[pile + PILE_BOTTOM] = memory[card + ABOVE];
  unlink(memory, card, place);
}

/** Piles stay in the order of their designs. */
export function linkToPile(table: Table, card: number, place: number): void {
  const { memory } = table;
  const design = memory[card + DESIGN];
  const pile = pileOf(table, place, design);
  let below = memory[pile + PILE_TOP];
  if (memory[pile + PILE_COUNT]++ === 0) {
    const last = memory[place + BOTTOM];
    below = last === 0 || memory[last + DESIGN] < design ? 0 : memory[place + TOP];
    while (below !== 0 && memory[below + DESIGN] < design) below = nextPile(table, below);
    memory[pile + PILE_BOTTOM] = card;
    memory[place + EMPTY_PILES] -= memory[pile + PILE_USED];
    memory[pile + PILE_USED] = 1;
  }
  memory[pile + PILE_TOP] = card;
  link(memory, card, place, below);
}

/** 0 past the bottom. */
export function cardAt(memory: Int32Array, place: number, position: number): number {
  let card = memory[place + TOP];
  for (let i = 0; i < position && card !== 0; i++) card = memory[card + BELOW];
  return card;
}

export function positionOf(memory: Int32Array, card: number): number {
  let position = 0;
  for (let above = memory[card + ABOVE]; above !== 0; above = memory[above + ABOVE]) position++;
  return position;
}

/** Top first. It allocates, so it is for descriptions and not for play. */
export function cardsIn(memory: Int32Array, place: number): number[] {
  const cards: number[] = [];
  for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) cards.push(card);
  return cards;
}
