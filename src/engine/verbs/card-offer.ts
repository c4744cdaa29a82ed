import type { Offer } from '../../game/steps';
import type { Scope } from '../compiler/scope';
import { atLeast, type Bounds } from '../compiler/terms';
import { Places } from '../formulas/places';
import { EVERY } from '../formulas/selection';
import { CardValue } from '../formulas/values';
import { isBarred } from '../state/bars';
import { BELOW, DESIGN, EXPOSED, PILE_BOTTOM, PILE_TOP, PLACE, SIZE, TOP } from '../state/fields';
import { areAlike, isBetterKnownTwin, knows } from '../state/knowledge';
import { HAS_PILES, IS_ROW, SHOWS_TOP } from '../state/layout';
import { pileOf } from '../state/lists';
import { isOnTop } from '../state/rows';
import type { Table } from '../state/table';
import { AbilityOffer } from './ability-offer';
import { Bill } from '../formulas/bill';
import type { Activated } from './designs';

export type CardOfferSpec = Extract<Offer, { one_action_per?: unknown; kind: `${string}card${string}` }>;

/** Whether a card on `picked` from `start` is like this one, to the actor. */
function hasTwin(table: Table, start: number, card: number): boolean {
  for (let i = table.pickedEnd - 1; i >= start; i--)
    if (areAlike(table, table.actor, table.picked[i], card)) return true;
  return false;
}

/** Which cards a verb can be used on, before abilities and required choices are considered. */
export class CardOffer {
  readonly price: Bill | null;
  readonly topOnly: boolean;
  /** Null unless the verb uses the cards' abilities. */
  readonly abilities: AbilityOffer | null;
  private readonly places: Places;
  private readonly filter: CardValue | null;
  private readonly aimed: string | null;

  /** If the offer is one shared zone of piles and a price, and nothing else: where its piles are. Else 0. */
  private readonly shop: number;
  /** The price, if it is in one tracker and nothing else narrows the offer. */
  private readonly prices: CardValue | null;
  /** The verb's own costs, if they draw on a tracker that the price does. */
  private readonly beside: Bill | null;

  constructor(offer: CardOfferSpec, costs: Bill, activated: Activated[][], scope: Scope) {
    this.beside = offer.kind === 'affordable_card_in_zone' ? costs.ifOverlapping(offer.price) : null;
    const inPlay = scope.program.definition.zones.filter(({ in_play }) => in_play).map(({ id }) => id);
    const zones = [offer.zone ?? []].flat();
    this.places = new Places(zones.length > 0 ? zones : inPlay, offer.owner, scope);
    this.filter = CardValue.test(offer.where, scope);
    this.price = offer.kind === 'affordable_card_in_zone' ? new Bill(offer.price, scope) : null;
    this.abilities =
      offer.one_action_per === 'ability'
        ? new AbilityOffer(scope.program, activated, offer.abilities, costs)
        : null;
    this.topOnly = offer.top_only === true;
    this.aimed = offer.aimed ?? null;
    const isPriceAlone = this.filter === null && this.aimed === null && this.beside === null;
    this.prices = isPriceAlone ? (this.price?.price ?? null) : null;
    const [word, ...more] = this.places.words(0) ?? [];
    const isOnePlace = word?.perActor === 0 && more.length === 0;
    this.shop =
      isOnePlace && this.prices !== null && this.abilities === null
        ? scope.program.layout.pilesOf[word.at]
        : 0;
  }

  /** If it looks in one place: that this must hold a card. */
  get bounds(): Bounds[] {
    const sizes = this.places.words(SIZE);
    return sizes?.length === 1 ? [atLeast(sizes[0], 1)] : [];
  }

  /** Whether its filter reads more than a card's design. */
  get filtersByTable(): boolean {
    return this.filter !== null && !this.filter.isCached;
  }

  passesFilter(table: Table, card: number): boolean {
    table.source = table.card = card;
    return this.filter === null || this.filter.of(table, card) !== 0;
  }

  isBarred(table: Table, card: number): boolean {
    return this.aimed !== null && isBarred(table, this.aimed, 0, card, false);
  }

  /** Whether the card can be had with `funds`, the actor's own. A settled price decides that at once. */
  private admits(table: Table, card: number, funds: number): boolean {
    const price = this.prices === null ? NaN : this.prices.settledFor(table.memory, card);
    return price >= 0 && funds >= 0 && price < Infinity ? price < funds + 1 : this.passesAll(table, card);
  }

  private fundsOf({ memory, actor }: Table): number {
    return this.prices === null ? 0 : (this.price as Bill).funds(memory, actor);
  }

