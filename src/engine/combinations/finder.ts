/* Finds every way to make one combination out of some cards, without trying the subsets that cannot lead to one. */
import { GROUPS, heightOf, Naturals, NO_MATCH, RUN, SET, SUM, type Pattern } from './pattern';

export interface Visitor {
  /** Sees each match, which is the finder's `match`. True stops the search. */
  visit(finder: Finder, height: number): boolean;
  /** If given, only matches with a card that is true here are sure to be visited. */
  readonly wanted: readonly boolean[] | null;
  /** Is told of the work done, and throws if it is too much. */
  charge(steps: number): void;
}

// What follows from looking at the next card, in rising order.
const TAKE = 0;
const SKIP = 1;
const STOP = 2;

const STEPS_PER_CHARGE = 32;

/** Cards are known by their numbers, which the caller gives from 0 up. */
export class Finder {
  /** The numbers of the cards in the match being visited. */
  readonly match: number[] = [];
  size = 0;

  /** By rank, and first by suit if a match has only one. */
  private readonly held = new Naturals();
  private readonly numbers: number[] = [];
  /** Where the cards that could share a match with each one end. */
  private readonly ends: number[] = [];
  private readonly wilds: number[] = [];
  private wildCount = 0;
  private readonly taken = new Naturals();

  // The search under way.
  private visitor!: Visitor;
  private required = 0;
  private requiredWilds = 0;
  private lastRequired = -1;
  private min = 0;
  private max = 0;
  private spareWilds = 0;
  private steps = 0;

  constructor(readonly pattern: Pattern) {}

  clear(): void {
    this.held.count = this.wildCount = 0;
  }

  addWild(number: number): void {
    this.wilds[this.wildCount++] = number;
  }

  add(number: number, rank: number, suit: number, weight: number): void {
    const { ranks, suits, weights } = this.held;
    const { numbers } = this;
    const { sameSuit } = this.pattern;
    let at = this.held.count++;
    for (
      ;
      at > 0 && (sameSuit && suits[at - 1] !== suit ? suits[at - 1] > suit : ranks[at - 1] > rank);
      at--
    ) {
      numbers[at] = numbers[at - 1];
      ranks[at] = ranks[at - 1];
      suits[at] = suits[at - 1];
      weights[at] = weights[at - 1];
    }
    numbers[at] = number;
    ranks[at] = rank;
    suits[at] = suit;
    weights[at] = weight;
  }

  /** Of all the cards together. */
  height(): number {
    return heightOf(this.pattern, this.held, this.wildCount);
  }

  /** Visits each match of `min` to `max` cards that holds all the cards numbered below `required`. True if stopped. */
  search(visitor: Visitor, required: number, min: number, max: number): boolean {
    const { pattern, held, ends, numbers } = this;
    const { count, ranks, suits } = held;
    this.visitor = visitor;
    this.required = required;
    this.min = Math.max(min, pattern.min, 1);
    this.max = Math.min(max, pattern.max);
    this.spareWilds = Math.min(this.wildCount, pattern.mostWild);
    if (this.min > Math.min(this.max, count + this.spareWilds)) return false;
    this.taken.count = this.steps = this.requiredWilds = 0;
    while (this.requiredWilds < this.wildCount && this.wilds[this.requiredWilds] < required)
      this.requiredWilds++;
    this.lastRequired = -1;
    let [alike, mostAlike] = [0, 0];
    for (let i = 0; i < count; i++) {
      if (numbers[i] < required) this.lastRequired = i;
      alike = i > 0 && ranks[i] === ranks[i - 1] ? alike + 1 : 1;
      mostAlike = Math.max(mostAlike, alike);
      ends[i] = count;
    }
    if (pattern.shape === GROUPS && mostAlike + this.spareWilds < pattern.sizes[0]) return false;
    for (let i = count - 2; i >= 0; i--) {
      const parts =
        (pattern.sameSuit && suits[i] !== suits[i + 1]) ||
        (pattern.shape === SET && ranks[i] !== ranks[i + 1]);
      ends[i] = parts ? i + 1 : ends[i + 1];
    }
    return this.extend(0, count);
  }

