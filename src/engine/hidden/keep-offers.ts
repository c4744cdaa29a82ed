/*
 * Resampling where the legal actions may depend on something hidden. A deal that changes them is mended
 * by a local search, which starts from the deal and so holds no trace of the true position.
 */
import { Random } from '../chance';
import { DESIGN, NOBODY, PLACE, SEED, SUMMED } from '../state/fields';
import { fitsClues } from '../state/clues';
import { knows, poolOf } from '../state/knowledge';
import { cardsIn } from '../state/lists';
import type { Table } from '../state/table';
import type { Counter } from '../state/trackers';
import { dealAgain, giveDesign, resample, resampleSecrets } from './resample';

/** Whole deals come first, since one that fits is an unbiased draw. */
const WHOLE_DEALS = 8;
const SEARCH_STEPS = 1500;
const WALK_STEPS = 200;
/** Guesses at a tracker with no bound stray twice as far from its start after this many steps. */
const STEPS_PER_DOUBLING = 60;
const PARTNER_TRIES = 4;

/** The actions that may depend on something hidden, and the card (or 0) that each is about. */
export interface Offers {
  list(): number[];
  cardIn(action: number): number;
}

interface HiddenValue {
  counter: Counter;
  owner: number;
  card: number;
}

const cardsByPlace = ({ memory, layout }: Table): number[] =>
  layout.places.flatMap((place) => cardsIn(memory, place));

function hiddenValues(table: Table, viewer: number, counter: Counter): HiddenValue[] {
  const values = counter.onCards
    ? cardsByPlace(table).map((card) => ({ counter, owner: table.ownerOf(card), card }))
    : (counter.perPlayer ? [...table.program.sides.keys()] : [NOBODY]).map((owner) => ({
        counter,
        owner,
        card: 0,
      }));
  return values.filter(
    ({ owner, card }) =>
      !counter.isSeenBy(viewer, owner) || (card !== 0 && !knows(table.memory, viewer, card)),
  );
}

class DealSearch {
  private readonly table: Table;
  private readonly viewer: number;
  private readonly offers: Offers;
  private readonly wanted: Set<number>;
  private readonly random: Random;
  private readonly cards: number[];
  /** By tracker. */
  private readonly values: HiddenValue[][];
  private readonly best: Int32Array;
  /** The actions that `best` has and should not have, or lacks. */
  private misfits: number[] = [];

  constructor(table: Table, viewer: number, offers: Offers, wanted: number[], seed: number) {
    this.table = table;
    this.viewer = viewer;
    this.offers = offers;
    this.wanted = new Set(wanted);
    this.random = new Random(seed);
    this.cards = cardsByPlace(table).filter((card) => !knows(table.memory, viewer, card));
    this.values = table.program.trackers
      .map((counter) => hiddenValues(table, viewer, counter))
      .filter(({ length }) => length > 0);
    this.best = new Int32Array(table.extent());
  }

  /** Changes the table at random, undoing each change that makes it fit worse. Returns whether it fits. */
  run(steps: number, stopsOnFit: boolean): boolean {
    this.keep(this.findMisfits());
    for (let step = 0; step < steps && !(stopsOnFit && this.misfits.length === 0); step++) {
      this.change(step);
      this.keepIfNoWorse();
    }
    return this.misfits.length === 0;
  }

  /** Puts each tracker that is usually taken to be at its start as near to that as the offers allow. */
  drawBack(): void {
    const { memory } = this.table;
    for (const { counter, owner, card } of this.values.flat()) {
      const isGuessed = card === 0 || knows(memory, this.viewer, card);
      if (isGuessed && counter.range(this.read(), owner, card) !== null) continue;
      const word = counter.wordOf(owner, card);
      let fits = memory[word];
      counter.restart(this.read(), owner, card);
      let fails = memory[word];
      if (fits === fails || this.keepIfNoWorse()) continue;
      while (Math.abs(fits - fails) > 1) {
        const middle = (memory[word] = fits + Math.trunc((fails - fits) / 2));
        if (this.keepIfNoWorse()) fits = middle;
        else fails = middle;
      }
    }
  }

  private read(): Table {
    this.table.readAs(this.viewer, 0);
    return this.table;
  }

