import type { Action, GameState } from '../../engine/contract';
import { isEdit, type Move } from '../../files/replay';
import { messageOf } from '../../sim/errors';
import { pace } from './pace.svelte';
import type { Recording } from './recording';
import { botsOf, defaultBot, humansOf } from './seats';
import { keepTable } from './sittings';

/** With no pause, the bots make up to this many moves between two drawings of the table. */
const MOVES_AT_ONCE = 200;

/** A game being played: whose eyes the table is drawn for, the bots' turns, undo and hints. */
export class Session {
  readonly recording: Recording;
  readonly seats: (string | null)[];
  readonly humans: number[];
  state: GameState;
  /** Null until somebody has taken the device in a hot-seat game. */
  viewer: number | null;
  paused = $state(false);
  hint = $state.raw<Action | null>(null);
  failure = $state<string | null>(null);
  readonly #gameId: string;
  /** Partners with nothing to hide need no hand-over. */
  readonly #isOpen: boolean;

  constructor(gameId: string, recording: Recording) {
    const known = botsOf(recording.game.definition).map(({ id }) => id);
    this.#gameId = gameId;
    this.recording = recording;
    this.seats = recording.sitting.replay.seats.map((bot) =>
      bot === null || known.includes(bot) ? bot : defaultBot(recording.game.definition),
    );
    this.humans = humansOf(this.seats);
    this.state = $state.raw(recording.timeline.stateAt());
    const { players, zones, trackers } = recording.game.definition;
    this.#isOpen =
      players.sides === 'cooperative' &&
      [...zones, ...trackers].every(({ visibility }) => visibility !== 'owner' && visibility !== 'others');
    const [first = 0] = this.humans;
    this.viewer = $state(this.#isOpen ? (this.awaited ?? first) : this.humans.length > 1 ? null : first);
  }

  /** The person who must decide now, if it is not a bot. */
  get awaited(): number | null {
    const { currentPlayer, result } = this.state;
    return !result.done && this.seats[currentPlayer] === null ? currentPlayer : null;
  }

  /** Where undo goes back to: before the last move that a person made. */
  get undoTo(): number | null {
    void this.state;
    const { moves, marks } = this.recording.timeline;
    for (let at = moves.length - 1; at >= 0; at--)
      if (isEdit(moves[at]) || this.seats[marks[at].decider] === null) return at;
    return null;
  }

  #changed(): void {
    const { timeline, sitting, replay } = this.recording;
    this.state = timeline.stateAt();
    this.hint = this.failure = null;
    if (this.#isOpen) this.viewer = this.awaited ?? this.viewer;
    keepTable(this.#gameId, { draft: sitting.draft, replay });
  }

  /** Throws, and changes nothing, if the move cannot be made. */
  make(move: Move): void {
    this.recording.timeline.push(move);
    this.#changed();
  }

  /** Uses the verb on one card after another, until a choice comes up or none is left. */
  repeat(verb: string): void {
    const { timeline } = this.recording;
    for (let now = this.state; now.turn === this.state.turn; now = timeline.stateAt()) {
      const action = now.legalActions.find(({ type }) => type === verb);
      if (!action || now.pending) break;
      timeline.push(action);
    }
    this.#changed();
  }

  rewind(at: number): void {
    this.recording.timeline.rewind(at);
    this.#changed();
  }

  #decide(seats: (string | null)[], most: number): Promise<Action[]> {
    const { thread, timeline } = this.recording;
    const request = { state: { ...this.state, history: [] }, seats, move: timeline.moves.length, most };
    return thread.ask((bots) => bots.decide(request));
  }

  async askHint(): Promise<void> {
    const { state, seats } = this;
    const [action] = await this.#decide(
      seats.map(() => defaultBot(this.recording.game.definition)),
      1,
    );
    if (this.state === state) this.hint = action;
  }

  /** For an effect: if a bot is to move, has it think and then move. The result calls that off. */
  letBotsMove(): (() => void) | undefined {
    if (this.state.result.done || this.awaited !== null || this.paused || this.failure) return;
    const { pause } = pace;
    let isWanted = true;
    const waited = pause > 0 && new Promise((resolve) => setTimeout(resolve, pause));
    Promise.all([this.#decide(this.seats, pause > 0 ? 1 : MOVES_AT_ONCE), waited])
      .then(([actions]) => {
        if (!isWanted) return;
        const misfit = this.recording.timeline.follow(actions);
        this.#changed();
        if (misfit) throw new Error(misfit.message);
      })
      .catch((error: unknown) => (this.failure = messageOf(error)));
    return () => (isWanted = false);
  }

  retry(): void {
    this.recording.close();
    this.failure = null;
  }
}
