import type { Offer } from '../../game/steps';
import { isBarred } from '../events/patterns';
import { Places } from '../formulas/places';
import { CardValue } from '../formulas/values';
import type { Scope } from '../scope';
import { BELOW, DESIGN, EXPOSED, PILE_TOP, PLACE, TOP } from '../state/fields';
import { areAlike, isBetterKnownTwin, knows } from '../state/knowledge';
import { HAS_PILES, SHOWS_TOP } from '../state/layout';
import { nextPile, pileOf } from '../state/lists';
import type { Table } from '../state/table';
import { Bill } from './bill';

export type CardOfferSpec = Extract<Offer, { one_action_per?: unknown; kind: `${string}card${string}` }>;

/** Which cards a verb can be used on, before abilities and required choices are considered. */
export class CardOffer {
  readonly price: Bill | null;
  readonly topOnly: boolean;
  /** By design, for a verb that uses abilities: those that the verb offers, as bits. */
  usable: Uint8Array | null = null;
  private readonly places: Places;
  private readonly filter: CardValue | null;
  private readonly aimed: string | null;

  /** The verb's own costs, if they draw on a tracker that the price does. */
  private readonly beside: Bill | null;

  constructor(offer: CardOfferSpec, costs: Bill, scope: Scope) {
    this.beside = offer.kind === 'affordable_card_in_zone' ? costs.ifOverlapping(offer.price) : null;
    const inPlay = scope.program.definition.zones.filter(({ in_play }) => in_play).map(({ id }) => id);
    const zones = [offer.zone ?? []].flat();
    this.places = new Places(zones.length > 0 ? zones : inPlay, offer.owner, scope);
    this.filter = CardValue.test(offer.where, scope);
    this.price = offer.kind === 'affordable_card_in_zone' ? new Bill(offer.price, scope) : null;
    this.topOnly = offer.top_only === true;
    this.aimed = offer.aimed ?? null;
  }

  passesFilter(table: Table, card: number): boolean {
    table.source = table.card = card;
    return this.filter === null || this.filter.of(table, card) !== 0;
  }

  isBarred(table: Table, card: number): boolean {
    return this.aimed !== null && isBarred(table, this.aimed, 0, card, false);
  }

  private admits(table: Table, card: number): boolean {
    return (
      this.passesFilter(table, card) &&
      (this.price === null || this.price.isAffordable(table, card, this.beside)) &&
      !this.isBarred(table, card)
    );
  }

  private showsOnlyTop(table: Table, place: number): boolean {
    return this.topOnly || (table.layout.traitsOf[place] & SHOWS_TOP) !== 0;
  }

  /** Whether the card lies where this offer looks. */
  reaches(table: Table, card: number): boolean {
    const place = table.memory[card + PLACE];
    return (
      this.places.of(table).includes(place) &&
      (!this.showsOnlyTop(table, place) || table.memory[place + TOP] === card)
    );
  }

  /** The first candidate that is known to have the design, or 0. */
  find(table: Table, design: number): number {
    const { memory, layout, actor } = table;
    const places = this.places.of(table);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      if (layout.traitsOf[place] & HAS_PILES) {
        const card = layout.pileOffset[design] < 0 ? 0 : memory[pileOf(table, place, design) + PILE_TOP];
        if (card !== 0 && this.admits(table, card)) return card;
        continue;
      }
      const onlyTop = this.showsOnlyTop(table, place);
      for (let card = memory[place + TOP]; card !== 0; card = onlyTop ? 0 : memory[card + BELOW]) {
        if (memory[card + DESIGN] === design && knows(memory, actor, card) && this.admits(table, card))
          return card;
      }
    }
    return 0;
  }

  /** Pushes the distinct candidates onto `picked`; with a `design` (else -1), only those known to have it. */
  collect(table: Table, design: number): void {
    const { memory, layout, picked, actor } = table;
    const places = this.places.of(table);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const start = table.pickedEnd;
      const inPiles = layout.traitsOf[place] & HAS_PILES;
      const onlyTop = this.showsOnlyTop(table, place);
      let card = memory[place + TOP];
      for (; card !== 0; card = inPiles ? nextPile(table, card) : onlyTop ? 0 : memory[card + BELOW]) {
        const own = memory[card + DESIGN];
        if (design >= 0 && (own !== design || !knows(memory, actor, card))) continue;
        if (this.usable !== null && this.usable[memory[card + layout.face]] === 0) continue;
        let twin = inPiles ? start - 1 : table.pickedEnd - 1;
        while (
          twin >= start &&
          !(memory[picked[twin] + DESIGN] === own && areAlike(table, actor, picked[twin], card))
        )
          twin--;
        if (twin < start && this.admits(table, card)) picked[table.pickedEnd++] = card;
      }
    }
  }

  /** Among cards like this one, the one whose use gives least away. */
  leastTelling(table: Table, card: number): number {
    const { memory, layout } = table;
    const place = memory[card + PLACE];
    if (
      memory[place + EXPOSED] === 0 ||
      layout.viewersOf[place] === layout.everyone ||
      this.showsOnlyTop(table, place)
    )
      return card;
    let best = card;
    for (let twin = memory[card + BELOW]; twin !== 0; twin = memory[twin + BELOW]) {
      if (isBetterKnownTwin(table, table.actor, twin, best)) best = twin;
    }
    return best;
  }
}
