/* Paying in resources that stand in for each other, or that cards give. Amounts are listed by resource. */
import { own } from '../../fx/json';
import { BELOW, PLACE, TOP } from './fields';
import { NEVER, setMarks } from './marks';
import { finishMoves, moveCard, ON_TOP, PICKED } from './moves';
import type { Program } from './program';
import type { Table } from './table';
import type { Counter } from './trackers';

/** The first of the survey's marked tags. */
const EXHAUSTED = 1;
const STAYS = -1;

/** The cards of one zone that give one resource. */
interface Producers {
  resource: number;
  zone: number;
  byDesign: number[];
  /** The zone that a used card goes to, or STAYS if it is exhausted. */
  to: number;
}

export class Purse {
  private readonly kinds: string[];
  private readonly sources: Producers[];
  private readonly zones: number[];

  private constructor(
    program: Program,
    readonly counters: Counter[],
  ) {
    this.kinds = counters.map(({ tracker }) => tracker.resource?.kind ?? 'plain');
    this.sources = counters.flatMap(({ tracker }, resource) => {
      const { zones = [], gives, to } = tracker.resource?.cards ?? {};
      const byDesign = program.definition.cards.map(({ attributes }) => {
        const amount = gives === undefined ? 1 : own(attributes, gives);
        return typeof amount === 'number' ? Math.max(0, Math.floor(amount)) : 0;
      });
      const used = to === undefined ? STAYS : program.indexOf('zones', to);
      return [...new Set(zones)].map((id) => ({
        resource,
        zone: program.indexOf('zones', id),
        byDesign,
        to: used,
      }));
    });
    this.zones = [...new Set(this.sources.map(({ zone }) => zone))];
  }

  /** Null if each resource is paid from its own tracker alone. */
  static of(program: Program): Purse | null {
    const counters = program.trackers.filter(({ tracker }) => tracker.resource);
    const isFlexible = counters.some(
      ({ tracker: { resource } }) => resource?.kind !== 'plain' || resource.cards,
    );
    return isFlexible ? new Purse(program, counters) : null;
  }

  holds(tracker: string): boolean {
    return this.counters.some((counter) => counter.tracker.id === tracker);
  }

  nothing(): number[] {
    return this.kinds.map(() => 0);
  }

  private inTrackers({ memory, actor }: Table): number[] {
    return this.counters.map((counter) => Math.max(0, memory[counter.wordOf(actor, 0)]));
  }

  /** Those of the actor's cards that might give something. The card being paid for cannot pay for itself. */
  private cardsAtHand({ memory, layout, actor }: Table, bought: number): number[] {
    const cards: number[] = [];
    for (const zone of this.zones) {
      for (let card = memory[layout.placeOf(zone, actor) + TOP]; card !== 0; card = memory[card + BELOW])
        if (card !== bought) cards.push(card);
    }
    return cards;
  }

  /** Adds what the card gives to `means`, and returns the last of its sources that gave anything. */
  private addYield({ memory, layout }: Table, card: number, means: number[]): Producers | null {
    const zone = layout.zoneOf[memory[card + PLACE]];
    let used = null;
    for (const source of this.sources) {
      const amount = source.zone === zone ? source.byDesign[memory[card + layout.face]] : 0;
      if (amount === 0 || (source.to === STAYS && memory[card + layout.marks] & EXHAUSTED)) continue;
      means[source.resource] += amount;
      used = source;
    }
    return used;
  }

  /** All that the actor could raise. */
  meansOf(table: Table, bought: number): number[] {
    const means = this.inTrackers(table);
    const cards = this.cardsAtHand(table, bought);
    for (const card of cards) this.addYield(table, card, means);
    table.workLeft -= cards.length;
    return means;
  }

  /** How much is missing when the means are put to their best use. */
  shortfall(means: number[], dues: number[], usesWild = true): number {
    let [plain, spare, generic, wild, spareWild] = [0, 0, 0, 0, 0];
    for (let i = 0; i < dues.length; i++) {
      const short = Math.max(0, dues[i] - means[i]);
      const left = Math.max(0, means[i] - dues[i]);
      if (this.kinds[i] === 'generic') generic += short;
      else if (this.kinds[i] === 'plain') [plain, spare] = [plain + short, spare + left];
      else [wild, spareWild] = [wild + short, spareWild + left];
    }
    return wild + Math.max(0, plain + Math.max(0, generic - spare) - (usesWild ? spareWild : 0));
  }

  /** Trackers are spent before cards, and what is wild comes last. What a card gives beyond the price is kept. */
  pay(table: Table, dues: number[], bought: number): void {
    const before = this.inTrackers(table);
    const means = this.useCards(table, dues, bought, [...before]);
    const left = means.map((amount, i) => amount - dues[i]);
    this.cover(left, 'generic', 'plain');
    this.cover(left, 'plain', 'wild');
    this.cover(left, 'generic', 'wild');
    this.counters.forEach((counter, i) => {
      if (left[i] !== before[i]) counter.take(table, before[i] - Math.max(0, left[i]));
    });
  }

  private useCards(table: Table, dues: number[], bought: number, means: number[]): number[] {
    const { layout, actor } = table;
    const cards = this.cardsAtHand(table, bought);
    for (const usesWild of [false, true]) {
      for (let i = 0; i < cards.length; i++) {
        const richer = [...means];
        const source = cards[i] === 0 ? null : this.addYield(table, cards[i], richer);
        if (
          source === null ||
          this.shortfall(richer, dues, usesWild) >= this.shortfall(means, dues, usesWild)
        )
          continue;
        if (source.to === STAYS) {
          setMarks(table, cards[i], EXHAUSTED, NEVER);
          table.recorder?.marked?.(cards[i]);
        } else moveCard(table, cards[i], layout.placeOf(source.to, actor), ON_TOP, PICKED);
        cards[i] = 0;
        means = richer;
      }
    }
    finishMoves(table);
    return means;
  }

  /** Makes up what resources of one kind lack from those of another, the most plentiful first. */
  private cover(left: number[], lacking: string, giving: string): void {
    const givers = left.map((_, i) => i).filter((i) => this.kinds[i] === giving);
    for (let i = 0; i < left.length; i++) {
      while (this.kinds[i] === lacking && left[i] < 0) {
        const [richest] = givers.filter((giver) => left[giver] > 0).sort((a, b) => left[b] - left[a]);
        if (richest === undefined) return;
        const amount = Math.min(-left[i], left[richest]);
        left[richest] -= amount;
        left[i] += amount;
      }
    }
  }
}
