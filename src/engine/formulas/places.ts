import type { PlayerRef } from '../../fx/expr';
import { POSITIONS, type Destination } from '../../game/steps';
import type { Scope } from '../scope';
import { DESIGN, MAX_PLAYERS, NOBODY } from '../state/fields';
import type { Table } from '../state/table';
import { firstFrom, Players } from './players';
import { READS_ACTOR, READS_TABLE } from './reads';

/** The slot of a named zone, or -1 for a name that holds none. */
function slotOf(name: string, scope: Scope): number {
  const binding = scope.find(name);
  return binding?.kind === 'zone' ? binding.slot : -1;
}

const namedPlace = (table: Table, slot: number): number => (slot < 0 ? 0 : table.memory[table.frame + slot]);

/** The places of some zones: zone by zone, each for its owners in turn order. */
export class Places {
  readonly reads: number;
  private readonly zones: number[];
  private readonly slots: number[];
  private readonly owner: Players;
  private readonly isShared: boolean;
  private readonly lists: (number[] | undefined)[] = [];

  constructor(ids: readonly string[], owner: PlayerRef | undefined, scope: Scope) {
    const { program } = scope;
    this.zones = ids.filter((id) => !id.startsWith('$')).map((id) => program.indexOf('zones', id));
    this.slots = ids.filter((id) => id.startsWith('$')).map((name) => slotOf(name, scope));
    this.owner = new Players(owner, scope);
    this.isShared = this.zones.every((zone) => program.layout.isShared(zone));
    this.reads = this.isShared ? READS_TABLE : READS_TABLE | READS_ACTOR;
  }

  /** The list is shared between calls, and must not be changed. */
  of(table: Table): readonly number[] {
    const owners = this.isShared ? 0 : this.owner.isActor ? 1 << table.actor : this.owner.of(table);
    const key = this.isShared ? 0 : this.owner.isActor ? table.actor : owners * MAX_PLAYERS + table.actor;
    const places = (this.lists[key] ??= this.list(table, owners));
    if (this.slots.length === 0) return places;
    return [...this.slots.map((slot) => namedPlace(table, slot)).filter((place) => place !== 0), ...places];
  }

  private list({ layout, actor }: Table, owners: number): number[] {
    return this.zones.flatMap((zone) => {
      if (layout.isShared(zone)) return [layout.placeOf(zone, 0)];
      const places: number[] = [];
      for (let rest = owners; rest !== 0; rest &= ~(1 << firstFrom(rest, actor))) {
        places.push(layout.placeOf(zone, firstFrom(rest, actor)));
      }
      return places;
    });
  }
}

/** Where cards are sent. */
export class Target {
  readonly position: number;
  /** Whether the place can differ from card to card. */
  readonly perCard: boolean;
  private readonly zone: number;
  private readonly slot: number;
  private readonly isHome: boolean;
  private readonly keepsOwner: boolean;
  private readonly owner: Players;

  constructor({ to, owner, position = 'top' }: Destination, scope: Scope) {
    this.position = POSITIONS.indexOf(position);
    this.isHome = to === '$home';
    this.zone = to.startsWith('$') ? -1 : scope.program.indexOf('zones', to);
    this.slot = slotOf(to, scope);
    this.keepsOwner = this.isHome || owner === 'card_owner';
    this.perCard = this.keepsOwner;
    this.owner = new Players(owner === 'card_owner' ? 'player' : owner, scope);
  }

  /** 0 if there is no such place. `card` is 0 for one that is yet to be made. */
  placeFor(table: Table, card: number): number {
    const { layout } = table;
    const zone =
      this.isHome && card !== 0 ? table.program.designs[table.memory[card + DESIGN]].home : this.zone;
    if (zone < 0) return namedPlace(table, this.slot);
    if (layout.isShared(zone)) return layout.placeOf(zone, 0);
    const kept = this.keepsOwner && card !== 0 ? table.ownerOf(card) : NOBODY;
    const owner = kept === NOBODY ? this.owner.first(table) : kept;
    return owner === NOBODY ? 0 : layout.placeOf(zone, owner);
  }
}
