import type { GameState } from '../../engine/contract';
import type { Definition } from '../../game/definition';
import type { Recording } from './recording';
import { humansOf } from './seats';

const PRIVATE: (string | undefined)[] = ['owner', 'others'];

const hasSecrets = ({ players, zones, trackers }: Definition): boolean =>
  players.sides !== 'cooperative' ||
  [...zones, ...trackers].some(({ visibility }) => PRIVATE.includes(visibility));

/**
 * Who may see what. The table and the replay draw only what `observe` gives them. Where people with secrets
 * share the device, each `Sight` begins covered, and only `uncover` shows anything: so a reload, a new deal
 * or another screen can never open on somebody's hand.
 */
export class Sight {
  readonly people: number[];
  /** Whether the device must be handed over before another seat is shown. */
  readonly isGuarded: boolean;
  /** Shows every card. Covering ends it, so that it is never inherited with the device. */
  seesAll = $state(false);
  readonly #recording: Recording;
  #seat: number;
  #isCovered: boolean;

  constructor(recording: Recording) {
    this.#recording = recording;
    this.people = humansOf(recording.sitting.replay.seats);
    this.isGuarded = this.people.length > 1 && hasSecrets(recording.game.definition);
    this.#seat = $state(this.people[0] ?? 0);
    this.#isCovered = $state(this.isGuarded && !recording.timeline.isOver);
  }

  /** Whose eyes the table is drawn for; while it is covered, whose they will be. */
  get seat(): number {
    return this.#seat;
  }

  get isCovered(): boolean {
    return this.#isCovered;
  }

  /** Turns to a seat, behind the hand-over screen if that may be another person's secret. */
  passTo(seat: number): void {
    this.#seat = seat;
    if (!this.isGuarded || this.#recording.timeline.isOver) return;
    this.#isCovered = true;
    this.seesAll = false;
  }

  /** Somebody has said that the seat is theirs. */
  uncover(seat: number): void {
    this.#seat = seat;
    this.#isCovered = false;
  }

  /** Whose knowledge limits what is shown; null for nobody's. */
  get limit(): number | null {
    return this.seesAll ? null : this.#seat;
  }

  /** All that may be drawn of a state. */
  observe(state: GameState): GameState | null {
    return this.#isCovered ? null : this.#recording.observe(state, this.limit);
  }
}