  passesAll(table: Table, card: number): boolean {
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
      this.places.of(table).includes(place) && (!this.showsOnlyTop(table, place) || isOnTop(table, card))
    );
  }

  /** The first candidate that is known to have the design, or 0. */
  find(table: Table, design: number): number {
    if (this.shop === 0) return this.search(table, design);
    const offset = table.layout.pileOffset[design];
    const card = offset < 0 ? 0 : table.memory[this.shop + offset + PILE_TOP];
    return card !== 0 && this.admits(table, card, this.fundsOf(table)) ? card : 0;
  }

  private search(table: Table, design: number): number {
    const { memory, layout, actor } = table;
    const funds = this.fundsOf(table);
    const places = this.places.of(table);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      if (layout.traitsOf[place] & HAS_PILES) {
        const card = layout.pileOffset[design] < 0 ? 0 : memory[pileOf(table, place, design) + PILE_TOP];
        if (card !== 0 && this.admits(table, card, funds)) return card;
        continue;
      }
      const onlyTop = this.showsOnlyTop(table, place);
      const goesOn = !onlyTop || layout.traitsOf[place] & IS_ROW;
      for (let card = memory[place + TOP]; card !== 0; card = goesOn ? memory[card + BELOW] : 0) {
        if (onlyTop && !isOnTop(table, card)) continue;
        if (memory[card + DESIGN] === design && knows(memory, actor, card) && this.admits(table, card, funds))
          return card;
      }
    }
    return 0;
  }

  /**
   * Pushes the distinct candidates onto `picked`, up to `most`; with a `design` (else -1), only those
   * known to have it.
   */
  collect(table: Table, design: number, most: number): void {
    const places = this.places.of(table);
    const funds = this.fundsOf(table);
    const end = table.pickedEnd + most;
    for (let i = 0; i < places.length && table.pickedEnd < end; i++) {
      const place = places[i];
      if (table.memory[place + TOP] === 0) continue;
      const traits = table.layout.traitsOf[place];
      if (this.shop !== 0 && design < 0 && funds >= 0 && this.collectShop(table, place, funds, end)) return;
      if (traits & HAS_PILES) this.collectPiles(table, place, design, funds, end);
      else if (traits & IS_ROW && this.showsOnlyTop(table, place))
        this.collectTops(table, place, design, funds, end);
      else
        this.collectCards(
          table,
          place,
          design,
          funds,
          this.topOnly === true || traits & SHOWS_TOP ? 1 : EVERY,
          end,
        );
    }
  }

  /** False, with nothing pushed, if a price is not settled. */
  private collectShop(table: Table, place: number, funds: number, end: number): boolean {
    const { memory, picked } = table;
    const { pileOffset } = table.layout;
    const prices = this.prices as CardValue;
    const bottoms = this.shop + PILE_BOTTOM;
    let at = table.pickedEnd;
    for (let card = memory[place + TOP]; card !== 0 && at < end;) {
      const price = prices.settledFor(memory, card);
      if (!(price >= 0 && price < Infinity)) return false;
      if (price < funds + 1) picked[at++] = card;
      card = memory[memory[bottoms + pileOffset[memory[card + DESIGN]]] + BELOW];
    }
    table.pickedEnd = at;
    return true;
  }

  private collectPiles(table: Table, place: number, design: number, funds: number, end: number): void {
    const { memory, picked } = table;
    const { abilities } = this;
    const { pileOffset, pilesOf } = table.layout;
    const bottoms = pilesOf[place] + PILE_BOTTOM;
    for (let card = memory[place + TOP]; card !== 0 && table.pickedEnd < end;) {
      const own = memory[card + DESIGN];
      const isWanted =
        (design < 0 || own === design) && (abilities === null || abilities.leftOn(memory, card) !== 0);
      if (isWanted && this.admits(table, card, funds)) picked[table.pickedEnd++] = card;
      card = memory[memory[bottoms + pileOffset[own]] + BELOW];
    }
  }

  private collectTops(table: Table, place: number, design: number, funds: number, end: number): void {
    const { memory, picked, actor } = table;
    for (let card = memory[place + TOP]; card !== 0 && table.pickedEnd < end; card = memory[card + BELOW]) {
      const isWanted = design < 0 || (memory[card + DESIGN] === design && knows(memory, actor, card));
      if (isWanted && isOnTop(table, card) && this.admits(table, card, funds))
        picked[table.pickedEnd++] = card;
    }
  }

  private collectCards(
    table: Table,
    place: number,
    design: number,
    funds: number,
    depth: number,
    end: number,
  ): void {
    const { memory, picked, actor, pickedEnd: start } = table;
    const { abilities, filter } = this;
    const isOpen = filter === null && this.price === null && this.aimed === null;
    // A bit for the designs pushed so far, so that most cards need no search for a twin.
    let met = table.program.isQuick ? 0 : -1;
    for (let card = memory[place + TOP]; card !== 0 && depth-- > 0; card = memory[card + BELOW]) {
      const own = memory[card + DESIGN];
      if (design >= 0 && (own !== design || !knows(memory, actor, card))) continue;
      if (abilities !== null && abilities.leftOn(memory, card) === 0) continue;
      if (filter !== null && filter.settledFor(memory, card) === 0) continue;
      if (met & (1 << own) && hasTwin(table, start, card)) continue;
      if (!isOpen && !this.admits(table, card, funds)) continue;
      met |= 1 << own;
      picked[table.pickedEnd++] = card;
      if (table.pickedEnd === end) return;
    }
  }

  /** Among cards like this one, the one whose use gives least away. */
  leastTelling(table: Table, card: number): number {
    const { memory } = table;
    const place = memory[card + PLACE];
    return memory[place + EXPOSED] === 0 ? card : this.bestKnownTwin(table, card, place);
  }

  private bestKnownTwin(table: Table, card: number, place: number): number {
    const { memory, layout } = table;
    if (layout.viewersOf[place] === layout.everyone || this.showsOnlyTop(table, place)) return card;
    let best = card;
    for (let twin = memory[card + BELOW]; twin !== 0; twin = memory[twin + BELOW]) {
      if (isBetterKnownTwin(table, table.actor, twin, best)) best = twin;
    }
    return best;
  }
}
