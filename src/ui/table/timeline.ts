import {
  createEngine,
  IllegalActionError,
  type Engine,
  type GameEvent,
  type GameState,
} from '../../engine/contract';
import { createNarrator } from '../../engine/narrator';
import { stateFrom, type Beginning } from '../../engine/positions';
import { stepRecorded } from '../../engine/recorded';
import { editState } from '../../engine/tools';
import type { Setup } from '../../engine/setup';
import { isEdit, type Move } from '../../files/replay';
import type { Definition } from '../../game/definition';
import type { SavedPosition } from '../../game/rule-tests';

/** Every so many states are kept, and the rest are played again when asked for. */
const KEPT_EVERY = 16;

/** The first move of a replay that cannot be made. It counts from 1. */
export interface Misfit {
  move: number;
  message: string;
}

/** Of the position after so many moves. */
export interface Mark {
  turn: number;
  decider: number;
  isChoice: boolean;
  events: number;
  /** Who knows of it, if it is a question that would give something hidden away. */
  only: number[] | null;
}

/** One game's moves, and the state after any number of them. */
export class Timeline {
  readonly engine: Engine;
  readonly beginning: Beginning;
  readonly moves: Move[] = [];
  /** One more than the moves. */
  readonly marks: Mark[] = [];
  readonly #definition: Definition;
  readonly #events: GameEvent[] = [];
  /** These have no history, which is kept once, in `#events`. */
  readonly #kept: GameState[] = [];
  #last: GameState;

  /** Throws a `SetupError` for a setup that the game does not allow. */
  constructor(definition: Definition, setup: Setup, seed: number, position?: SavedPosition) {
    this.#definition = definition;
    this.engine = createEngine(definition);
    this.#last = this.#note(position ? stateFrom(definition, position) : this.engine.init(setup, seed));
    this.beginning = { setup: this.#last.setup, seed, position };
  }

  get isOver(): boolean {
    return this.#last.result.done;
  }

  /** The turns that were over before a game that began from a position. */
  get skipped(): number {
    return Math.max(0, (this.beginning.position?.turn ?? 0) - 1);
  }

  #note({ history, ...rest }: GameState): GameState {
    const state = { ...rest, history: [] };
    for (const event of history) this.#events.push(event);
    if (this.marks.length % KEPT_EVERY === 0) this.#kept.push(state);
    this.marks.push({
      turn: state.turn,
      decider: state.currentPlayer,
      isChoice: state.pending !== null,
      events: this.#events.length,
      only: state.pending?.only ?? null,
    });
    return state;
  }

  #after(state: GameState, move: Move): GameState {
    return isEdit(move)
      ? editState(this.#definition, state, [move])
      : stepRecorded(this.#definition, state, move);
  }

  /** Throws, and changes nothing, if the move cannot be made. */
  push(move: Move): void {
    this.#last = this.#note(this.#after(this.#last, move));
    this.moves.push(move);
  }

  /** Makes the moves for as long as they fit. */
  follow(moves: readonly Move[]): Misfit | null {
    for (const move of moves) {
      // A bot takes a fault as its last action; the contract takes it unasked.
      if (this.#last.result.unfinished && !isEdit(move) && move.type === 'halt') continue;
      try {
        this.push(move);
      } catch (error) {
        return { move: this.moves.length + 1, message: this.#explain(move, error) };
      }
    }
    return null;
  }

  #explain(move: Move, error: unknown): string {
    if (this.isOver) return 'The game is already over by then.';
    if (isEdit(move) || !(error instanceof IllegalActionError)) return (error as Error).message;
    const { currentPlayer: player, turn } = this.#last;
    const told = createNarrator(this.#definition)({ type: 'action', player, action: move });
    return `“${told}” is not legal there, in turn ${turn}.`;
  }

  #bareAt(at: number): GameState {
    if (at === this.moves.length) return this.#last;
    const kept = Math.floor(at / KEPT_EVERY);
    const moves = this.moves.slice(kept * KEPT_EVERY, at);
    return { ...moves.reduce((state, move) => this.#after(state, move), this.#kept[kept]), history: [] };
  }

  stateAt(at = this.moves.length): GameState {
    return { ...this.#bareAt(at), history: this.#events.slice(0, this.marks[at].events) };
  }

  /** The positions, as numbers of moves, that `viewer` can tell were there; all of them, for null. */
  stopsFor(viewer: number | null): number[] {
    const isSeen = ({ only }: Mark): boolean => viewer === null || only === null || only.includes(viewer);
    return this.marks.flatMap((mark, at) => (isSeen(mark) || at === this.moves.length ? [at] : []));
  }

  /** The moves made before the turn began; all of them, for a turn that never came. */
  startOf(turn: number): number {
    const at = this.marks.findIndex((mark) => mark.turn >= turn);
    return at < 0 ? this.moves.length : at;
  }

  /** Forgets every move after the first `at`. */
  rewind(at: number): void {
    this.#last = this.#bareAt(at);
    this.moves.length = at;
    this.marks.length = at + 1;
    this.#events.length = this.marks[at].events;
    this.#kept.length = Math.floor(at / KEPT_EVERY) + 1;
  }
}
