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
  private readonly places: Places;
  private readonly filter: CardValue | null;
  private readonly aimed: string | undefined;

  constructor(offer: CardOfferSpec, scope: Scope) {
    const inPlay = scope.program.definition.zones.filter(({ in_play }) => in_play).map(({ id }) => id);
    const zones = [offer.zone ?? []].flat();
    this.places = new Places(zones.length > 0 ? zones : inPlay, offer.owner, scope);
    this.filter = CardValue.test(offer.where, scope);
    this.price = offer.kind === 'affordable_card_in_zone' ? new Bill(offer.price, scope) : null;
    this.topOnly = offer.top_only === true;
    this.aimed = offer.aimed;
  }

  passesFilter(table: Table, card: number): boolean {
    table.source = table.card = card;
    return this.filter === null || this.filter.of(table, card) !== 0;
  }

  isBarred(table: Table, card: number): boolean {
    return this.aimed !== undefined && isBarred(table, this.aimed, 0, card, false);
  }

  private admits(table: Table, card: number, beside: Bill): boolean {
    return (
      this.passesFilter(table, card) &&
      (this.price === null || this.price.isAffordable(table, card, beside)) &&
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

  /** Pushes the distinct candidates onto `picked`; with a `design` (else -1), only those known to have it. */
  collect(table: Table, design: number, beside: Bill): void {
    const { memory, layout, picked, actor } = table;
    const places = this.places.of(table);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      if (layout.traitsOf[place] & HAS_PILES) {
        this.collectPiles(table, place, design, beside);
        continue;
      }
      const start = table.pickedEnd;
      const onlyTop = this.showsOnlyTop(table, place);
      for (let card = memory[place + TOP]; card !== 0; card = onlyTop ? 0 : memory[card + BELOW]) {
        if (design >= 0 && (memory[card + DESIGN] !== design || !knows(memory, actor, card))) continue;
        let twin = table.pickedEnd - 1;
        while (twin >= start && !areAlike(table, actor, picked[twin], card)) twin--;
        if (twin < start && this.admits(table, card, beside)) picked[table.pickedEnd++] = card;
      }
    }
  }

  private collectPiles(table: Table, place: number, design: number, beside: Bill): void {
    const { memory, picked } = table;
    if (design >= 0) {
      const card = table.layout.pileOffset[design] < 0 ? 0 : memory[pileOf(table, place, design) + PILE_TOP];
      if (card !== 0 && this.admits(table, card, beside)) picked[table.pickedEnd++] = card;
      return;
    }
    for (let card = memory[place + TOP]; card !== 0; card = nextPile(table, card)) {
      if (this.admits(table, card, beside)) picked[table.pickedEnd++] = card;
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
