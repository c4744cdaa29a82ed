import { FAULT } from '../engine/actions';
import { mixSeed, Random, seedFromText } from '../engine/chance';
import { scratch } from '../engine/match';
import type { Arena, Position } from './arena';
import type { Bot, Seat } from './bot';
import { EngineFault } from './contract/engine';

/** Keeps the bots' streams apart from the game's own, which come from the same seed. */
const BOT_STREAM = seedFromText('bots');
const NOT_LISTED = -1;

/** Sees each decision of a real game, before it is applied. */
export type Watcher = (seat: Seat, action: number) => void;

class LoopSeat implements Seat {
  readonly player: number;
  // Private to the language: either would tell a bot what is hidden.
  readonly #position: Position & { view?: unknown };
  #seed = 0;
  private readonly actions = scratch();
  private listed = NOT_LISTED;
  private stream: Random | null = null;

  constructor(position: Position, player: number) {
    this.#position = position;
    this.player = player;
  }

  beginGame(seed: number): void {
    this.#seed = seed;
    this.stream = null;
  }

  get random(): Random {
    return (this.stream ??= new Random(mixSeed(mixSeed(this.#seed, BOT_STREAM), this.player)));
  }

  get view(): unknown {
    return this.#position.view;
  }

  isChoosing(): boolean {
    return this.#position.isChoosing();
  }

  freeAction(): number {
    return this.#position.freeAction?.() ?? -1;
  }

  countActions(): number {
    if (this.listed === NOT_LISTED) this.listed = this.#position.listActions(this.actions);
    return this.listed;
  }

  actionAt(index: number): number {
    this.countActions();
    return this.actions[index];
  }

  verbOf(action: number): number {
    return this.#position.verbOf(action);
  }

  imagine(into: Position): void {
    this.#position.imagineIn(into, this.player, this.random.nextSeed());
  }

  /** The bot's move. With `trusts`, it is checked only if the bot had the legal actions listed anyway. */
  ask(bot: Bot, trusts: boolean): number {
    this.listed = NOT_LISTED;
    const action = bot.choose(this);
    return trusts && this.listed === NOT_LISTED ? action : this.vet(action);
  }

  private vet(action: number): number {
    const { actions } = this;
    const count = this.countActions();
    for (let index = 0; index < count; index++) if (actions[index] === action) return action;
    // A formula failed in the listing, which a bot that looked at one verb alone has not met.
    if (actions[0] === FAULT) return FAULT;
    throw new EngineFault(
      'legal_actions',
      `The bot of player ${this.player + 1} chose a move that is not legal, in turn ${this.#position.turn()} of the game with seed ${this.#seed}. This is a fault in the engine, not in the game's rules.`,
    );
  }
}

/** The seat that must decide in `position`. */
export function seatToMove(position: Position, seed: number): LoopSeat {
  const seat = new LoopSeat(position, position.decider());
  seat.beginGame(seed);
  return seat;
}

/** The bot's move in `position`, for a caller that runs its own loop. Throws an `EngineFault` if it is illegal. */
export const legalMoveOf = (bot: Bot, position: Position, seed: number): number =>
  seatToMove(position, seed).ask(bot, false);

/** Plays one game after another in the same position. */
export class GameLoop {
  readonly position: Position;
  private readonly seats: LoopSeat[];

  constructor(readonly arena: Arena) {
    this.position = arena.createPosition();
    this.seats = Array.from({ length: arena.players }, (_, player) => new LoopSeat(this.position, player));
  }

  start(seed: number): void {
    for (const seat of this.seats) seat.beginGame(seed);
    this.position.start(seed);
  }

  /** The turns that a player has had, as reports count them: in simultaneous play, all of them. */
  turnsOf(player: number): number {
    return this.arena.isSimultaneous ? this.position.turn() : this.position.turnsOf(player);
  }

  /** Plays to the end, with `bots` by seat. Throws an `EngineFault` for an illegal move. */
  finish(bots: readonly Bot[], watch: Watcher | null = null): void {
    const { position, seats } = this;
    const trusts = this.arena.offersAreSeen === true;
    while (!position.isOver()) {
      const player = position.decider();
      const seat = seats[player];
      const action = seat.ask(bots[player], trusts);
      if (watch !== null) watch(seat, action);
      position.apply(action);
    }
  }
}
