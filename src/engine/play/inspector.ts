import { CARDS_END, DESIGN, PLACE } from '../state/fields';
import { cardsIn } from '../state/lists';
import type { Table } from '../state/table';
import { cardIn } from './describe';
import type { Rules } from './rules';

/** Reads a position, hidden parts and all. Cards and places are handles, where 0 is none; the rest are indices. */
export class Inspector {
  constructor(
    private readonly table: Table,
    private readonly rules: Rules,
  ) {}

  allCards(): number[] {
    const { memory, layout } = this.table;
    const cards: number[] = [];
    for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) cards.push(card);
    return cards;
  }

  /** Top first. A shared zone ignores `player`. */
  cardsIn(zone: number, player: number): number[] {
    return cardsIn(this.table.memory, this.table.layout.placeOf(zone, player));
  }

  holdingsOf(player: number): number[] {
    return this.rules.holdings[player].flatMap((place) => cardsIn(this.table.memory, place));
  }

  /** The card that a legal action is about. */
  cardOf(action: number): number {
    return cardIn(this.table, this.rules, action);
  }

  designOf(card: number): number {
    return this.table.memory[card + DESIGN];
  }

  placeOf(card: number): number {
    return this.table.memory[card + PLACE];
  }

  zoneOf(place: number): number {
    return this.table.layout.zoneOf[place];
  }

  /** NOBODY for a shared zone. */
  ownerOf(place: number): number {
    return this.table.layout.ownerOf[place];
  }

  /** Of a tracker that is not a card's. A shared one is the same for all. */
  valueOf(tracker: number, player: number): number {
    return this.table.memory[this.table.program.trackers[tracker].wordOf(player, 0)];
  }
}