  private findMisfits(): number[] {
    this.table.forgetOffers();
    const listed = new Set(this.offers.list());
    const extra = [...listed].filter((action) => !this.wanted.has(action));
    return extra.concat([...this.wanted].filter((action) => !listed.has(action)));
  }

  private keep(misfits: number[]): void {
    this.misfits = misfits;
    this.best.set(this.table.memory.subarray(0, this.best.length));
  }

  private keepIfNoWorse(): boolean {
    const misfits = this.findMisfits();
    const isKept = misfits.length <= this.misfits.length;
    if (isKept) this.keep(misfits);
    else this.table.memory.set(this.best);
    return isKept;
  }

  private anyOf<Item>(items: readonly Item[]): Item | undefined {
    return items.length === 0 ? undefined : items[this.random.below(items.length)];
  }

  private change(step: number): void {
    const { table, viewer, random } = this;
    const misfit = this.anyOf(this.misfits);
    const suspect = misfit === undefined || random.below(4) === 0 ? 0 : this.offers.cardIn(misfit);
    if (this.values.length > 0 && random.below(3) === 0) {
      const values = this.anyOf(this.values) ?? [];
      const onSuspect = suspect === 0 ? undefined : values.find(({ card }) => card === suspect);
      return this.guess(onSuspect ?? (this.anyOf(values) as HiddenValue), step);
    }
    if (suspect !== 0 && !knows(table.memory, viewer, suspect)) return this.swap(suspect);
    resampleSecrets(table, viewer, random);
    const card = this.anyOf(this.cards);
    if (card === undefined) return;
    if (random.below(2) === 0) this.swap(card);
    else dealAgain(this.read(), this.matesOf(card), random);
  }

  private matesOf(card: number): number[] {
    const { memory } = this.table;
    return this.cards.filter((other) => poolOf(memory, other) === poolOf(memory, card));
  }

  /** With a card of its pool, and by preference one that lies elsewhere. */
  private swap(card: number): void {
    const { memory } = this.table;
    const mates = this.matesOf(card);
    let other = card;
    for (let left = PARTNER_TRIES; left > 0 && memory[other + PLACE] === memory[card + PLACE]; left--)
      other = this.anyOf(mates) ?? card;
    const design = memory[card + DESIGN];
    if (!fitsClues(this.table, other, design) || !fitsClues(this.table, card, memory[other + DESIGN])) return;
    giveDesign(this.read(), card, memory[other + DESIGN]);
    giveDesign(this.read(), other, design);
  }

  private guess({ counter, owner, card }: HiddenValue, step: number): void {
    const { table, random } = this;
    const word = counter.wordOf(owner, card);
    counter.restart(this.read(), owner, card);
    const reach = 2 << random.below(1 + Math.floor(step / STEPS_PER_DOUBLING));
    const start = table.memory[word];
    const [least, most] = counter.range(table, owner, card) ?? [start - reach, start + reach];
    const value = least + random.below(Math.max(1, most - least + 1));
    table.memory[word] = counter.bounded(table, owner, card, value);
  }
}

const areSame = (a: number[], b: number[]): boolean =>
  a.length === b.length && a.every((action, index) => action === b[index]);

/** As `resample` for the deciding player, with their legal actions left as they are. */
export function resampleKeeping(table: Table, viewer: number, seed: number, offers: Offers): void {
  const wanted = offers.list();
  const truth = table.memory.slice(0, table.extent());
  const random = new Random(seed);
  for (let deal = 0; deal < WHOLE_DEALS; deal++) {
    resample(table, viewer, deal === 0 ? seed : random.nextSeed());
    if (areSame(offers.list(), wanted)) return;
  }
  const search = new DealSearch(table, viewer, offers, wanted, random.nextSeed());
  if (!search.run(SEARCH_STEPS, true)) {
    // So few deals fit that the offers all but give the truth away. Walk away from it, as far as they allow.
    const dealtSeed = table.memory[SEED];
    table.memory.set(truth);
    table.memory[SEED] = dealtSeed;
    for (const place of table.layout.places) table.memory[place + SUMMED] = 0;
    search.run(WALK_STEPS, false);
  }
  search.drawBack();
  table.forgetOffers();
}
