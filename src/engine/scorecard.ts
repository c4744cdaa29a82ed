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

  constructor({ definition }: Program) {
    this.byDesign = new Float64Array(2 * definition.cards.length).fill(NaN);
    this.varies = new Uint8Array(definition.cards.length);
  }

  /** Brings the place's sums up to its top card. */
  catchUp(table: Table, place: number): void {
    const { memory, doubles } = table;
    const { byDesign } = this;
    const { face } = table.layout;
    const sums = (place + SUMS) >> 1;
    const summed = memory[place + SUMMED];
    const top = memory[place + TOP];
    let weight = 0;
    let perProgress = 0;
    if (summed === 0) memory[place + VARYING_COUNT] = 0;
    else {
      weight = doubles[sums];
      perProgress = doubles[sums + 1];
    }
    for (let card = top; card !== summed; card = memory[card + BELOW]) {
      const design = memory[card + DESIGN];
      const isKnown =
        !Number.isNaN(byDesign[2 * design]) && (face === DESIGN || memory[card + face] === design);
      if (isKnown || this.learn(table, card, place)) {
        weight += byDesign[2 * design];
        perProgress += byDesign[2 * design + 1];
      }
    }
    doubles[sums] = weight;
    doubles[sums + 1] = perProgress;
    memory[place + SUMMED] = top;
  }

  /** Works out what the card's design is worth; or, if it is varying, notes it in the place and says false. */
  private learn(table: Table, card: number, place: number): boolean {
    const { memory, layout, program } = table;
    const design = memory[card + DESIGN];
    const isCopying = memory[card + layout.face] !== design;
    if (!isCopying && this.varies[design] === 0) {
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

  /** Of all the place's cards, with nothing remembered. */
  ofAll(table: Table, place: number): number {
    let worth = 0;
    for (const { weight, perProgress, value } of this.parts)
      worth += (weight + perProgress * table.progress) * value.sumFrom(table, table.memory[place + TOP]);
    return worth;
  }
}

/** The terms as one player reads them. */
interface Column {
  words: (Weights & { at: number })[];
  holdings: { place: number; worth: ZoneWorth }[];
}

export class Scorecard {
  private readonly constant: Weights = { weight: 0, perProgress: 0 };
  private readonly columns: Column[];
  private readonly opaque: (Weights & Pick<Opaque, 'run'>)[] = [];
  private reading = 0;

  constructor(program: Program, terms: readonly Term[]) {
    const zones = new Map<number, ZoneWorth>();
    this.columns = program.sides.map(() => ({ words: [], holdings: [] }));
    for (const { weight, perProgress, of } of terms) {
      if (of === null) {
        this.constant.weight += weight;
        this.constant.perProgress += perProgress;
      } else if (of.kind === 'opaque') this.opaque.push({ run: of.run, weight, perProgress });
      else if (of.kind === 'word')
        this.columns.forEach(({ words }, player) =>
          words.push({ at: of.at + of.perActor * player, weight, perProgress }),
        );
      else {
        const part = { value: of.value, weight, perProgress, design: -1, reading: 0, last: NaN };
        for (const zone of of.zones) {
          if (!zones.has(zone)) zones.set(zone, new ZoneWorth(program));
          zones.get(zone)?.parts.push(part);
        }
      }
    }
    this.columns.forEach(({ holdings }, player) => {
      for (const [zone, worth] of zones)
        holdings.push({ place: program.layout.placeOf(zone, player), worth });
    });
  }

  /** For the actor and the progress in the table's registers. */
  read(table: Table): number {
    const { memory, doubles, progress } = table;
    const { words, holdings } = this.columns[table.actor];
    const { opaque } = this;
    let { weight, perProgress } = this.constant;
    this.reading++;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      weight += word.weight * memory[word.at];
      perProgress += word.perProgress * memory[word.at];
    }
    for (let i = 0; i < holdings.length; i++) {
      const { place, worth } = holdings[i];
      const top = memory[place + TOP];
      if (top === 0) continue;
      if (top !== memory[place + SUMMED]) worth.catchUp(table, place);
      const varying = memory[place + VARYING_COUNT];
      if (varying === ASSORTED) {
        weight += worth.ofAll(table, place);
        continue;
      }
      if (varying > 0) weight += varying * worth.ofAlike(table, memory[place + VARYING_CARD], this.reading);
      weight += doubles[(place + SUMS) >> 1];
      perProgress += doubles[((place + SUMS) >> 1) + 1];
    }
    for (let i = 0; i < opaque.length; i++) {
      const term = opaque[i];
      weight += (term.weight + term.perProgress * progress) * term.run(table);
    }
    return weight + perProgress * progress;
  }
}
