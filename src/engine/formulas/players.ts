import type { PLAYER_WORDS, PlayerRef } from '../../fx/expr';
import type { Scope } from '../compiler/scope';
import { NOBODY, OUT, REVERSED, TURN_PLAYER } from '../state/fields';
import { holderOf, targetOf } from '../state/marks';
import type { Table } from '../state/table';
import { CardRef } from './card-ref';
import { READS_ACTOR, READS_TABLE } from './reads';

const PLAYER = 0;
const OPPONENTS = 1;
const OTHERS = 2;
const ALL = 3;
const LEFT = 4;
const RIGHT = 5;
const TEAM = 6;
const OF_TURN = 7;
const OF_EVENT = 8;
const CARD_OWNER = 9;
const NAMED_PLAYER = 10;
const NAMED_ZONE = 11;
const NEXT = 12;
const PREVIOUS = 13;
const PARTNERS = 14;

const KINDS: Record<(typeof PLAYER_WORDS)[number], number> = {
  player: PLAYER,
  opponents: OPPONENTS,
  others: OTHERS,
  all: ALL,
  left: LEFT,
  right: RIGHT,
  next: NEXT,
  previous: PREVIOUS,
  team: TEAM,
  partners: PARTNERS,
  turn_player: OF_TURN,
  event_player: OF_EVENT,
  card_owner: CARD_OWNER,
};

export const playersIn = ({ memory, layout }: Table): number => layout.everyone & ~memory[OUT];

const bitOf = (player: number): number => (player === NOBODY ? 0 : 1 << player);

/** The first of `players` in turn order, counting from `from` itself; NOBODY if there are none. */
export function firstFrom(players: number, from: number): number {
  const later = players & (-1 << from);
  const rest = later === 0 ? players : later;
  return 31 - Math.clz32(rest & -rest);
}

export function countPlayers(players: number): number {
  let count = 0;
  for (let rest = players; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function lastBefore(players: number, from: number): number {
  return 31 - Math.clz32(players & ((1 << from) - 1) || players);
}

/** The first of `players` in the order of play, counting from `from` itself. */
export const firstInOrder = (memory: Int32Array, players: number, from: number): number =>
  memory[REVERSED] === 0 ? firstFrom(players, from) : lastBefore(players, from + 1);

/** The one of `players` who follows `player` in the order of play. */
export const nextInOrder = (memory: Int32Array, players: number, player: number): number =>
  memory[REVERSED] === 0 ? firstFrom(players, player + 1) : lastBefore(players, player);

/** A compiled player reference. Sets of players are bits. */
export class Players {
  readonly isActor: boolean;
  readonly reads: number;
  private readonly kind: number;
  private readonly slot: number;
  private readonly card: CardRef | null;
  private readonly isTarget: boolean;

  constructor(ref: PlayerRef | undefined, scope: Scope) {
    const word = ref === undefined || ref === '$actor' ? 'player' : ref;
    const known = word.startsWith('$') ? -1 : KINDS[word as keyof typeof KINDS];
    const binding = known < 0 ? scope.find(word) : undefined;
    const named =
      binding?.kind === 'player' ? NAMED_PLAYER : binding?.kind === 'zone' ? NAMED_ZONE : CARD_OWNER;
    this.kind = known < 0 ? named : known;
    this.slot = binding?.slot ?? 0;
    this.card = this.kind === CARD_OWNER ? new CardRef(known < 0 ? word : '$card', scope) : null;
    this.isTarget = word === '$target' && binding === undefined;
    this.isActor = this.kind === PLAYER;
    this.reads = this.kind === ALL || this.kind === OF_TURN ? READS_TABLE : READS_TABLE | READS_ACTOR;
  }

  /** Groups and neighbours are taken from `among`, by default the players still in. */
  of(table: Table, among = playersIn(table)): number {
    const { actor, memory } = table;
    switch (this.kind) {
      case PLAYER:
        return 1 << actor;
      case OPPONENTS:
        return among & ~table.program.teamOf[actor];
      case OTHERS:
        return among & ~(1 << actor);
      case ALL:
        return among;
      case LEFT:
        return bitOf(firstFrom(among, actor + 1));
      case RIGHT:
        return bitOf(lastBefore(among, actor));
      case NEXT:
        return bitOf(nextInOrder(memory, among, actor));
      case PREVIOUS:
        return bitOf(memory[REVERSED] === 0 ? lastBefore(among, actor) : firstFrom(among, actor + 1));
      case PARTNERS:
        return among & table.program.teamOf[actor] & ~(1 << actor);
      case TEAM:
        return among & table.program.teamOf[actor];
      case OF_TURN:
        return 1 << memory[TURN_PLAYER];
      case OF_EVENT:
        return bitOf(table.eventPlayer);
      case NAMED_PLAYER:
        return bitOf(memory[table.frame + this.slot] - 1);
      case NAMED_ZONE:
        return bitOf(table.layout.ownerOf[memory[table.frame + this.slot]]);
      default: {
        const card = this.card?.first(table);
        if (card) return bitOf(holderOf(table, card));
        return this.isTarget ? bitOf(~targetOf(table, table.source)) : 0;
      }
    }
  }

  /** The first in turn order from the acting player, or NOBODY. */
  first(table: Table): number {
    return this.isActor ? table.actor : firstFrom(this.of(table), table.actor);
  }

  /** An event can be about a player who has just gone out, so groups here include them. */
  includes(table: Table, player: number): boolean {
    const isNeighbour =
      this.kind === LEFT || this.kind === RIGHT || this.kind === NEXT || this.kind === PREVIOUS;
    return (this.of(table, isNeighbour ? playersIn(table) : table.layout.everyone) & bitOf(player)) !== 0;
  }
}
