import type { Action, GameState } from '../../engine/contract';
import { isEdit, type Move } from '../../files/replay';
import { messageOf } from '../../sim/errors';
import { announcements } from './news';
import { pace } from './pace.svelte';
import type { Recording } from './recording';
import { botsOf, defaultBot } from './seats';
import { Sight } from './sight.svelte';
import { keepTable } from './sittings';
import type { Mark } from './timeline';

/** With no pause, the bots make up to this many moves between two drawings of the table. */
const MOVES_AT_ONCE = 200;

/** After an announcement the bots wait this many times as long, so that it can be read. */
const LINGER = 2.2;

/** A game being played: the passing of the device, the bots' turns, undo and hints. */
export class TableSession {
  readonly recording: Recording;
  readonly seats: (string | null)[];
  readonly sight: Sight;
  state: GameState;
  paused = $state(false);
  hint = $state.raw<Action | null>(null);
  failure = $state<string | null>(null);
  readonly #gameId: string;

  constructor(gameId: string, recording: Recording) {
    const known = botsOf(recording.game.definition).map(({ id }) => id);
    this.#gameId = gameId;
    this.recording = recording;
    this.seats = recording.sitting.replay.seats.map((bot) =>
      bot === null || known.includes(bot) ? bot : defaultBot(recording.game.definition),
    );
    this.state = $state.raw(recording.timeline.stateAt());
    this.sight = new Sight(recording);
    this.handOver();
  }

  /** Turns the table to the person who must decide. */
  handOver(): void {
    if (this.awaited !== null && this.awaited !== this.sight.seat) this.sight.passTo(this.awaited);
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

  /**
   * The last move of the seat in view, as numbers of moves: `from` is its last answer, `first` the verb that led to
   * it, and `to` comes after what the bots had to answer.
   */
  get lastOwnMove(): { first: number; from: number; to: number } | undefined {
    void this.state;
    const { moves, marks } = this.recording.timeline;
    const { limit, people } = this.sight;
    const isOwn = ({ decider }: Mark): boolean =>
      limit === null ? people.length === 0 || people.includes(decider) : decider === limit;
    const from = moves.findLastIndex((move, at) => !isEdit(move) && isOwn(marks[at]));
    if (from < 0) return undefined;
    const verb = marks.findLastIndex(({ isChoice }, at) => at <= from && !isChoice);
    const isRaisedByOwnVerb = verb >= 0 && isOwn(marks[verb]) && marks[verb].turn === marks[from].turn;
    const next = marks.findIndex((mark, at) => at > from && (!mark.isChoice || isOwn(mark)));
    return { first: isRaisedByOwnVerb ? verb : from, from, to: next < 0 ? moves.length : next };
  }

  #changed(): void {
    const { timeline, sitting, replay } = this.recording;
    this.state = timeline.stateAt();
    this.hint = this.failure = null;
    // Otherwise whoever moved first sees what came of it, and hands over when they have.
    if (!this.sight.isGuarded) this.handOver();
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
    this.handOver();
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
    // The hand-over screen must not come to name somebody else while a finger is on its way.
    if (this.sight.isCovered) return;
    const { game, seating, timeline } = this.recording;
    const isEventful =
      announcements(game, seating, this.state.history, timeline.marks.at(-2)?.events ?? 0).length > 0;
    const pause = pace.pause * (isEventful ? LINGER : 1);
    let isWanted = true;
    const waited = pause > 0 && new Promise((resolve) => setTimeout(resolve, pause));
    Promise.all([this.#decide(this.seats, pause > 0 ? 1 : MOVES_AT_ONCE), waited])
      .then(([actions]) => {
        if (!isWanted) return;
        const misfit = timeline.follow(actions);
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
