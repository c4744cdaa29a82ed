/*
 * The bots' score, multiplied out: a constant, weighted words, and a worth for each design in each zone.
 * Bots score many positions that differ by one move, so each place remembers the sum over its cards,
 * and cards put on top only add to it. The result differs from the formula's by rounding alone.
 */
import type { Opaque, Term } from './formulas/terms';
import type { CardValue } from './formulas/values';
import type { Program } from './program';
import { BELOW, DESIGN, SUMMED, SUMS, TOP, VARYING_CARD, VARYING_COUNT } from './state/fields';
import type { Table } from './state/table';

interface Weights {
  weight: number;
  perProgress: number;
}

/** One total of the score. It keeps the last value that it read on a varying card, for one reading. */
interface Part extends Weights {
  value: CardValue;
  design: number;
  reading: number;
  last: number;
}

/** In VARYING_COUNT: the varying cards are not all alike. */
const ASSORTED = -1;

/** What cards are worth in one zone. A card is varying if its design alone does not say. */
class ZoneWorth {
  readonly parts: Part[] = [];
  /** For each design a weight and a weight per progress; NaN until known, and for a varying design. */
  private readonly byDesign: Float64Array;
  private readonly varies: Uint8Array;
  private readonly face: number;

  constructor({ definition, layout }: Program) {
    this.face = layout.face;
    this.byDesign = new Float64Array(2 * definition.cards.length).fill(NaN);
    this.varies = new Uint8Array(definition.cards.length);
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
    const { memory, layout, program } = table;
    const design = memory[card + DESIGN];
    const isCopying = memory[card + layout.face] !== design;
    if (!isCopying && this.varies[design] === 0) {
      table.readAs(Math.max(0, table.ownerOf(card)), 0);
      let weight = 0;
      let perProgress = 0;
      for (const part of this.parts) {
        const value = part.value.of(table, card);
        weight += part.weight * value;
        perProgress += part.perProgress * value;
        if (!part.value.isSettled(table, card) || Number.isNaN(weight)) this.varies[design] = 1;
      }
      if (this.varies[design] === 0) {
        this.byDesign.set([weight, perProgress], 2 * design);
        return true;
      }
    }
    const count = memory[place + VARYING_COUNT];
    const isLikeTheRest =
      count === 0 || (count > 0 && memory[memory[place + VARYING_CARD] + DESIGN] === design);
    const isAlike = isLikeTheRest && !isCopying && !program.unlikeCopies.has(design);
    memory[place + VARYING_CARD] = card;
    memory[place + VARYING_COUNT] = isAlike ? count + 1 : ASSORTED;
    return false;
  }

  ofAlike(table: Table, card: number, reading: number): number {
    const { parts } = this;
    const design = table.memory[card + DESIGN];
    let worth = 0;
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      if (part.reading !== reading || part.design !== design) part.last = part.value.of(table, card);
      part.reading = reading;
      part.design = design;
      worth += (part.weight + part.perProgress * table.progress) * part.last;
    }
    return worth;
  }

  /** Of the place's varying cards, one by one. */
  ofAssorted(table: Table, place: number): number {
    const { memory } = table;
    let worth = 0;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      if (this.varies[memory[card + DESIGN]] === 0 && memory[card + this.face] === memory[card + DESIGN])
        continue;
      for (const { weight, perProgress, value } of this.parts)
        worth += (weight + perProgress * table.progress) * value.of(table, card);
    }
    return worth;
  }
}

/** The terms as one player reads them, in chains. */
interface Column {
  words: WeightedWord | null;
  holdings: Holding | null;
}

interface WeightedWord extends Weights {
  at: number;
  next: WeightedWord | null;
}

interface Holding {
  place: number;
  worth: ZoneWorth;
  next: Holding | null;
}

export class Scorecard {
  private readonly constant: Weights = { weight: 0, perProgress: 0 };
  private readonly columns: Column[];
  private readonly opaque: (Weights & Pick<Opaque, 'run'>)[] = [];
  private reading = 0;

  constructor(program: Program, terms: readonly Term[]) {
    const zones = new Map<number, ZoneWorth>();
    this.columns = program.sides.map(() => ({ words: null, holdings: null }));
    for (const { weight, perProgress, of } of terms) {
      if (of === null) {
        this.constant.weight += weight;
        this.constant.perProgress += perProgress;
      } else if (of.kind === 'opaque') this.opaque.push({ run: of.run, weight, perProgress });
      else if (of.kind === 'word')
        this.columns.forEach((column, player) => {
          column.words = { at: of.at + of.perActor * player, weight, perProgress, next: column.words };
        });
      else {
        const part = { value: of.value, weight, perProgress, design: -1, reading: 0, last: NaN };
        for (const zone of of.zones) {
          if (!zones.has(zone)) zones.set(zone, new ZoneWorth(program));
          zones.get(zone)?.parts.push(part);
        }
      }
    }
    this.columns.forEach((column, player) => {
      for (const [zone, worth] of zones)
        column.holdings = { place: program.layout.placeOf(zone, player), worth, next: column.holdings };
    });
  }

  read(table: Table, player: number, progress: number): number {
    const { memory, doubles } = table;
    const { words, holdings } = this.columns[player];
    let { weight, perProgress } = this.constant;
    for (let word = words; word !== null; word = word.next) {
      const value = memory[word.at];
      weight += word.weight * value;
      perProgress += word.perProgress * value;
    }
    let varying = 0;
    let holding = holdings;
    while (holding !== null) {
      for (; holding !== null; holding = holding.next) {
        const { place } = holding;
        const top = memory[place + TOP];
        if (top === 0) continue;
        if (top !== memory[place + SUMMED]) break;
        varying |= memory[place + VARYING_COUNT];
        weight += doubles[(place + SUMS) >> 1];
        perProgress += doubles[((place + SUMS) >> 1) + 1];
      }
      if (holding !== null) holding.worth.catchUp(table, holding.place);
    }
    if (varying !== 0 || this.opaque.length > 0) weight += this.readFormulas(table, player, progress);
    return weight + perProgress * progress;
  }

  /** What no place can remember: varying cards, and the terms of any other shape. */
  private readFormulas(table: Table, player: number, progress: number): number {
    const { memory } = table;
    const { opaque } = this;
    const reading = ++this.reading;
    table.readAs(player, 0);
    table.progress = progress;
    let total = 0;
    for (let holding = this.columns[player].holdings; holding !== null; holding = holding.next) {
      const { place, worth } = holding;
      const count = memory[place + VARYING_COUNT];
      if (count === 0 || memory[place + TOP] === 0) continue;
      total +=
        count === ASSORTED
          ? worth.ofAssorted(table, place)
          : count * worth.ofAlike(table, memory[place + VARYING_CARD], reading);
    }
    for (let i = 0; i < opaque.length; i++) {
      const term = opaque[i];
      total += (term.weight + term.perProgress * progress) * term.run(table);
    }
    return total;
  }
}
