import { mixSeed, Random, seedFromText } from '../engine/chance';
import { scratch } from '../engine/state/table';
import type { Arena, Position } from './arena';
import type { Bot, Seat } from './bot';

/** Keeps the bots' streams apart from the game's own, which come from the same seed. */
const BOT_STREAM = seedFromText('bots');
const NOT_LISTED = -1;

/** Sees each decision of a real game, before it is applied. */
export type Watcher = (seat: Seat, action: number) => void;

class TableSeat implements Seat {
  readonly player: number;
  private readonly position: Position & { view?: unknown };
  private readonly actions = scratch();
  private listed = NOT_LISTED;
  private seed = 0;
  private stream: Random | null = null;

  constructor(position: Position, player: number) {
    this.position = position;
    this.player = player;
  }

  beginGame(seed: number): void {
    this.seed = seed;
    this.stream = null;
  }

  beginDecision(): void {
    this.listed = NOT_LISTED;
  }

  get random(): Random {
    return (this.stream ??= new Random(mixSeed(mixSeed(this.seed, BOT_STREAM), this.player)));
  }

  get view(): unknown {
    return this.position.view;
  }

  isChoosing(): boolean {
    return this.position.isChoosing();
  }

  freeAction(): number {
    return this.position.freeAction?.() ?? -1;
  }

  countActions(): number {
    if (this.listed === NOT_LISTED) this.listed = this.position.listActions(this.actions);
    return this.listed;
  }

  actionAt(index: number): number {
    this.countActions();
    return this.actions[index];
  }

  verbOf(action: number): number {
    return this.position.verbOf(action);
  }

  imagine(into: Position): void {
    into.copyFrom(this.position);
    into.resample(this.player, this.random.nextSeed());
  }
}

/** The seat that must decide in `position`, for a caller that runs its own loop. */
export function seatToMove(position: Position, seed: number): Seat {
  const seat = new TableSeat(position, position.decider());
  seat.beginGame(seed);
  return seat;
}

/** Plays one game after another in the same position. */
export class Table {
  readonly arena: Arena;
  readonly position: Position;
  private readonly seats: TableSeat[];

  constructor(arena: Arena) {
    this.arena = arena;
    this.position = arena.createPosition();
    this.seats = Array.from({ length: arena.players }, (_, player) => new TableSeat(this.position, player));
  }

  start(seed: number): void {
    for (const seat of this.seats) seat.beginGame(seed);
    this.position.start(seed);
  }

  /** Plays to the end, with `bots` by seat. */
  finish(bots: readonly Bot[], watch: Watcher | null = null): void {
    const { position, seats } = this;
    while (!position.isOver()) {
      const player = position.decider();
      const seat = seats[player];
      seat.beginDecision();
      const action = bots[player].choose(seat);
      if (watch !== null) watch(seat, action);
      position.apply(action);
    }
  }
}
