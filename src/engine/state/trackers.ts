import type { Tracker } from '../../game/definition';
import { Channel } from './channel';
import { CARDS_END, NOBODY, TURN_PLAYER } from './fields';
import { overflow } from './halt';
import type { Program } from './program';
import type { Table } from './table';

/** A compiled whole number. */
interface Quantity {
  readonly isConstant: boolean;
  of(table: Table): number;
}

/** A tracker of one game. Each method takes a player and a card, and uses whichever its scope needs. */
export class Counter {
  readonly onCards: boolean;
  readonly changes = new Channel();
  readonly modifiers = new Channel();
  /** 1 if each player has one. */
  readonly perPlayer: number;
  /** Whether it has no bounds, listeners or modifiers. Set once everything is compiled. */
  isPlain = false;
  /** Set by the compiler once every tracker exists, because these formulas may read any of them. */
  start: Quantity | null = null;
  min: Quantity | null = null;
  max: Quantity | null = null;

  constructor(
    readonly tracker: Tracker,
    private readonly word: number,
  ) {
    this.onCards = tracker.scope === 'card';
    this.perPlayer = tracker.scope === 'player' ? 1 : 0;
  }

  finish({ isQuick }: Program): void {
    const isUnbounded = this.min === null && this.max === null;
    this.isPlain = isQuick && isUnbounded && !this.changes.active && !this.modifiers.active;
  }

  /** Its start, if that is the same for everyone always. */
  fixedStart(): number | null {
    const amounts = [this.start, this.min, this.max];
    if (this.onCards || amounts.some((amount) => amount !== null && !amount.isConstant)) return null;
    return this.bounded(undefined as never, 0, 0, this.start?.of(undefined as never) ?? 0);
  }

  wordOf(player: number, card: number): number {
    return this.word + (this.onCards === true ? card : this.perPlayer === 0 ? 0 : player);
  }

  /** Whose the value is: NOBODY for a shared tracker, or a shared card's. */
  ownerOf(table: Table, player: number, card: number): number {
    return this.onCards ? table.ownerOf(card) : this.perPlayer ? player : NOBODY;
  }

  isSeenBy(viewer: number, owner: number): boolean {
    const { visibility } = this.tracker;
    return visibility === 'all' || (visibility === 'owner' && viewer === owner);
  }

  private read(table: Table, amount: Quantity, player: number, card: number): number {
    if (amount.isConstant) return amount.of(table);
    const { actor, source, card: outer } = table;
    if (player !== NOBODY && (this.perPlayer || this.onCards)) table.actor = player;
    if (this.onCards) table.source = table.card = card;
    const value = amount.of(table);
    table.actor = actor;
    table.source = source;
    table.card = outer;
    return value;
  }

  /** The least and greatest value, if it has both. */
  range(table: Table, player: number, card: number): [number, number] | null {
    if (!this.min || !this.max) return null;
    return [this.read(table, this.min, player, card), this.read(table, this.max, player, card)];
  }

  bounded(table: Table, player: number, card: number, value: number): number {
    if (this.max !== null) value = Math.min(value, this.read(table, this.max, player, card));
    if (this.min !== null) value = Math.max(value, this.read(table, this.min, player, card));
    if ((value | 0) !== value)
      throw overflow(`trackers.${this.tracker.id}`, `${value} is too large for a tracker`);
    return value;
  }

  restart(table: Table, player: number, card: number): void {
    const value = this.start === null ? 0 : this.read(table, this.start, player, card);
    table.memory[this.wordOf(player, card)] = this.bounded(table, player, card, value);
  }

  restartAll(table: Table): void {
    const { memory, layout } = table;
    if (this.onCards) {
      for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
        this.restart(table, table.ownerOf(card), card);
      }
    } else {
      for (let player = this.perPlayer ? layout.players - 1 : 0; player >= 0; player--)
        this.restart(table, player, 0);
    }
  }

  /** Returns the change that the bounds allowed. */
  set(table: Table, player: number, card: number, wanted: number): number {
    if (!this.isPlain || table.recorder !== null || (wanted | 0) !== wanted)
      return this.setAndTell(table, player, card, wanted);
    const word = this.wordOf(player, card);
    const change = wanted - table.memory[word];
    table.memory[word] = wanted;
    return change;
  }

  /** From the actor's own, or a shared one, with no modifier asked. */
  take(table: Table, amount: number): void {
    const word = this.word + this.perPlayer * table.actor;
    const left = table.memory[word] - amount;
    if (this.isPlain === true && table.recorder === null && (left | 0) === left) table.memory[word] = left;
    else this.setAndTell(table, table.actor, 0, left);
  }

  private setAndTell(table: Table, player: number, card: number, wanted: number): number {
    const word = this.wordOf(player, card);
    const value = this.bounded(table, player, card, wanted);
    const change = value - table.memory[word];
    table.memory[word] = value;
    if (change !== 0 && (this.changes.active || table.recorder !== null)) {
      const owner = this.ownerOf(table, player, card);
      table.recorder?.adjusted?.(this.tracker, owner, this.onCards ? card : 0, change, value);
      if (this.changes.active) this.changes.raise(table, this.onCards ? card : 0, owner, change);
    }
    return change;
  }

  /** Modifiers can bring the amount to zero, and never past it. */
  add(table: Table, player: number, card: number, amount: number): number {
    if (!this.isPlain && this.modifiers.active && amount !== 0) {
      const owner = this.ownerOf(table, player, card);
      const modified = amount + this.modifiers.sum(table, this.onCards ? card : 0, owner, amount);
      amount = amount > 0 ? Math.max(0, modified) : Math.min(0, modified);
    }
    return this.set(table, player, card, table.memory[this.wordOf(player, card)] + amount);
  }
}

/** Puts some trackers back to their start. */
export class Reset {
  /** Runs of words that take one value. */
  private readonly fixed: { first: number; end: number; value: number }[] = [];
  private readonly computed: Counter[] = [];

  constructor(counters: Counter[], { setup, isQuick }: Program) {
    for (const counter of counters) {
      const value = isQuick ? counter.fixedStart() : null;
      const first = counter.wordOf(0, 0);
      const end = first + (counter.perPlayer ? setup.players : 1);
      const last = this.fixed.at(-1);
      if (value === null) this.computed.push(counter);
      else if (last?.end === first && last.value === value) last.end = end;
      else this.fixed.push({ first, end, value });
    }
  }

  apply(table: Table): void {
    const { fixed, computed } = this;
    const { memory } = table;
    for (let i = 0; i < fixed.length; i++) {
      const { first, end, value } = fixed[i];
      for (let word = first; word < end; word++) memory[word] = value;
    }
    if (computed.length > 0) this.workOut(table);
  }

  private workOut(table: Table): void {
    table.readAs(table.memory[TURN_PLAYER], 0);
    for (const counter of this.computed) counter.restartAll(table);
  }
}
