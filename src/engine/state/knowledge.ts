/*
 * Who knows which card. Every card that somebody does not know belongs to a pool: the cards that it
 * could be mistaken for. A player can work out which designs their unknown cards of a pool have, but
 * not which is where; so dealing those designs again tells them nothing, and loses nothing public.
 */
import {
  BELOW,
  CARDS_END,
  DESIGN,
  EXPOSED,
  KNOWN,
  MAX_PLAYERS,
  NOBODY,
  PLACE,
  PLAIN_CARD_SIZE,
  RESUME,
  SINGLED_OUT,
  SOURCE,
  TOP,
} from './fields';
import { fitsClues, forgetClues } from './clues';
import { HAS_PILES, IS_ROW } from './layout';
import { isOnTop } from './rows';
import type { Table } from './table';

export const POOL_SHIFT = MAX_PLAYERS;
/** A bit for each player that a game can have. */
export const KNOWERS = (1 << POOL_SHIFT) - 1;

export const poolOf = (memory: Int32Array, card: number): number => memory[card + KNOWN] >> POOL_SHIFT;

export const knows = (memory: Int32Array, player: number, card: number): boolean =>
  (memory[card + KNOWN] & (1 << player)) !== 0;

export const isPublic = ({ memory, layout }: Table, card: number): boolean =>
  (memory[card + KNOWN] & KNOWERS) === layout.everyone;

/** The designs that the player may take an unknown card to have, each with its number of unseen copies. */
export function possibleDesigns(table: Table, player: number, card: number): Map<number, number> {
  const { memory, layout } = table;
  const copies = new Map<number, number>();
  for (let other = layout.cardsStart; other < memory[CARDS_END]; other += layout.cardSize) {
    const design = memory[other + DESIGN];
    if (
      !knows(memory, player, other) &&
      poolOf(memory, other) === poolOf(memory, card) &&
      fitsClues(table, card, design)
    )
      copies.set(design, (copies.get(design) ?? 0) + 1);
  }
  return copies;
}

export function mergePools({ memory, layout }: Table, lost: number, kept: number): void {
  for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
    if (poolOf(memory, card) === lost)
      memory[card + KNOWN] = (kept << POOL_SHIFT) | (memory[card + KNOWN] & KNOWERS);
  }
}

/** Makes the players `losing` lose track of the card among those of `pool`. */
export function conceal(table: Table, card: number, pool: number, losing: number): void {
  const { memory } = table;
  const known = memory[card + KNOWN];
  if (known >> POOL_SHIFT !== pool && !isPublic(table, card)) mergePools(table, known >> POOL_SHIFT, pool);
  memory[card + KNOWN] = (pool << POOL_SHIFT) | (known & KNOWERS & ~losing);
  forgetClues(table, card);
}

/** Makes the players `losing` lose track of which card of the place is which. */
export function blur(table: Table, place: number, losing: number): void {
  const { memory } = table;
  let secret = memory[place + TOP];
  while (secret !== 0 && isPublic(table, secret)) secret = memory[secret + BELOW];
  const pool = secret === 0 ? place : poolOf(memory, secret);
  for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW])
    conceal(table, card, pool, losing);
}

/**
 * Somebody who knew of one such card in a hand, and sees one picked from it, must take it for the
 * one that they knew: anything else would tell them that there were two.
 */
export function confuseWithTwins(table: Table, card: number, seeing: number): void {
  const { memory } = table;
  let learning = seeing & ~memory[card + KNOWN];
  for (
    let twin = memory[memory[card + PLACE] + TOP];
    twin !== 0 && learning !== 0;
    twin = memory[twin + BELOW]
  ) {
    const losing = learning & memory[twin + KNOWN];
    if (losing === 0 || memory[twin + DESIGN] !== memory[card + DESIGN]) continue;
    conceal(table, twin, poolOf(memory, card), losing);
    learning &= ~losing;
  }
}

/** False if they all knew it. */
function teach({ memory }: Table, card: number, players: number): boolean {
  if ((players & ~memory[card + KNOWN]) === 0) return false;
  memory[card + KNOWN] |= players;
  memory[memory[card + PLACE] + EXPOSED] = 1;
  return true;
}

export function reveal(table: Table, card: number, to: number): void {
  if (teach(table, card, to)) table.recorder?.revealed?.(card, to);
}

/** Shows a player a card that they are offered. Nobody else learns that there is one. */
export function showOffered(table: Table, card: number, player: number): void {
  if (teach(table, card, 1 << player)) table.recorder?.revealed?.(card, 1 << player, true);
}

/** Who can tell what raised a frame: everyone, unless it is a card that only some know. Its owner always can. */
export function raiserKnowers(table: Table, frame: number): number {
  const { memory, layout, program } = table;
  const card = frame === 0 ? 0 : memory[frame + SOURCE];
  if (card === 0 || program.routineAt[memory[frame + RESUME]].raiser.kind !== 'card') return layout.everyone;
  const owner = table.ownerOf(card);
  return (memory[card + KNOWN] & KNOWERS) | (owner === NOBODY ? 0 : 1 << owner);
}

export function showTop(table: Table, place: number): void {
  const { memory, layout } = table;
  const isRow = (layout.traitsOf[place] & IS_ROW) !== 0;
  for (let card = memory[place + TOP]; card !== 0; card = isRow ? memory[card + BELOW] : 0)
    if (isOnTop(table, card)) reveal(table, card, layout.everyone);
}

function isHiddenWord(table: Table, player: number, card: number, word: number): boolean {
  return table.program.hiddenTrackers.some(
    (counter) =>
      counter.onCards && counter.wordOf(0, 0) === word && !counter.isSeenBy(player, table.ownerOf(card)),
  );
}

/** Whether `player` can see that the two cards would do the same. */
export function areAlike(table: Table, player: number, a: number, b: number): boolean {
  const { memory, layout } = table;
  if (memory[a + DESIGN] !== memory[b + DESIGN] || memory[a + PLACE] !== memory[b + PLACE]) return false;
  if ((memory[a + KNOWN] & memory[b + KNOWN] & (1 << player)) === 0) return false;
  for (let word = PLAIN_CARD_SIZE; word < layout.cardSize; word++) {
    if (table.program.hiddenTrackers.length > 0 && isHiddenWord(table, player, a, word)) {
      // The cards of a pile cannot be picked apart.
      if ((layout.traitsOf[memory[a + PLACE]] & HAS_PILES) === 0) return false;
    } else if (memory[a + word] !== memory[b + word]) return false;
  }
  return layout.marks === 0 || (memory[a + layout.marks] & SINGLED_OUT) === 0;
}

/** Of alike cards a player gives up the one that others know, and so gives nothing away. */
export function isBetterKnownTwin(table: Table, player: number, twin: number, card: number): boolean {
  const known = table.memory[card + KNOWN] & KNOWERS;
  const twinKnown = table.memory[twin + KNOWN] & KNOWERS;
  return twinKnown !== known && (known & ~twinKnown) === 0 && areAlike(table, player, twin, card);
}
