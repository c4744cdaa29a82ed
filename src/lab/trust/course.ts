import type { NetworkPlayer } from '../../bots/network/player';
import type { Watcher } from '../../sim/game-loop';
import type { KernelArena } from '../../sim/kernel-arena';
import { sumOf } from '../math';

/** A game's chances are kept at the start of each of this many equal parts of its moves. */
export const PARTS = 24;

/** How one game went. */
export interface Course {
  moves: number;
  /** The moves at which there was more than one to think about. */
  decisions: number;
  /** By verb: the moves at which it was on offer, at which no other verb was, and at which it was taken. */
  offered: number[];
  forced: number[];
  taken: number[];
  /** By part and then by side, as the last player to decide saw them. Null where no bot has given any yet. */
  chances: (number[] | null)[];
  /** The mean squared error of all the chances given; null if none was. */
  brier: number | null;
}

export const squaredError = (chances: number[], wins: number[]): number =>
  sumOf(wins.keys(), (side) => (chances[side] - wins[side]) * (chances[side] - wins[side])) / wins.length;

/** Follows one game of a bot against itself. */
export class CourseRecorder {
  private readonly counts: Pick<Course, 'offered' | 'forced' | 'taken'>;
  private readonly forecasts: { move: number; chances: number[] }[] = [];
  /** One seat of each side. */
  private readonly seats: number[];
  private moves = 0;
  private decisions = 0;

  constructor(
    { verbs, sides }: KernelArena,
    private readonly player: NetworkPlayer | null,
  ) {
    const zeros = (): number[] => verbs.map(() => 0);
    this.counts = { offered: zeros(), forced: zeros(), taken: zeros() };
    this.seats = [...new Set(sides)].map((side) => sides.indexOf(side));
  }

  readonly watch: Watcher = (seat, action) => {
    const { player, counts } = this;
    const verb = seat.verbOf(action);
    if (verb >= 0) {
      const offered = new Set<number>();
      for (let index = 0; index < seat.countActions(); index++)
        offered.add(seat.verbOf(seat.actionAt(index)));
      for (const each of offered) if (each >= 0) counts.offered[each]++;
      if (offered.size === 1) counts.forced[verb]++;
      counts.taken[verb]++;
    }
    if ((player?.list(seat) ?? seat.countActions()) > 1) {
      this.decisions++;
      const bySeat = player?.chances();
      if (bySeat) this.forecasts.push({ move: this.moves, chances: this.seats.map((each) => bySeat[each]) });
    }
    this.moves++;
  };

  finish(wins: number[]): Course {
    const { moves, decisions, forecasts } = this;
    const chances = Array.from(
      { length: PARTS },
      (_, part) => forecasts.findLast(({ move }) => move * PARTS <= part * moves)?.chances ?? null,
    );
    const error = sumOf(forecasts, (forecast) => squaredError(forecast.chances, wins));
    const brier = forecasts.length === 0 ? null : error / forecasts.length;
    return { moves, decisions, ...this.counts, chances, brier };
  }
}
