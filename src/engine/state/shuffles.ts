import { mixSeed, Random } from '../chance';
import {
  ABOVE,
  BELOW,
  BOTTOM,
  EXPOSED,
  FRESH,
  KNOWN,
  MIXED,
  PLACE,
  SEED,
  SHUFFLES,
  SIZE,
  TOP,
} from './fields';
import { conceal, POOL_SHIFT, showTop } from './knowledge';
import { HAS_PILES, SHOWS_TOP } from './layout';
import { cardAt, linkToPile, unlink, unlinkFromPile } from './lists';
import { isStale, refresh } from './marks';
import type { Table } from './table';

/** Each place has its own stream, so that a change elsewhere in the rules leaves its shuffles alone. */
export function chanceAt({ memory, layout }: Table, place: number): Random {
  return new Random(mixSeed(mixSeed(memory[SEED], layout.saltOf[place]), memory[place + SHUFFLES]++));
}

/** Takes the cards of `from` below its `keep` top ones off their list and onto `picked`. */
function lift(table: Table, from: number, keep: number): void {
  const { memory, picked } = table;
  const inPiles = table.layout.traitsOf[from] & HAS_PILES;
  const start = table.pickedEnd;
  let end = start;
  for (let card = cardAt(memory, from, keep); card !== 0; card = memory[card + BELOW]) picked[end++] = card;
  table.pickedEnd = end;
  memory[from + FRESH] = 0;
  if (inPiles) for (let i = start; i < end; i++) unlinkFromPile(table, picked[i], from);
  else if (keep > 0) for (let i = start; i < end; i++) unlink(memory, picked[i], from);
  else memory[from + TOP] = memory[from + BOTTOM] = memory[from + SIZE] = memory[from + EXPOSED] = 0;
}

function putUnder({ memory, picked }: Table, start: number, end: number, place: number): void {
  let bottom = memory[place + BOTTOM];
  for (let i = start; i < end; i++) {
    const card = picked[i];
    memory[bottom === 0 ? place + TOP : bottom + BELOW] = card;
    memory[card + ABOVE] = bottom;
    memory[card + PLACE] = place;
    bottom = card;
  }
  memory[bottom + BELOW] = 0;
  memory[place + BOTTOM] = bottom;
  memory[place + SIZE] += end - start;
  memory[place + FRESH] = 0;
}

/** Shuffles the cards on `picked` from `start`, and puts them under whatever the place holds. */
function shuffleIn(table: Table, start: number, place: number): void {
  const { memory, layout, picked, pickedEnd: end } = table;
  const { everyone } = layout;
  const viewers = layout.viewersOf[place];
  chanceAt(table, place).shuffle(picked, start, end);
  table.pickedEnd = start;
  for (let i = start; i < end; i++) {
    const card = picked[i];
    if (viewers === everyone) memory[card + KNOWN] |= everyone;
    else {
      const known = memory[card + KNOWN];
      if (known >> POOL_SHIFT !== place && (known & everyone) !== everyone) conceal(table, card, place, 0);
      memory[card + KNOWN] = (place << POOL_SHIFT) | viewers;
    }
  }
  if (layout.traitsOf[place] & HAS_PILES)
    for (let i = start; i < end; i++) linkToPile(table, picked[i], place);
  else putUnder(table, start, end, place);
  table.recorder?.shuffled(place);
  if (layout.traitsOf[place] & SHOWS_TOP) showTop(table, place);
  const { shuffles } = table.program.channels;
  if (shuffles.active && shuffles.passes(table, place, place))
    shuffles.raise(table, 0, layout.ownerOf[place], 0);
}

export function shufflePlace(table: Table, place: number): void {
  if (table.layout.traitsOf[place] & HAS_PILES || table.memory[place + SIZE] === 0) return;
  const start = table.pickedEnd;
  lift(table, place, 0);
  shuffleIn(table, start, place);
}

/** Shuffles the place's recycle source in under its cards, if it has one. No `move` is raised. */
export function recycle(table: Table, place: number): void {
  const { memory, layout, picked, program } = table;
  const source = program.recycleSources[place];
  if (source === undefined) return;
  const start = table.pickedEnd;
  let needsRefresh = false;
  for (let i = 0; i < source.places.length; i++) {
    const from = source.places[i];
    if (layout.ownerOf[from] !== layout.ownerOf[place] && layout.viewersOf[from] !== layout.everyone)
      memory[MIXED] = 1;
    needsRefresh ||= isStale(table, from);
    lift(table, from, source.keep);
  }
  if (table.pickedEnd === start) return;
  if (needsRefresh) for (let i = start; i < table.pickedEnd; i++) refresh(table, picked[i]);
  shuffleIn(table, start, place);
}
