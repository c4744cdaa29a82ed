import type { Expr, PlayerRef } from '../../fx/expr';
import { POSITIONS } from '../../fx/slots';
import type { Destination } from '../../game/steps';
import type { Scope } from '../compiler/scope';
import { DESIGN, MAX_PLAYERS, NOBODY } from '../state/fields';
import type { Table } from '../state/table';
import { firstFrom, Players } from './players';
import { READS_ACTOR, READS_TABLE } from './reads';
import { Amount } from './values';
import { holderOf } from '../state/marks';
import { hasSpace } from '../state/rows';
import { wordAt, type Word } from '../compiler/terms';
import type { Layout } from '../state/layout';

/** The slot of a named zone, or -1 for a name that holds none. */
function slotOf(name: string, scope: Scope): number {
  const binding = scope.find(name);
  return binding?.kind === 'zone' ? binding.slot : -1;
}

const namedPlace = (table: Table, slot: number): number => (slot < 0 ? 0 : table.memory[table.frame + slot]);

/** The places of some zones: zone by zone, each for its owners in turn order. */
export class Places {
  readonly reads: number;
  readonly zones: readonly number[];
  readonly mayHavePiles: boolean;
  private readonly slots: number[];
  private readonly owner: Players;
  /** Null unless the acting player alone decides the list. */
  readonly byActor: number[][] | null;
  private readonly lists: (number[] | undefined)[] = [];

  constructor(ids: readonly string[], owner: PlayerRef | undefined, scope: Scope) {
    const { program } = scope;
    this.zones = ids.filter((id) => !id.startsWith('$')).map((id) => program.indexOf('zones', id));
    this.slots = ids.filter((id) => id.startsWith('$')).map((name) => slotOf(name, scope));
    this.owner = new Players(owner, scope);
    this.mayHavePiles =
      this.slots.length > 0 || this.zones.some((zone) => program.definition.zones[zone].piles);
    const isShared = this.zones.every((zone) => program.layout.isShared(zone));
    const isFixed = program.isQuick && this.slots.length === 0 && (isShared || this.owner.isActor);
    this.byActor = isFixed
      ? program.sides.map((_, actor) => this.list(program.layout, actor, 1 << actor))
      : null;
    this.reads = isShared ? READS_TABLE : READS_TABLE | READS_ACTOR;
  }

  /** One field of each place; null unless the acting player alone decides them. */
  words(field: number): Word[] | null {
    const [first, second = first] = this.byActor ?? [];
    return first?.map((place, at) => wordAt(place + field, second[at] - place)) ?? null;
  }

  /** The list is shared between calls, and must not be changed. */
  of(table: Table): readonly number[] {
    return this.byActor === null ? this.find(table) : this.byActor[table.actor];
  }

  private find(table: Table): readonly number[] {
    const owners = this.owner.of(table);
    const places = (this.lists[owners * MAX_PLAYERS + table.actor] ??= this.list(
      table.layout,
      table.actor,
      owners,
    ));
    return this.slots.length === 0 ? places : this.withNamed(table, places);
  }

  private withNamed(table: Table, places: number[]): number[] {
    return [...this.slots.map((slot) => namedPlace(table, slot)).filter((place) => place !== 0), ...places];
  }

  private list(layout: Layout, actor: number, owners: number): number[] {
    const places: number[] = [];
    for (const zone of this.zones) {
      for (
        let rest = layout.isShared(zone) ? 1 : owners;
        rest !== 0;
        rest &= ~(1 << firstFrom(rest, actor))
      ) {
        places.push(layout.placeOf(zone, firstFrom(rest, actor)));
      }
    }
    return places;
  }
}

/** Where cards are sent. */
export class Target {
  readonly position: number;
  /** Whether the place can differ from card to card. */
  readonly perCard: boolean;
  private readonly zone: number;
  private readonly slot: number;
  /** Seat 0's place and the distance to the next seat's, when the acting player alone decides; else 0. */
  private readonly first: number = 0;
  private readonly step: number = 0;
  private readonly isHome: boolean;
  private readonly keepsOwner: boolean;
  private readonly owner: Players;
  private readonly space: Amount | null;

  constructor({ to, owner, position = 'top', space }: Destination & { space?: Expr }, scope: Scope) {
    this.space = space === undefined ? null : new Amount(space, scope);
    this.position = POSITIONS.indexOf(position);
    this.isHome = to === '$home';
    this.zone = to.startsWith('$') ? -1 : scope.program.indexOf('zones', to);
    this.slot = slotOf(to, scope);
    this.keepsOwner = this.isHome || owner === 'card_owner';
    this.perCard = this.keepsOwner;
    this.owner = new Players(owner === 'card_owner' ? 'player' : owner, scope);
    const { layout, isQuick } = scope.program;
    if (
      isQuick &&
      this.space === null &&
      this.zone >= 0 &&
      (layout.isShared(this.zone) || (this.owner.isActor && !this.keepsOwner))
    ) {
      this.first = layout.placeOf(this.zone, 0);
      this.step = layout.placeOf(this.zone, 1) - this.first;
    }
  }

  /** Whether the acting player alone decides the place. */
  get isFixed(): boolean {
    return this.first !== 0 && !this.perCard;
  }

  /** Has the cards that follow put in its space, until `finishMoves`. */
  aim(table: Table): void {
    if (this.space !== null) table.space = this.space.of(table);
  }

  /** 0 if there is no such place. `card` is 0 for one that is yet to be made. */
  placeFor(table: Table, card: number): number {
    if (this.first !== 0) return this.first + this.step * table.actor;
    const place = this.find(table, card);
    return this.space === null || place === 0 || hasSpace(table, place, table.space) ? place : 0;
  }

  private find(table: Table, card: number): number {
    const { layout } = table;
    const zone =
      this.isHome && card !== 0 ? table.program.designs[table.memory[card + DESIGN]].home : this.zone;
    if (zone < 0) return namedPlace(table, this.slot);
    if (layout.isShared(zone)) return layout.placeOf(zone, 0);
    const kept = this.keepsOwner && card !== 0 ? holderOf(table, card) : NOBODY;
    const owner = kept === NOBODY ? this.owner.first(table) : kept;
    return owner === NOBODY ? 0 : layout.placeOf(zone, owner);
  }
}
