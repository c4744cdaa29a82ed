import { expect, test } from 'vitest';
import { Evaluator } from '../../src/bots/evaluator';
import { PickSearch } from '../../src/engine/pick-search';
import { legalActionsIn } from '../../src/engine/actions';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom } from '../support/games';

const arena = createKernelArena(definitionFrom('jaipur'));
const evaluator = new Evaluator(arena);

/** The value of every way to finish the action, with the picks in every order. */
function outcomesOf(from, action, player) {
  const position = arena.createPosition();
  position.copyFrom(from);
  position.apply(action);
  if (!position.isChoosing()) return [evaluator.value(position, player)];
  return legalActionsIn(position).flatMap((pick) => outcomesOf(position, pick, player));
}

test('the search over picks finds the best exchange, and tries each selection in one order only', () => {
  const search = new PickSearch(
    () => arena.createPosition(),
    (position, player) => evaluator.value(position, player),
  );
  const root = arena.createPosition();
  let ways = 0;
  for (let seed = 1; seed <= 30; seed++) {
    root.start(seed);
    const exchange = legalActionsIn(root).find((action) => root.describe(action).type === 'exchange');
    if (exchange === undefined) continue;
    const outcomes = outcomesOf(root, exchange, root.decider());
    expect(search.solve(root, exchange, { moves: 40, ties: Infinity })).toBe(true);
    expect(search.value).toBeCloseTo(Math.max(...outcomes));
    ways += outcomes.length;
  }
  expect(search.selections).toBeGreaterThan(30);
  expect(search.selections).toBeLessThan(0.6 * ways);
});
