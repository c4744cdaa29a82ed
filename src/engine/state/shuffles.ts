import { mixSeed, Random } from '../chance';
import {
  ABOVE,
  BELOW,
  BOTTOM,
  EXPOSED,
  SUMMED,
  KNOWN,
  MIXED,
  PLACE,
  SEED,
  SHUFFLES,
  SIZE,
  TOP,
} from './fields';
import { forgetClues } from './clues';
import { mergePools, POOL_SHIFT, showTop } from './knowledge';
import { HAS_PILES, SHOWS_TOP } from './layout';
import { cardAt, linkToPile, unlink, unlinkFromPile } from './lists';
import { isStale, refresh } from './marks';
import { dealIntoSpaces } from './rows';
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
  memory[from + SUMMED] = 0;
  if (inPiles) for (let i = start; i < end; i++) unlinkFromPile(table, picked[i], from);
  else if (keep > 0) for (let i = start; i < end; i++) unlink(memory, picked[i], from);
  else memory[from + TOP] = memory[from + BOTTOM] = memory[from + SIZE] = memory[from + EXPOSED] = 0;
}

/**
 * Shuffles the cards on `picked` from `start` as `Random.shuffle` would, and links them under the place's
 * own in the same pass. Leaves on `picked` the other pools that they came from, and returns their end.
 */
function dealUnder(table: Table, start: number, place: number, random: Random): number {
  const { memory, layout, picked, pickedEnd: end } = table;
  const { everyone } = layout;
  const viewers = layout.viewersOf[place];
  const isOpen = viewers === everyone;
  const above = memory[place + BOTTOM];
  let pools = end;
  let below = 0;
  let upward = place + BOTTOM;
  for (let last = end - 1; last >= start; last--) {
    const other = last === start ? start : start + random.below(last - start + 1);
    const card = picked[other];
    picked[other] = picked[last];
    const known = memory[card + KNOWN];
    if (known >> POOL_SHIFT !== place && (known & everyone) !== everyone)
      picked[pools++] = known >> POOL_SHIFT;
    memory[card + KNOWN] = isOpen ? known | everyone : (place << POOL_SHIFT) | viewers;
    memory[card + BELOW] = below;
    memory[card + PLACE] = place;
    memory[upward] = below = card;
    upward = card + ABOVE;
  }
  memory[upward] = above;
  memory[above === 0 ? place + TOP : above + BELOW] = below;
  memory[place + SIZE] += end - start;
  memory[place + SUMMED] = 0;
  return isOpen ? end : pools;
}

/** Shuffles the cards on `picked` from `start`, and puts them under whatever the place holds. */
function shuffleIn(table: Table, start: number, place: number): void {
  const { memory, layout, picked, pickedEnd: end } = table;
  const random = chanceAt(table, place);
  table.workLeft -= end - start;
  if (layout.clues.length > 0) for (let i = start; i < end; i++) forgetClues(table, picked[i]);
  if (layout.traitsOf[place] & HAS_PILES) {
    random.shuffle(picked, start, end);
    for (let i = start; i < end; i++) {
      if (layout.space !== 0) memory[picked[i] + layout.space] = 0;
      memory[picked[i] + KNOWN] |= layout.everyone;
      linkToPile(table, picked[i], place);
    }
  } else {
    const kept = memory[place + SIZE];
    const pools = dealUnder(table, start, place, random);
    if (layout.space !== 0) dealIntoSpaces(table, cardAt(memory, place, kept), place);
    for (let i = end; i < pools; i++)
      if (picked.indexOf(picked[i], end) === i) mergePools(table, picked[i], place);
  }
  table.pickedEnd = start;
  table.recorder?.shuffled?.(place);
  if (layout.traitsOf[place] & SHOWS_TOP) showTop(table, place);
  const { shuffles } = table.program.channels;
  if (shuffles.active) shuffles.raiseBetween(table, place, place, 0, layout.ownerOf[place]);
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