  /** Goes on from the cards taken, with those from `from` up to `end`. */
  private extend(from: number, end: number): boolean {
    const { held, taken, numbers, ends } = this;
    const size = taken.count;
    if (++this.steps % STEPS_PER_CHARGE === 0) this.visitor.charge(STEPS_PER_CHARGE);
    if (size > 2 && !this.isWanted(from, end)) return false;
    if (from > this.lastRequired && size + this.spareWilds >= this.min && this.complete()) return true;
    if (size + this.requiredWilds >= this.max) return false;
    for (let i = from; i < end; i++) {
      const isInReach = size + ends[i] - i + this.spareWilds >= this.min && ends[i] > this.lastRequired;
      const verdict = isInReach ? this.judge(held.ranks[i]) : SKIP;
      if (verdict === STOP && size > 0) break;
      if (verdict === TAKE) {
        this.match[size] = numbers[i];
        taken.ranks[size] = held.ranks[i];
        taken.suits[size] = held.suits[i];
        taken.weights[size] = held.weights[i];
        taken.count = size + 1;
        if (this.extend(i + 1, ends[i])) return true;
        taken.count = size;
      }
      if (numbers[i] < this.required) break;
    }
    return false;
  }

  private isWanted(from: number, end: number): boolean {
    const { wanted } = this.visitor;
    if (wanted === null) return true;
    for (let i = 0; i < this.taken.count; i++) if (wanted[this.match[i]]) return true;
    for (let i = from; i < end; i++) if (wanted[this.numbers[i]]) return true;
    for (let i = 0; i < this.wildCount; i++) if (wanted[this.wilds[i]]) return true;
    return false;
  }

  /** Whether a card of this rank, which is no lower than those taken, could join them. */
  private judge(rank: number): number {
    const { pattern, spareWilds } = this;
    const { count, ranks } = this.taken;
    if (pattern.shape === SUM) {
      let total = rank + Math.min(0, spareWilds * pattern.lowest);
      for (let i = 0; i < count; i++) total += ranks[i];
      return rank >= 0 && total > pattern.total ? STOP : TAKE;
    }
    if (count === 0 || (pattern.shape !== RUN && pattern.shape !== GROUPS)) return TAKE;
    const last = ranks[count - 1];
    let [distinct, alike, widestGap] = [1, 1, rank - last - 1];
    for (let i = 1; i < count; i++) {
      alike = ranks[i] === ranks[i - 1] ? alike + 1 : 1;
      if (alike === 1) distinct++;
      widestGap = Math.max(widestGap, ranks[i] - ranks[i - 1] - 1);
    }
    const { sizes, each } = pattern;
    if (rank === last) return alike < (pattern.shape === RUN ? each : sizes[0]) ? TAKE : SKIP;
    if (pattern.shape === RUN) {
      const mayJump = pattern.wraps || (pattern.lowestMayEnd && ranks[0] === pattern.lowest);
      return (rank - ranks[0] - (mayJump ? widestGap : 0)) * each - count > spareWilds ? STOP : TAKE;
    }
    for (let i = 0; i < sizes.length && distinct < sizes.length; i++)
      if (sizes[i] >= alike && sizes[i] - alike <= spareWilds) return TAKE;
    return STOP;
  }

  /** Tries the cards taken with each number of wild cards. */
  private complete(): boolean {
    const { taken, requiredWilds } = this;
    const most = Math.min(this.spareWilds, this.max - taken.count);
    for (let wilds = Math.max(requiredWilds, this.min - taken.count); wilds <= most; wilds++) {
      const height = heightOf(this.pattern, taken, wilds);
      this.size = taken.count + wilds;
      if (height !== NO_MATCH && this.chooseWilds(taken.count, 0, height)) return true;
    }
    return false;
  }

  private chooseWilds(at: number, from: number, height: number): boolean {
    if (at === this.size) return this.visitor.visit(this, height);
    if (++this.steps % STEPS_PER_CHARGE === 0) this.visitor.charge(STEPS_PER_CHARGE);
    for (let i = from; i + this.size - at <= this.wildCount; i++) {
      this.match[at] = this.wilds[i];
      if (this.chooseWilds(at + 1, i + 1, height)) return true;
      if (i < this.requiredWilds) break;
    }
    return false;
  }
}
