import { endLastingAbout } from './lasting';
import {
  ATTACHED,
  BELOW,
  CARDS_END,
  COPYING,
  DESIGN,
  MARKED,
  NOBODY,
  PLACE,
  PLAIN_CARD_SIZE,
  SINGLED_OUT,
  SUMMED,
  TARGETING,
  TOP,
} from './fields';
import { keepClues } from './clues';
import { IN_PLAY } from './layout';
import type { Table } from './table';

// Places in EXPIRIES.
export const PHASE_END = 0;
export const TURN_END = 1;
export const NEXT_TURN = 2;
export const ROUND_END = 3;
export const NEVER = 4;

export const BITS_PER_ABILITY = 4;
const MOST_USES = (1 << BITS_PER_ABILITY) - 1;

export function usesOf({ memory, layout }: Table, card: number, ability: number): number {
  return (memory[card + layout.used] >> (ability * BITS_PER_ABILITY)) & MOST_USES;
}

export function countUse(table: Table, card: number, ability: number): void {
  const { memory, layout } = table;
  if (usesOf(table, card, ability) < MOST_USES)
    memory[card + layout.used] += 1 << (ability * BITS_PER_ABILITY);
  memory[memory[card + PLACE] + MARKED] = 1;
}

/** A mark that is already there keeps the expiry that it has, unless the new one never ends. */
export function setMarks({ memory, layout }: Table, card: number, bits: number, until: number): void {
  const word = layout.expiring[until];
  if (word !== 0) memory[card + word] |= bits & ~memory[card + layout.marks];
  else for (const other of layout.expiring) if (other !== 0) memory[card + other] &= ~bits;
  memory[card + layout.marks] |= bits;
  memory[memory[card + PLACE] + MARKED] = 1;
}

export function singleOut({ memory, layout }: Table, card: number): void {
  memory[card + layout.marks] |= SINGLED_OUT;
  memory[memory[card + PLACE] + MARKED] = 1;
}

/** A card, the complement of a player, or 0. */
export const targetOf = ({ memory, layout }: Table, card: number): number =>
  layout.target === 0 || card === 0 ? 0 : memory[card + layout.target];

/** It replaces any earlier target, and its expiry. */
export function setTarget(table: Table, card: number, target: number, until: number): void {
  clearMarks(table, card, TARGETING);
  if (target === 0) return;
  table.memory[card + table.layout.target] = target;
  if (target > 0) singleOut(table, target);
  setMarks(table, card, TARGETING, until);
}

/** A card's owner or, in a shared zone, whoever it remembers as its controller. */
export function holderOf(table: Table, card: number): number {
  const owner = table.ownerOf(card);
  const { controller } = table.layout;
  return owner === NOBODY && controller !== 0 ? table.memory[card + controller] - 1 : owner;
}

export function clearMarks({ memory, layout }: Table, card: number, bits: number): void {
  const ending = bits & memory[card + layout.marks];
  if (ending === 0) return;
  memory[card + layout.marks] &= ~ending;
  for (const word of layout.expiring) if (word !== 0) memory[card + word] &= ~ending;
  if (ending & COPYING) {
    memory[card + layout.face] = memory[card + DESIGN];
    memory[memory[card + PLACE] + SUMMED] = 0;
  }
  if (ending & ATTACHED) memory[card + layout.host] = 0;
  if (ending & TARGETING && layout.target !== 0) memory[card + layout.target] = 0;
}

function release(table: Table, card: number): void {
  const { memory, layout } = table;
  endLastingAbout(table, card);
  if (layout.host === 0 && layout.target === 0) return;
  for (let other = layout.cardsStart; other < memory[CARDS_END]; other += layout.cardSize) {
    if (layout.host !== 0 && memory[other + layout.host] === card) clearMarks(table, other, ATTACHED);
    if (targetOf(table, other) === card) clearMarks(table, other, TARGETING);
  }
}

/** Whether a card that leaves the place may need `refresh`. */
export const isStale = ({ memory, refreshesAll }: Table, place: number): boolean =>
  memory[place + MARKED] !== 0 || refreshesAll === true;

/** Makes the card as its design has it: no marks, and the trackers that it does not keep at their start. */
export function refresh(table: Table, card: number): void {
  const { memory, layout, program } = table;
  if (layout.marks !== 0 && memory[card + layout.marks] & SINGLED_OUT) release(table, card);
  const target = targetOf(table, card);
  for (let word = PLAIN_CARD_SIZE; word < layout.cardSize; word++)
    if (!program.keptWords.includes(word)) memory[card + word] = 0;
  memory[card + layout.face] = memory[card + DESIGN];
  // A card that comes into play needs the target that it was played with.
  if (target !== 0 && layout.traitsOf[memory[card + PLACE]] & IN_PLAY) setTarget(table, card, target, NEVER);
  if (layout.clues.length > 0) keepClues(table, card);
  for (const counter of program.cardTrackers)
    if (!counter.tracker.kept) counter.restart(table, table.ownerOf(card), card);
}

/** Ends the marks that last until `expiry`, on shared cards and those of `owners`. */
export function expireMarks(table: Table, expiry: number, owners: number): void {
  const { memory, layout } = table;
  const word = layout.expiring[expiry];
  const used = expiry === TURN_END ? layout.used : 0;
  if (word === 0 && used === 0) return;
  for (const place of layout.places) {
    const owner = layout.ownerOf[place];
    const isUnmarked = memory[place + MARKED] === 0 && table.program.isQuick;
    if (isUnmarked || (owner >= 0 && (owners & (1 << owner)) === 0)) continue;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      if (word !== 0) clearMarks(table, card, memory[card + word]);
      if (used !== 0) memory[card + used] = 0;
    }
  }
}
