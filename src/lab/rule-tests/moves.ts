import type { Action, GameState } from '../../engine/contract';
import { withoutUndefined } from '../../fx/json';
import type { TestMove } from '../../game/rule-tests';

const PICK = 'choose';
const TELLING = [
  'verb',
  'card',
  'zone',
  'owner',
  'space',
  'ability',
  'player',
  'number',
  'option',
  'decline',
] as const;

export const toTestMove = ({ type, ...subject }: Action): TestMove =>
  withoutUndefined({ verb: type === PICK ? undefined : type, ...subject });

/**
 * The legal action that a move means, if there is one. An action says where its card lies only in a game whose
 * copies can differ, which an edit may change, so the position merely chooses among alike actions.
 */
export function findLegal({ legalActions, concessions }: GameState, move: TestMove): Action | undefined {
  const alike = [...legalActions, ...concessions].filter((action) => {
    const offered = toTestMove(action);
    return TELLING.every((key) => offered[key] === move[key]);
  });
  const exact = alike.find(({ position }) => position === move.position);
  return exact ?? (move.card === null ? undefined : alike.at(0));
}
