import {
  ABOVE,
  BOTTOM,
  DESIGN,
  INSTALLER,
  LASTING_END,
  LASTING_SIZE,
  MAX_PLAYERS,
  NOBODY,
  ORIGIN,
  OUT,
  PLACE,
  SIZE,
  SUBJECT,
  TURN_PLAYER,
  USES,
  WATCH,
} from './fields';
import { Halt } from './halt';
import { hasLasting, removeLasting, UNLIMITED } from './lasting';
import type { Layout } from './layout';
import type { Table } from './table';

/** Null asks nothing. Zones are by index. */
export interface Demands {
  readonly filter: { neverHolds(table: Table, card: number): boolean } | null;
  readonly from?: Uint8Array | null;
  readonly to?: Uint8Array | null;
  readonly key?: number | null;
  /** The event must be about the listener's holder. */
  readonly isOwn?: boolean;
}

export interface Listener {
  /** What it asks of the event, whatever the state. This only saves work: `hear` tests it too. */
  asks: Demands;
  /** Asked with the listener's actor and source in the registers. `entry` is its lasting effect, or 0. */
  hear(table: Table, entry: number): boolean;
}

/** A listener that a card carries while it is in `zones`, or anywhere if that is null. */
export interface Carried {
  listener: Listener;
  about: 'any' | 'self' | 'host';
  zones: Uint8Array | null;
}

const MAY_MATTER = 1;
const NEVER_MATTERS = 2;
const DEEPEST = 32;

// How listeners are asked.
const USES_UP = 1;
const FIRST_WINS = 2;

/**
 * Everything that may answer one kind of event, move, number or aim. The order is fixed: the game's
 * rules; the event's own card; other cards, from the turn's player round the table with shared ones
 * last, oldest first; then lasting effects in order of installation.
 */
export class Channel {
  /** False while nothing can listen, so that games without listeners pay one test. */
  active = false;
  private readonly all: Listener[] = [];
  /** Those of the rules and the cards: all but lasting effects. */
  private readonly printed: Listener[] = [];
  private readonly rules: Listener[] = [];
  private readonly ofOwnCard: (Carried[] | undefined)[] = [];
  private readonly ofOtherCards: (Carried[] | undefined)[] = [];
  private readonly zones: number[] = [];
  private readonly installed: (Listener | undefined)[] = [];
  private byDesign: Uint8Array | null = null;
  /** Whether other cards listen only for what concerns their own holder. */
  private isOwnOnly = true;
  /** The places where other cards may listen, in the order asked: by the turn's player or, if so, the event's. */
  private readonly rounds = Array.from({ length: MAX_PLAYERS + 1 }, (): number[] | null => null);

  private add(listener: Listener): void {
    this.active = true;
    this.all.push(listener);
  }

  addRule(listener: Listener): void {
    this.add(listener);
    this.printed.push(listener);
    this.rules.push(listener);
  }

  addCarried(design: number, carried: Carried): void {
    this.add(carried.listener);
    this.printed.push(carried.listener);
    ((carried.about === 'self' ? this.ofOwnCard : this.ofOtherCards)[design] ??= []).push(carried);
    if (carried.about === 'self') return;
    this.isOwnOnly &&= carried.listener.asks.isOwn === true;
    carried.zones?.forEach((included, zone) => {
      if (included && !this.zones.includes(zone)) this.zones.push(zone);
    });
    this.zones.sort((a, b) => a - b);
  }

  addInstallable(watch: number, listener: Listener): void {
    this.add(listener);
    this.installed[watch] = listener;
  }

  /** A quick test for the commonest case: only a lasting effect could listen, and there is none. */
  isIdle(table: Table): boolean {
    return this.printed.length === 0 && !hasLasting(table) && table.program.isQuick;
  }

  /** Whether anything might care about an event between these places. */
  watchesMove(layout: Layout, from: number, to: number): boolean {
    return this.all.some((listener) => asksForMove(listener, layout, from, to));
  }

  /** The same, leaving out lasting effects. */
  alwaysWatchesMove(layout: Layout, from: number, to: number): boolean {
    return this.printed.some((listener) => asksForMove(listener, layout, from, to));
  }

  /** Raises an event that goes from one place to another. */
  raiseBetween(table: Table, from: number, to: number, card: number, player: number): void {
    table.eventFrom = from;
    table.eventTo = to;
    this.raise(table, card, player, 0);
  }

  /** This, if anything might care about the verb or phase with this key; else null. */
  ifWatching(key: number): Channel | null {
    return this.all.some(({ asks }) => (asks.key ?? key) === key) ? this : null;
  }

  /** False if no listener can care about this card, whatever the state. */
  concerns(table: Table, card: number): boolean {
    const design = table.memory[card + DESIGN];
    if (table.memory[card + table.layout.face] !== design) return true;
    const verdicts = (this.byDesign ??= new Uint8Array(table.program.definition.cards.length));
    if (verdicts[design] === 0) verdicts[design] = this.judgeCard(table, card);
    return verdicts[design] === MAY_MATTER;
  }

  private judgeCard(table: Table, card: number): number {
    return this.all.every(({ asks }) => asks.filter?.neverHolds(table, card)) ? NEVER_MATTERS : MAY_MATTER;
  }

  raise(table: Table, card: number, player: number, amount: number): void {
    this.ask(table, card, player, amount, USES_UP);
  }

