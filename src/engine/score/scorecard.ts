/*
 * The bots' score, multiplied out: a constant, weighted words, and a worth for each design in each zone.
 * Bots score many positions that differ by one move, so each place remembers the sum over its cards,
 * and cards put on top only add to it. The result differs from the formula's by rounding alone.
 */
import type { Compiler } from '../compiler/compiler';
import type { Opaque, Term } from '../compiler/terms';
import { DESIGN, SIZE, SUMMED, SUMS, TOP, VARYING_CARD, VARYING_COUNT } from '../state/fields';
import type { Table } from '../state/table';
import { ZoneWorth, type LastRead, type Weights } from './zone-worth';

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
  readonly zones = new Map<number, ZoneWorth>();
  /** Whether it reads nothing but trackers and the designs in the player's own zones. */
  readonly readsHoldingsAlone: boolean;
  private readonly constant: Weights = { weight: 0, perProgress: 0 };
  private readonly columns: Column[];
  private readonly opaque: (Weights & Pick<Opaque, 'run'>)[] = [];

  private readonly reading: LastRead = { design: -1, value: 0 };

  constructor(
    private readonly compiler: Compiler,
    terms: readonly Term[],
  ) {
    const { program } = compiler;
    const { zones } = this;
    const { layout } = program;
    this.readsHoldingsAlone = terms.every(
      ({ of }) =>
        of === null ||
        (of.kind === 'word' && layout.isTracker(of.at)) ||
        (of.kind === 'total' && !of.zones.some((zone) => layout.isShared(zone))),
    );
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
        const part = { value: of.value, weight, perProgress };
        for (const zone of of.zones) {
          if (!zones.has(zone)) zones.set(zone, new ZoneWorth(compiler));
          zones.get(zone)?.parts.push(part);
        }
      }
    }
    this.columns.forEach((column, player) => {
      for (const [zone, worth] of zones)
        column.holdings = { place: layout.placeOf(zone, player), worth, next: column.holdings };
    });
  }

  /** Of one of the first player's words. */
  weightsOfWord(at: number): Weights {
    const total = { weight: 0, perProgress: 0 };
    for (let word = this.columns[0].words; word !== null; word = word.next) {
      if (word.at !== at) continue;
      total.weight += word.weight;
      total.perProgress += word.perProgress;
    }
    return total;
  }

  /** Whether a card gained can change the worth of others only by adding to its owner's zones. Read every score first. */
  variesBySizesAlone({ memory }: Table): boolean {
    for (let player = 0; player < this.columns.length; player++) {
      for (let holding = this.columns[player].holdings; holding !== null; holding = holding.next) {
        const count = memory[holding.place + VARYING_COUNT];
        if (count === 0 || memory[holding.place + TOP] === 0) continue;
        const design = memory[memory[holding.place + VARYING_CARD] + DESIGN];
        if (count < 0 || this.compiler.changingAttribute[design]?.followsSizes !== true) return false;
      }
    }
    return true;
  }

  /** If so: what one more card in `place` would add to the worth of the player's others. */
  growthBy(table: Table, player: number, progress: number, place: number): number {
    const before = this.readFormulas(table, player, progress);
    // No varying card has been read.
    if (this.reading.design < 0) return 0;
    table.memory[place + SIZE]++;
    try {
      return this.readFormulas(table, player, progress) - before;
    } finally {
      table.memory[place + SIZE]--;
    }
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
    const { opaque, reading } = this;
    reading.design = -1;
    table.readAs(player, 0);
    table.progress = progress;
    let total = 0;
    for (let holding = this.columns[player].holdings; holding !== null; holding = holding.next) {
      const { place, worth } = holding;
      if (memory[place + VARYING_COUNT] !== 0 && memory[place + TOP] !== 0)
        total += worth.ofVarying(table, place, reading);
    }
    for (let i = 0; i < opaque.length; i++) {
      const term = opaque[i];
      total += (term.weight + term.perProgress * progress) * term.run(table);
    }
    return total;
  }
}
