/* Whether some cards make a combination, and how high it is. Nothing here knows the table. */

export const SET = 0;
export const RUN = 1;
export const GROUPS = 2;
export const SUM = 3;
export const ANY_RANKS = 4;

/** The height of cards that do not match. */
export const NO_MATCH = -1;

/** One combination, in numbers. */
export interface Pattern {
  shape: number;
  sameSuit: boolean;
  differentSuits: boolean;
  min: number;
  max: number;
  mostWild: number;
  /** The lowest and highest rank that the game has. A wild card stands for one of those, or one between. */
  lowest: number;
  highest: number;
  /** Of a run: the cards of each rank, and whether the lowest rank may also end it, or even carry it on. */
  each: number;
  lowestMayEnd: boolean;
  wraps: boolean;
  /** Of groups: their sizes, largest first. */
  sizes: number[];
  total: number;
  /** How many ranks count towards a height, where several do. */
  digits: number;
  /** Whether `weights` decide the height, in place of ranks. */
  isWeighed: boolean;
}

/** Cards other than wild ones, in rising order of rank. */
export class Naturals {
  count = 0;
  readonly ranks: number[] = [];
  readonly suits: number[] = [];
  /** From 0. */
  readonly weights: number[] = [];
}

/** A rank as a digit of a height. The one above the highest is an ace that ends a run. */
export const baseOf = ({ lowest, highest }: Pattern): number => highest - lowest + 2;

const digitOf = (pattern: Pattern, rank: number): number =>
  Math.max(0, Math.min(baseOf(pattern) - 1, Math.floor(rank - pattern.lowest)));

function suitsAgree({ sameSuit, differentSuits }: Pattern, { count, suits }: Naturals): boolean {
  for (let i = 1; i < count; i++) {
    if (sameSuit && suits[i] !== suits[0]) return false;
    if (differentSuits) for (let j = 0; j < i; j++) if (suits[i] === suits[j]) return false;
  }
  return true;
}

/** The highest rank on which a run of `length` ranks can end, or NaN. */
function topOfRun(pattern: Pattern, { count, ranks }: Naturals, length: number): number {
  const { each, lowest, highest } = pattern;
  for (let i = each; i < count; i++) if (ranks[i] === ranks[i - each]) return NaN;
  if (count === 0) return length > highest - lowest + 1 ? NaN : highest + Number(pattern.lowestMayEnd);
  const [first, last] = [ranks[0], ranks[count - 1]];
  if (!pattern.lowestMayEnd) {
    const top = Math.min(Math.max(highest, last), first + length - 1);
    return top >= last && top - length + 1 >= Math.min(lowest, first) ? top : NaN;
  }
  if (length > highest - lowest + 1) return NaN;
  let afterAces = 0;
  while (afterAces < count && ranks[afterAces] === lowest) afterAces++;
  if (afterAces === count || ranks[afterAces] > highest + 1 - length) return highest + 1;
  if (last - first < length) return Math.min(highest, first + length - 1);
  if (!pattern.wraps) return NaN;
  // Round the corner, it starts after a gap and ends before it. The last gap that serves gives the highest end.
  const ranksInAll = highest - lowest + 1;
  for (let i = count - 1; i > 0; i--) {
    const top = ranks[i] + length - 1 - ranksInAll;
    if (top >= ranks[i - 1]) return top;
  }
  return NaN;
}

// Scratch room for `heightOfGroups`: the ranks held, highest first, and the rank given to each group.
const heldRanks: number[] = [];
const heldCounts: number[] = [];
const given: number[] = [];

function isGiven(rank: number, groups: number): boolean {
  for (let i = 0; i < groups; i++) if (given[i] === rank) return true;
  return false;
}

/** The highest rank that is neither held nor given, for a group of wild cards alone. */
function freeRank({ highest }: Pattern, held: number, groups: number): number {
  let rank = highest;
  for (let i = 0; ; rank--) {
    while (i < held && heldRanks[i] > rank) i++;
    if ((i === held || heldRanks[i] !== rank) && !isGiven(rank, groups)) return rank;
  }
}

