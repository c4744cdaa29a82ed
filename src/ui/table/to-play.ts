import type { GameState } from '../../engine/contract';

/** Whether the game or a round is being set up, as in an auction, so that it is nobody's turn yet. */
export const isSettingUp = ({ turn, pending }: GameState): boolean =>
  turn === 0 || (pending?.raisedBy.kind === 'rule' && pending.raisedBy.id === 'round_setup');

/** Whose turn it is or, during a setup, who is seen to be asked. */
export function playerToPlay(seen: GameState): number | undefined {
  if (!isSettingUp(seen)) return seen.turnPlayer;
  return seen.pending ? seen.currentPlayer : undefined;
}