  askUntilAnswered(table: Table, card: number, player: number, usesUp: boolean): boolean {
    return this.ask(table, card, player, 0, usesUp ? FIRST_WINS | USES_UP : FIRST_WINS);
  }

  /** The total of the modifiers. Those of a tracker, which has an `amount`, are used up. */
  sum(table: Table, card: number, player: number, amount: number): number {
    const outer = table.answer;
    table.answer = 0;
    this.ask(table, card, player, amount, amount === 0 ? 0 : USES_UP);
    const total = table.answer;
    table.answer = outer;
    return total;
  }

  private ask(table: Table, card: number, player: number, amount: number, manner: number): boolean {
    if (card !== 0 && !this.concerns(table, card)) return false;
    if (++table.depth > DEEPEST)
      throw new Halt('bad_value', '', 'Lasting effects depend on each other in a circle.');
    const { actor, source, card: tested, eventCard, eventPlayer, amount: outerAmount, holder } = table;
    table.eventCard = card;
    table.eventPlayer = player;
    table.amount = amount;
    const answered =
      this.askPrinted(table, manner) || (this.installed.length > 0 && this.askLasting(table, manner));
    table.actor = actor;
    table.source = source;
    table.card = tested;
    table.eventCard = eventCard;
    table.eventPlayer = eventPlayer;
    table.amount = outerAmount;
    table.holder = holder;
    table.depth--;
    return answered;
  }

  private askPrinted(table: Table, manner: number): boolean {
    const { memory, layout, eventCard } = table;
    const { rules, ofOwnCard, ofOtherCards } = this;
    const { face } = layout;
    for (let i = 0; i < rules.length; i++) tell(table, rules[i], NOBODY, 0, 0);
    const own = eventCard === 0 || ofOwnCard.length === 0 ? undefined : ofOwnCard[memory[eventCard + face]];
    if (own !== undefined && askCard(table, own, eventCard, manner)) return true;
    if (this.zones.length === 0) return false;
    const isOwnOnly = this.isOwnOnly && table.program.isQuick;
    const player = isOwnOnly ? table.eventPlayer : memory[TURN_PLAYER];
    const places = (this.rounds[player + 1] ??= this.placesFor(layout, player, isOwnOnly));
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      if (memory[OUT] !== 0 && layout.ownerOf[place] !== NOBODY && memory[OUT] & (1 << layout.ownerOf[place]))
        continue;
      table.workLeft -= memory[place + SIZE];
      for (let card = memory[place + BOTTOM]; card !== 0; card = memory[card + ABOVE]) {
        const carried = ofOtherCards[memory[card + face]];
        if (carried !== undefined && askCard(table, carried, card, manner)) return true;
      }
    }
    return false;
  }

  private placesFor(layout: Layout, player: number, isOwnOnly: boolean): number[] {
    const places = this.placesFrom(layout, Math.max(0, player));
    return isOwnOnly ? places.filter((place) => layout.ownerOf[place] === player) : places;
  }

  private placesFrom(layout: Layout, first: number): number[] {
    const owned = this.zones.filter((zone) => !layout.isShared(zone));
    const players = Array.from({ length: layout.players }, (_, step) => (first + step) % layout.players);
    return [
      ...players.flatMap((player) => owned.map((zone) => layout.placeOf(zone, player))),
      ...this.zones.filter((zone) => layout.isShared(zone)).map((zone) => layout.placeOf(zone, 0)),
    ];
  }

  private askLasting(table: Table, manner: number): boolean {
    const { memory, eventCard } = table;
    for (let entry = table.layout.lastingStart; entry < memory[LASTING_END]; entry += LASTING_SIZE) {
      const listener = this.installed[memory[entry + WATCH]];
      const subject = memory[entry + SUBJECT];
      if (listener === undefined || (subject !== 0 && subject !== eventCard)) continue;
      if (!tell(table, listener, memory[entry + INSTALLER], memory[entry + ORIGIN], entry)) continue;
      if (manner & USES_UP && memory[entry + USES] !== UNLIMITED && --memory[entry + USES] === 0) {
        removeLasting(memory, entry);
        entry -= LASTING_SIZE;
      }
      if (manner & FIRST_WINS) return true;
    }
    return false;
  }
}

const asksForMove = ({ asks }: Listener, { zoneOf }: Layout, from: number, to: number): boolean =>
  asks.from?.[zoneOf[from]] !== 0 && asks.to?.[zoneOf[to]] !== 0;

/** A listener that nobody holds acts for the event's player, or else for the turn's. */
function tell(table: Table, listener: Listener, holder: number, source: number, entry: number): boolean {
  const { eventPlayer } = table;
  table.holder = holder;
  table.actor = holder !== NOBODY ? holder : eventPlayer !== NOBODY ? eventPlayer : table.memory[TURN_PLAYER];
  table.source = table.card = source;
  return listener.hear(table, entry);
}

function askCard(table: Table, carried: Carried[], card: number, manner: number): boolean {
  const { memory, layout, eventCard } = table;
  const place = memory[card + PLACE];
  for (const { listener, about, zones } of carried) {
    if (zones !== null && zones[layout.zoneOf[place]] === 0) continue;
    if (
      about === 'host' &&
      (eventCard === 0 || layout.host === 0 || memory[card + layout.host] !== eventCard)
    )
      continue;
    if (tell(table, listener, layout.ownerOf[place], card, 0) && manner & FIRST_WINS) return true;
  }
  return false;
}
