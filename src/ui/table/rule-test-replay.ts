import { versionOf, type Replay } from '../../files/replay';
import { readRuleTests } from '../../game/rule-tests';
import { playMoves } from '../../lab/rule-tests/run';
import { defaultBot } from './seats';
import type { Current } from './versions';

/**
 * A game that stands where the test asks what is legal, or else before the moves whose outcome it tests.
 * The designer has the seat that is to move. Throws if it cannot be set up.
 */
export function replayOfTest({ draft, compiled: { definition } }: Current, id: string | undefined): Replay {
  const test = readRuleTests(draft).find((read) => read.id === id)?.test;
  if (!test) throw new Error('This game has no such test.');
  if (!definition) throw new Error('A test can be opened once the game has no errors.');
  const { position } = test;
  const moves = test.expect.every((expected) => 'move' in expected) ? test.moves : [];
  const { state, actions } = playMoves(definition, { position, moves });
  const seats = Array.from({ length: position.players }, (_, seat) =>
    seat === state.currentPlayer ? null : defaultBot(definition),
  );
  return { game: versionOf(draft), setup: state.setup, seed: position.seed, position, seats, actions };
}