/** Gives each group from `group` on the highest rank that leaves room for the `left` ranks still to place. */
function giveRanks(pattern: Pattern, held: number, group: number, left: number): boolean {
  const { sizes } = pattern;
  if (group === sizes.length) return true;
  let free = left < sizes.length - group ? freeRank(pattern, held, group) : -Infinity;
  for (let i = 0; i <= held; i++) {
    if (free >= pattern.lowest && (i === held || free > heldRanks[i])) {
      given[group] = free;
      if (giveRanks(pattern, held, group + 1, left)) return true;
      free = -Infinity;
    }
    if (i === held || isGiven(heldRanks[i], group)) continue;
    // The groups only get smaller, so this rank fits none of them.
    if (heldCounts[i] > sizes[group]) return false;
    given[group] = heldRanks[i];
    if (giveRanks(pattern, held, group + 1, left - 1)) return true;
  }
  return false;
}

function heightOfGroups(pattern: Pattern, naturals: Naturals): number {
  const { count, ranks } = naturals;
  let held = 0;
  for (let i = count - 1; i >= 0; i--) {
    if (i < count - 1 && ranks[i] === ranks[i + 1]) heldCounts[held - 1]++;
    else {
      heldRanks[held] = ranks[i];
      heldCounts[held++] = 1;
    }
  }
  if (held > pattern.sizes.length || !giveRanks(pattern, held, 0, held)) return NO_MATCH;
  if (pattern.isWeighed) return heaviest(naturals, given[0]);
  let height = 0;
  for (let i = 0; i < pattern.digits; i++)
    height = height * baseOf(pattern) + (i < pattern.sizes.length ? digitOf(pattern, given[i]) : 0);
  return height;
}

/** Among the cards of one rank, or with NaN among all. */
function heaviest({ count, ranks, weights }: Naturals, rank: number): number {
  let most = 0;
  for (let i = 0; i < count; i++) if (ranks[i] === rank || rank !== rank) most = Math.max(most, weights[i]);
  return most;
}

function heightOfAny(pattern: Pattern, { count, ranks }: Naturals, wilds: number): number {
  let height = 0;
  for (let i = 0; i < pattern.digits; i++) {
    const at = count - 1 - i + wilds;
    height =
      height * baseOf(pattern) + (at < 0 ? 0 : digitOf(pattern, at < count ? ranks[at] : pattern.highest));
  }
  return height;
}

function heightByRanks(pattern: Pattern, naturals: Naturals, wilds: number): number {
  const { count, ranks } = naturals;
  if (pattern.shape === SET) {
    if (count === 0) return digitOf(pattern, pattern.highest);
    return ranks[0] === ranks[count - 1] ? digitOf(pattern, ranks[0]) : NO_MATCH;
  }
  if (pattern.shape === RUN) {
    const top =
      (count + wilds) % pattern.each === 0
        ? topOfRun(pattern, naturals, (count + wilds) / pattern.each)
        : NaN;
    return top === top ? digitOf(pattern, top) : NO_MATCH;
  }
  if (pattern.shape === ANY_RANKS) return heightOfAny(pattern, naturals, wilds);
  let rest = pattern.total;
  for (let i = 0; i < count; i++) rest -= ranks[i];
  return rest >= wilds * pattern.lowest && rest <= wilds * pattern.highest ? 0 : NO_MATCH;
}

/**
 * A number from 0 that orders matches of one size, with each wild card standing for what serves best;
 * or NO_MATCH.
 */
export function heightOf(pattern: Pattern, naturals: Naturals, wilds: number): number {
  const size = naturals.count + wilds;
  if (size === 0 || size < pattern.min || size > pattern.max || wilds > pattern.mostWild) return NO_MATCH;
  if (!suitsAgree(pattern, naturals)) return NO_MATCH;
  if (pattern.shape === GROUPS) return heightOfGroups(pattern, naturals);
  const height = heightByRanks(pattern, naturals, wilds);
  return pattern.isWeighed && height !== NO_MATCH ? heaviest(naturals, NaN) : height;
}
