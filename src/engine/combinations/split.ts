/* The split of a hand into melds that leaves the least deadwood. Cards are bits. */

/** As many cards, and as many melds on the table, as a whole number has bits to spare. */
export const MOST_CARDS = 30;

/** Most hands are settled in fewer steps than it would take to remember their parts. */
const STEPS_BEFORE_REMEMBERING = 200;
/** Among splits that leave equal deadwood, the one that melds more cards is better. */
const WORTH_OF_A_CARD = 1 / 64;

const lowestOf = (cards: number): number => 31 - Math.clz32(cards & -cards);

export class Split {
  /** By card: which meld of the best split holds it, from 1; or 0. */
  readonly meldOf: number[] = [];
  readonly values: number[] = [];

  // By meld: its cards, the meld on the table that it adds to as a bit, its worth, and the next with its lowest card.
  private readonly cards: number[] = [];
  private readonly onto: number[] = [];
  private readonly worth: number[] = [];
  private readonly next: number[] = [];
  private readonly firstWith: number[] = [];
  private melds = 0;
  private meldable = 0;
  private count = 0;
  private steps = 0;
  private readonly known = new Map<number, Map<number, number>>();

  constructor(private readonly charge: (steps: number) => void) {}

  /** Begins on a hand of `count` cards. The caller then fills in their `values`, and adds each possible meld. */
  clear(count: number): void {
    this.count = count;
    this.melds = this.meldable = 0;
    for (let card = 0; card < count; card++) this.firstWith[card] = -1;
  }

  add(cards: number, onto: number): void {
    const meld = this.melds++;
    let worth = 0;
    for (let rest = cards; rest !== 0; rest &= rest - 1)
      worth += this.values[lowestOf(rest)] + WORTH_OF_A_CARD;
    this.cards[meld] = cards;
    this.onto[meld] = onto;
    this.worth[meld] = worth;
    this.next[meld] = this.firstWith[lowestOf(cards)];
    this.firstWith[lowestOf(cards)] = meld;
    this.meldable |= cards;
  }

  /** Fills in `meldOf`, and returns the value of the cards left over. Those in `without` count for nothing. */
  deadwood(without: number): number {
    this.steps = 0;
    if (this.known.size > 0) this.known.clear();
    for (let card = 0; card < this.count; card++) this.meldOf[card] = 0;
    let [left, used, number] = [this.meldable & ~without, 0, 0];
    while (left !== 0) {
      let [best, bestWorth] = [-1, this.most(left & (left - 1), used)];
      for (let meld = this.firstWith[lowestOf(left)]; meld >= 0; meld = this.next[meld]) {
        const worth = this.mostWith(meld, left, used);
        if (worth <= bestWorth) continue;
        best = meld;
        bestWorth = worth;
      }
      if (best < 0) left &= left - 1;
      else {
        number++;
        for (let rest = this.cards[best]; rest !== 0; rest &= rest - 1) this.meldOf[lowestOf(rest)] = number;
        left &= ~this.cards[best];
        used |= this.onto[best];
      }
    }
    let total = 0;
    for (let card = 0; card < this.count; card++)
      if (this.meldOf[card] === 0 && (without & (1 << card)) === 0) total += this.values[card];
    return total;
  }

  private mostWith(meld: number, left: number, used: number): number {
    const [cards, onto] = [this.cards[meld], this.onto[meld]];
    if ((cards & left) !== cards || (onto & used) !== 0) return -Infinity;
    return this.worth[meld] + this.most(left & ~cards, used | onto);
  }

  /** The most that melds of the cards `left` are worth. */
  private most(left: number, used: number): number {
    if (left === 0) return 0;
    const remembers = ++this.steps > STEPS_BEFORE_REMEMBERING;
    const known = remembers ? this.known.get(used)?.get(left) : undefined;
    if (known !== undefined) return known;
    let [most, tried] = [this.most(left & (left - 1), used), 1];
    for (let meld = this.firstWith[lowestOf(left)]; meld >= 0; meld = this.next[meld], tried++)
      most = Math.max(most, this.mostWith(meld, left, used));
    if (remembers) {
      this.charge(tried);
      this.known.set(used, (this.known.get(used) ?? new Map<number, number>()).set(left, most));
    }
    return most;
  }
}
