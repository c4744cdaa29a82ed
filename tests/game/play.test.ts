import { expect, it } from 'vitest';
import { randomBot } from '../../src/bots/random';
import { resolveSetup } from '../../src/engine/setup';
import { compileGame } from '../../src/game/compile';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { GameLoop } from '../../src/sim/game-loop';
import { draftOf } from '../support/games';
import { SKETCHES } from './sketches';

const dominion = draftOf('dominion');
const kingdom = Object.keys(dominion.cards).filter((id) => dominion.cards[id].tags?.includes('kingdom'));

function endingsOf(game, setup = {}) {
  const { definition, problems } = compileGame(game);
  expect(problems).toEqual([]);
  const table = new GameLoop(createKernelArena(definition, resolveSetup(definition, setup)));
  const reasons = Array.from({ length: 20 }, (_, seed) => {
    table.start(seed);
    table.finish(Array(table.arena.players).fill(randomBot));
    return table.position.outcome().reason;
  });
  return [...new Set(reasons)].sort();
}

it.each([
  ['traders', ['dry']],
  ['courtiers', ['alone', 'showdown']],
  ['creatures', ['life']],
  ['drafters', ['drafted']],
])('the presets can express %s, and it plays to its endings', (id, endings) => {
  expect(endingsOf(SKETCHES[id])).toEqual(endings);
});

it('random games of Starforge end by hull', () => {
  expect(endingsOf(draftOf('starforge'))).toEqual(['hull']);
});

it.each([0, 10, 16])('random games of Dominion end with the ten kingdom cards from place %i', (first) => {
  expect(kingdom).toHaveLength(26);
  expect(endingsOf(dominion, { players: 3, options: { kingdom: kingdom.slice(first, first + 10) } })).toEqual(
    ['piles'],
  );
});
