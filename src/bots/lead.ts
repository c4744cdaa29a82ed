import type { Arena, Position } from '../sim/arena';

/** The mean score of the player's side, less that of everyone else. */
export function leadOf(
  { players, sides }: Arena,
  position: Position,
  player: number,
  progress: number,
): number {
  let own = 0;
  let others = 0;
  let allies = 0;
  for (let seat = 0; seat < players; seat++) {
    const score = position.score(seat, progress);
    if (sides[seat] === sides[player]) {
      own += score;
      allies++;
    } else others += score;
  }
  return own / allies - (allies === players ? 0 : others / (players - allies));
}
