import type { Position } from './arena';

/** A two-player game at its start or after a turn, seen from seat 0. */
export interface Snapshot {
  /** Seat 0's score less seat 1's. */
  gap: number;
  /** The lead in what counts at the start of a game and not at its end, such as an economy. */
  fading: number;
  progress: number;
  /** Who has just played. At the start, seat 1. */
  mover: number;
}

export interface Trace {
  game: number;
  seed: number;
  /** Null for a tie or an unfinished game. */
  winner: number | null;
  points: Snapshot[];
}

export const scoreGap = (position: Position, progress: number): number =>
  position.score(0, progress) - position.score(1, progress);

export function takeSnapshot(position: Position, mover: number): Snapshot {
  const progress = position.progress();
  const fading = scoreGap(position, 0) - scoreGap(position, 1);
  return { gap: scoreGap(position, progress), fading, progress, mover };
}
