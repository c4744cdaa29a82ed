import type { Position } from './match';

/** Scores closer than this differ only by rounding. */
export const EPSILON = 1e-9;

interface Sided {
  sides: readonly number[];
}

function compareSides(
  { sides }: Sided,
  position: Position,
  player: number,
  progress: number,
  isExact: boolean,
): number {
  const players = sides.length;
  let own = 0;
  let others = 0;
  let allies = 0;
  for (let seat = 0; seat < players; seat++) {
    const score = isExact ? position.score(seat, progress) : position.estimate(seat, progress);
    if (sides[seat] === sides[player]) {
      own += score;
      allies++;
    } else others += score;
  }
  return own / allies - (allies === players ? 0 : others / (players - allies));
}

/** The mean score of the player's side, less that of everyone else. Its last digits may be off. */
export const leadOf = (game: Sided, position: Position, player: number, progress: number): number =>
  compareSides(game, position, player, progress, false);

export const exactLeadOf = (game: Sided, position: Position, player: number, progress: number): number =>
  compareSides(game, position, player, progress, true);
