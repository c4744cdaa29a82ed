import type { Program } from '../state/program';
import { BITS_PER_ABILITY, countUse, usesOf } from '../state/marks';
import type { Table } from '../state/table';
import type { Bill } from '../formulas/bill';
import type { Activated } from './designs';

export function isSpent(table: Table, card: number, { usesPerTurn }: Activated, index: number): boolean {
  return usesPerTurn !== null && usesOf(table, card, index) >= usesPerTurn.of(table);
}

/** Which activated abilities of a card a verb can use. */
export class AbilityOffer {
  private readonly ids: readonly string[] | null;
  private readonly costs: Bill;
  private readonly activated: Activated[][];
  private readonly face: number;
  private readonly used: number;
  /** By design: the abilities offered, and those of them with one use a turn. Each is the low bit of its count of uses. */
  private readonly offered: number[];
  private readonly single: number[];

  /** `activated` is by design, and `costs` are the verb's own. */
  constructor(program: Program, activated: Activated[][], ids: readonly string[] | undefined, costs: Bill) {
    this.ids = ids ?? null;
    this.costs = costs;
    this.activated = activated;
    this.face = program.layout.face;
    this.used = program.layout.used;
    const bitsWhere = (holds: (ability: Activated) => boolean): number[] =>
      Array.from(program.definition.cards, (_, design) =>
        (activated[design] ?? []).reduce(
          (bits, ability, at) => (holds(ability) ? bits | (1 << (at * BITS_PER_ABILITY)) : bits),
          0,
        ),
      );
    this.offered = bitsWhere((ability) => this.offers(ability));
    this.single = bitsWhere(
      ({ usesPerTurn }) => program.isQuick && usesPerTurn?.isConstant === true && usesPerTurn.constant === 1,
    );
  }

  offers({ id }: Activated): boolean {
    return this.ids === null || this.ids.includes(id);
  }

  /** All the card's activated abilities, offered or not. */
  abilitiesOf({ memory }: Table, card: number): Activated[] {
    return this.activated[memory[card + this.face]];
  }

  /** The card's offered abilities that are not plainly used up, as bits for `indexOf`. */
  leftOn(memory: Int32Array, card: number): number {
    const design = memory[card + this.face];
    const offered = this.offered[design];
    return offered === 0 || this.used === 0
      ? offered
      : offered & ~(memory[card + this.used] & this.single[design]);
  }

  /** Of the lowest ability among `bits`. */
  static indexOf(bits: number): number {
    return (31 - Math.clz32(bits & -bits)) / BITS_PER_ABILITY;
  }

  isUsable(table: Table, card: number, ability: Activated, index: number): boolean {
    table.source = table.card = card;
    return (
      !isSpent(table, card, ability, index) &&
      (ability.requires === null || ability.requires(table) === true) &&
      (ability.costs.isFree === true || ability.costs.isAffordable(table, card, this.costs))
    );
  }

  pay(table: Table, card: number, index: number, dues: number[] | undefined): void {
    const { usesPerTurn, costs } = this.abilitiesOf(table, card)[index];
    if (usesPerTurn !== null) countUse(table, card, index);
    if (costs.isFree === false) costs.pay(table, card, dues);
    table.ability = index;
  }
}
