import { CARD_WORDS } from '../../fx/expr';
import type { Binding, Scope } from '../compiler/scope';
import { targetOf } from '../state/marks';
import { reserve } from '../state/stack';
import type { Table } from '../state/table';
import { DESIGN } from '../state/fields';

// The first six are places in CARD_WORDS.
const SOURCE = 0;
const CARD = 1;
const OUTER = 2;
const EVENT = 3;
const HOST = 4;
const GROUP = 5;
const NAMED_CARD = 6;
const NAMED_LIST = 7;
const TARGET = 8;
const NOTHING = 9;

/** The cards under a `$name`. A name that holds none, or something else, gives none. */
export class CardRef {
  /** Whether it can hold more than one. */
  readonly isList: boolean;
  readonly picked: boolean;
  private readonly kind: number;
  private readonly slot: number;

  constructor(name: string, scope: Scope) {
    const word = (CARD_WORDS as readonly string[]).indexOf(name);
    const binding = scope.find(name);
    const named =
      binding?.kind === 'card'
        ? binding.inRegister
          ? SOURCE
          : NAMED_CARD
        : binding?.kind === 'cards'
          ? NAMED_LIST
          : name === '$target' && binding === undefined
            ? TARGET
            : NOTHING;
    this.kind = word < 0 ? named : word;
    this.slot = binding?.slot ?? 0;
    this.isList = this.kind === NAMED_LIST || this.kind === GROUP;
    this.picked = binding?.picked ?? false;
  }

  /** 0 if there is none. */
  first(table: Table): number {
    return this.kind === SOURCE ? table.source : this.find(table);
  }

  private find(table: Table): number {
    const { memory, layout } = table;
    const word = table.frame + this.slot;
    switch (this.kind) {
      case CARD:
        return table.card;
      case OUTER:
        return table.outer;
      case EVENT:
        return table.eventCard;
      case HOST:
        return layout.host === 0 || table.source === 0 ? 0 : memory[table.source + layout.host];
      case GROUP:
        return table.groupEnd > table.groupStart ? table.picked[table.groupStart] : 0;
      case TARGET:
        return Math.max(0, targetOf(table, table.source));
      case NAMED_CARD:
        return memory[word];
      case NAMED_LIST:
        return memory[word + 1] === 0 ? 0 : memory[memory[word]];
      default:
        return 0;
    }
  }

  hasDesign(table: Table, design: number): boolean {
    const { memory, picked } = table;
    const start = table.pickedEnd;
    this.push(table);
    table.workLeft -= table.pickedEnd - start;
    let found = false;
    for (let i = start; i < table.pickedEnd && !found; i++) found = memory[picked[i] + DESIGN] === design;
    table.pickedEnd = start;
    return found;
  }

  /** Writes `mark` into `designCounts` for each card's design. */
  markDesigns(table: Table, mark: number): void {
    const { memory, designCounts, picked } = table;
    if (this.kind === NAMED_LIST) {
      const start = memory[table.frame + this.slot];
      const last = start + memory[table.frame + this.slot + 1];
      for (let word = start; word < last; word++) designCounts[memory[memory[word] + DESIGN]] = mark;
    } else if (this.kind === GROUP) {
      for (let i = table.groupStart; i < table.groupEnd; i++) designCounts[memory[picked[i] + DESIGN]] = mark;
    } else {
      const card = this.first(table);
      if (card !== 0) designCounts[memory[card + DESIGN]] = mark;
    }
  }

  /** Pushes the cards onto `picked`. */
  push(table: Table): void {
    const { memory, picked } = table;
    let end = table.pickedEnd;
    if (this.kind === NAMED_LIST) {
      const start = memory[table.frame + this.slot];
      const last = start + memory[table.frame + this.slot + 1];
      for (let word = start; word < last; word++) picked[end++] = memory[word];
    } else if (this.kind === GROUP) {
      for (let i = table.groupStart; i < table.groupEnd; i++) picked[end++] = picked[i];
    } else {
      const card = this.first(table);
      if (card !== 0) picked[end++] = card;
    }
    table.pickedEnd = end;
  }
}

/** Pops `picked` down to `start`, and keeps those cards in the frame under a binding, if there is one. */
export function keepCards(table: Table, start: number, binding: Binding | null): void {
  const count = table.pickedEnd - start;
  table.pickedEnd = start;
  if (binding === null) return;
  const { memory, picked } = table;
  const list = reserve(table, count);
  for (let i = 0; i < count; i++) memory[list + i] = picked[start + i];
  memory[table.frame + binding.slot] = list;
  memory[table.frame + binding.slot + 1] = count;
}
