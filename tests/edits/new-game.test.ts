import { expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { USUAL_DECKS } from '../../src/game/edits/standard-deck';
import { answersMistake, assembleGame, STRUCTURES, usualPlay } from '../../src/game/new-game/assemble';
import { checklistOf } from '../../src/game/new-game/checklist';
import { Random } from '../../src/engine/chance';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { anyAction } from '../classics/compare';
import { CLASSICS, draftOf, SHIPPED } from '../support/games';

const usual = (structure) => ({ ...usualPlay(structure), players: 4, deck: USUAL_DECKS.full.plan });

/** Each answer in turn differs from the usual ones. */
function variations(structure) {
  const { questions = {}, endings } = STRUCTURES[structure];
  const answers = usual(structure);
  return [
    { ...answers, players: 2, handSize: 3, deck: USUAL_DECKS.colours.plan },
    ...Object.entries(endings).map(([ending, number]) => ({ ...answers, ending, number })),
    ...Object.entries(questions).flatMap(([id, { choices }]) =>
      Object.keys(choices)
        .slice(1)
        .map((choice) => ({ ...answers, details: { ...answers.details, [id]: choice } })),
    ),
  ];
}

test.each(Object.keys(STRUCTURES))(
  'every answer about %s gives a game with no problems, which ends',
  (id) => {
    for (const answers of variations(id)) {
      expect(answersMistake(answers)).toBeUndefined();
      const { definition, problems } = compileGame(assembleGame(answers));
      expect(problems).toEqual([]);
      const match = createKernelArena(definition, {}).createPosition();
      const random = new Random(1);
      for (let seed = 0; seed < 3; seed++) {
        let moves = 0;
        for (match.start(seed); !match.isOver(); moves++) anyAction(match, random);
        expect(match.outcome().unfinished).toBeFalsy();
        expect(moves).toBeGreaterThan(2);
      }
    }
  },
);

test.each([
  [{ handSize: 14 }, '4 hands of 14 need 56 cards here, and there are 52.'],
  [{ players: 3, details: { sides: 'teams' } }, 'Two teams need an even number of players, from 4.'],
  [{ number: null }, '“Deals” must be a whole number from 1 to 20.'],
])('%j is refused', (change, message) => {
  expect(answersMistake({ ...usual('tricks'), ...change })).toBe(message);
});

test('the checklist asks for what is missing, and nothing of a finished game', () => {
  const missing = (draft) => checklistOf(draft).flatMap(({ section, isMet }) => (isMet ? [] : section));
  expect(missing({ action_definitions: {} })).toEqual([
    'zones',
    'cards',
    'action_definitions',
    'endings',
    'scoring',
  ]);
  expect(missing({ ...draftOf('whist'), scoring: undefined })).toEqual(['scoring']);
  expect([...SHIPPED, ...CLASSICS].flatMap((name) => checklistOf(draftOf(name)))).toEqual([]);
});
