import type { Compiler } from '../compiler/compiler';
import type { CardReading } from '../compiler/terms';
import { BELOW, DESIGN, SUMMED, SUMS, TOP, VARYING_CARD, VARYING_COUNT } from '../state/fields';
import type { Table } from '../state/table';

export interface Weights {
  weight: number;
  perProgress: number;
}

/** The last changing attribute read for one player's score, which need not be read again in another zone. */
export interface LastRead {
  design: number;
  value: number;
}

/** In VARYING_COUNT: the varying cards are not all alike. */
const ASSORTED = -1;
/** The values of an attribute, from 0, that weights are remembered for. */
const MOST_VALUES = 256;

/** What cards are worth in one zone. A card is varying if its design alone does not say. */
export class ZoneWorth {
  /** The score's totals that take in this zone. */
  readonly parts: (Weights & { value: CardReading })[] = [];
  /** For each design a weight and a weight per progress; NaN until known, and for a varying design. */
  private readonly byDesign: Float64Array;
  private readonly varies: Uint8Array;
  /** For a design with one changing attribute: its weights, by that attribute's value. */
  private readonly byValue = new Map<number, Weights>();
  private readonly face: number;

  constructor(private readonly compiler: Compiler) {
    const { definition, layout } = compiler.program;
    this.face = layout.face;
    this.byDesign = new Float64Array(2 * definition.cards.length).fill(NaN);
    this.varies = new Uint8Array(definition.cards.length);
  }

  /** NaN until a card of the design has been met here, and for a varying design. */
  ofDesign(design: number, progress: number): number {
    return this.byDesign[design << 1] + this.byDesign[(design << 1) | 1] * progress;
  }

  /** Brings the place's sums up to its top card. */
  catchUp(table: Table, place: number): void {
    const { memory, doubles } = table;
    const { byDesign, face } = this;
    const sums = (place + SUMS) >> 1;
    const summed = memory[place + SUMMED];
    let card = (memory[place + SUMMED] = memory[place + TOP]);
    let weight = 0;
    let perProgress = 0;
    if (summed === 0) memory[place + VARYING_COUNT] = 0;
    else {
      weight = doubles[sums];
      perProgress = doubles[sums + 1];
    }
    while (card !== summed) {
      // With no call in this loop, V8 checks the arrays once and not for every card.
      for (; card !== summed; card = memory[card + BELOW]) {
        const design = memory[card + DESIGN];
        const own = byDesign[design << 1];
        if (own !== own || (face !== DESIGN && memory[card + face] !== design)) break;
        weight += own;
        perProgress += byDesign[(design << 1) | 1];
      }
      if (card !== summed && !this.learn(table, card, place)) card = memory[card + BELOW];
    }
    doubles[sums] = weight;
    doubles[sums + 1] = perProgress;
  }

  /** Works out what the card's design is worth; or, if it is varying, notes it in the place and says false. */
  private learn(table: Table, card: number, place: number): boolean {
    const { memory, layout } = table;
    const design = memory[card + DESIGN];
    const isCopying = memory[card + layout.face] !== design;
    if (!isCopying && this.varies[design] === 0) {
      table.readAs(Math.max(0, table.ownerOf(card)), 0);
      const { weight, perProgress } = this.weightsOf(table, card);
      if (Number.isNaN(weight) || !this.parts.every(({ value }) => value.isSettled(table, card)))
        this.varies[design] = 1;
      if (this.varies[design] === 0) {
        this.byDesign.set([weight, perProgress], 2 * design);
        return true;
      }
    }
    const count = memory[place + VARYING_COUNT];
    const isLikeTheRest =
      count === 0 || (count > 0 && memory[memory[place + VARYING_CARD] + DESIGN] === design);
    const isAlike = isLikeTheRest && !isCopying && this.compiler.changingAttribute[design] !== null;
    memory[place + VARYING_CARD] = card;
    memory[place + VARYING_COUNT] = isAlike ? count + 1 : ASSORTED;
    return false;
  }

  private weightsOf(table: Table, card: number): Weights {
    const total = { weight: 0, perProgress: 0 };
    for (const { weight, perProgress, value } of this.parts) {
      const worth = value.of(table, card);
      total.weight += weight * worth;
      total.perProgress += perProgress * worth;
    }
    return total;
  }

  /** Of the cards that the place's sums leave out. */
  ofVarying(table: Table, place: number, reading: LastRead): number {
    const { memory } = table;
    const count = memory[place + VARYING_COUNT];
    const card = memory[place + VARYING_CARD];
    const design = memory[card + DESIGN];
    const changing = this.compiler.changingAttribute[design];
    if (count === ASSORTED || !changing) return this.ofAssorted(table, place);
    if (reading.design !== design) reading.value = changing.attribute.of(table, card) as number;
    reading.design = design;
    const { value } = reading;
    const key =
      Number.isInteger(value) && value >= 0 && value < MOST_VALUES ? design * MOST_VALUES + value : -1;
    let weights = this.byValue.get(key);
    if (weights === undefined) {
      weights = this.weightsOf(table, card);
      if (key >= 0) this.byValue.set(key, weights);
    }
    return count * (weights.weight + weights.perProgress * table.progress);
  }

  private ofAssorted(table: Table, place: number): number {
    const { memory } = table;
    let worth = 0;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      if (this.varies[memory[card + DESIGN]] === 0 && memory[card + this.face] === memory[card + DESIGN])
        continue;
      const { weight, perProgress } = this.weightsOf(table, card);
      worth += weight + perProgress * table.progress;
    }
    return worth;
  }
}
