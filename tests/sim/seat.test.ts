import { expect, test, vi } from 'vitest';
import { legalActionsIn } from '../../src/engine/actions';
import { createContractArena } from '../../src/sim/contract/arena';
import { seatToMove } from '../../src/sim/game-loop';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from '../support/games';

const arena = createKernelArena(definitionFrom('love-letter'));

function reachableFrom(value, found = new Set()) {
  if (typeof value !== 'object' || value === null || found.has(value)) return found;
  found.add(value);
  for (const key in value) reachableFrom(value[key], found);
  return found;
}

test('nothing that a seat or its view holds leads to the true state', () => {
  const match = arena.createPosition();
  match.start(1);
  const seat = seatToMove(match, 1);
  const held = [seat, seat.view, seat.random, seat.view.moveOf(seat.actionAt(0))];
  expect(reachableFrom(match).has(match.table.memory)).toBe(true);
  expect(reachableFrom(held).has(match.table.memory)).toBe(false);
});

test('a view answers the same in every position that its seat can imagine', () => {
  const [match, imagined] = [arena.createPosition(), arena.createPosition()];
  const answersOf = (position) => [
    legalActionsIn(position).map((action) => position.view.moveOf(action).key),
    arena.definition.cards.map((_, design) => position.view.owned(design)),
    position.view.progress(),
  ];
  match.start(2);
  for (let move = 0; move < 60 && !match.isOver(); move++) {
    seatToMove(match, move).imagine(imagined);
    expect(answersOf(imagined)).toEqual(answersOf(match));
    match.apply(legalActionsIn(match)[0]);
  }
});

const waiting = {
  init: () => ({ currentPlayer: 0, rngSeed: 1, history: [] }),
  getLegalActions: () => ['wait'],
  getResult: () => ({ done: false }),
};

test.each([
  ['a game file', arena],
  ['a hand-written engine', createContractArena(waiting)],
])('in %s, no code of a bot’s runs while it imagines', (_, { createPosition }) => {
  const [match, imagined] = [createPosition(), createPosition()];
  const peek = vi.fn();
  match.start(1);
  const seat = seatToMove(match, 1);
  const impostor = Object.create(imagined, { copyFrom: { value: peek }, resample: { value: peek } });
  expect(() => seat.imagine(impostor)).toThrow('a position of its arena');
  expect(() => (imagined.copyFrom = peek)).toThrow(TypeError);
  seat.imagine(imagined);
  expect(peek).not.toHaveBeenCalled();
  expect(imagined.turn()).toBe(match.turn());
});
