import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine/chance';
import { createEngine } from '../../src/engine/contract';
import { lastPosition } from '../../src/engine/positions';
import { makeReplayFile, parseReplayFile } from '../../src/files/replay';
import { exportGame } from '../../src/game/canonical';
import { compileGame } from '../../src/game/compile';
import { changeId } from '../../src/game/edits/change-id';
import { entriesIn } from '../../src/game/edits/entries';
import { setAt } from '../../src/game/edits/keys';
import { addRuleTest, removeRuleTest } from '../../src/game/edits/rule-tests';
import { SECTIONS } from '../../src/game/format/sections';
import { hashParts } from '../../src/game/hash';
import { labelsOf } from '../../src/game/labels';
import { positionSchema } from '../../src/game/rule-tests';
import { toTestMove } from '../../src/lab/rule-tests/moves';
import { problemsOf } from '../../src/lab/rule-tests/problems';
import { proposeLegality, proposeOutcome } from '../../src/lab/rule-tests/propose';
import { playMoves, runRuleTests } from '../../src/lab/rule-tests/run';
import { describeExpectation } from '../../src/lab/rule-tests/wording';
import { replayOfTest } from '../../src/ui/table/rule-test-replay';
import { Timeline } from '../../src/ui/table/timeline';
import { CLASSICS, definitionFrom, draftOf, SHIPPED } from '../support/games';
import { gameWithBlocks } from '../support/random-blocks';
import { randomGame } from '../support/random-game';

const GENERATED = Number(process.env.VERB_FORGE_TEST_GAMES ?? 6);

/** Cards are numbered anew in a restored game. */
function essenceOf({ zones, trackers, legalActions, result, currentPlayer, turn, round, phase, eliminated }) {
  const text = JSON.stringify({
    zones,
    trackers,
    legalActions,
    result,
    currentPlayer,
    turn,
    round,
    phase,
    eliminated,
  });
  return text.replace(/"(id|attachedTo|card)":\d+/g, '"$1":0');
}

function expectPositionsToPlayOn(definition, seed) {
  const [engine, random] = [createEngine(definition), new Random(seed)];
  const [states, moves] = [[engine.init({}, seed)], []];
  while (moves.length < 28 && !states.at(-1).result.done) {
    const { legalActions } = states.at(-1);
    moves.push(legalActions[random.below(legalActions.length)]);
    states.push(engine.step({ ...states.at(-1), history: [] }, moves.at(-1)).state);
  }
  for (const at of [0, 7, 18].filter((stop) => stop < moves.length)) {
    const end = Math.min(at + 10, moves.length);
    if (states[end].result.unfinished) return;
    const { position, made } = lastPosition(definition, { setup: {}, seed }, moves.slice(0, at));
    const stored = positionSchema.parse(JSON.parse(JSON.stringify(position)));
    const { state } = playMoves(definition, {
      position: stored,
      moves: moves.slice(made, end).map(toTestMove),
    });
    expect(JSON.parse(essenceOf(state)), `from move ${at}`).toEqual(JSON.parse(essenceOf(states[end])));
  }
}

describe('a saved position plays on as the game did', () => {
  test.each([...SHIPPED, ...CLASSICS])('in %s', (name) => expectPositionsToPlayOn(definitionFrom(name), 3));

  test.each(Array.from({ length: GENERATED }, (_, seed) => seed))('in generated game %i', (seed) =>
    expectPositionsToPlayOn(definitionFrom((seed % 2 ? randomGame : gameWithBlocks)(seed)), seed),
  );
});

const put = (design, zone = 'hand', owner = 0) => ({ edit: 'card', design, to: { zone, owner } });
const END = { type: 'end_phase' };
const coins = (value) => ({ edit: 'tracker', tracker: 'coins', player: 0, value });

function played(draft, moves, viewer = 0) {
  const definition = definitionFrom(draft);
  const timeline = new Timeline(definition, {}, 5);
  for (const move of moves)
    timeline.push(
      move.edit
        ? move
        : timeline
            .stateAt()
            .legalActions.find((action) =>
              Object.entries(move).every(([key, value]) => action[key] === value),
            ),
    );
  return { ...timeline.beginning, definition, moves: timeline.moves, viewer };
}

const kept = (draft, label, { position, moves, expect }) =>
  addRuleTest(draft, { label, moves, expect, position });
const failuresOf = (draft) => runRuleTests(draft, definitionFrom(draft)).map(({ failures }) => failures);
const said = (draft, { expect }) => expect.map((expected) => describeExpectation(labelsOf(draft), expected));

describe('tests kept of Dominion', () => {
  const dominion = draftOf('dominion');
  const buying = proposeLegality(played(dominion, [END, coins(6)]));
  // Ending the turn brings the second player to an action phase with a Militia.
  const militia = [
    put('militia', 'hand', 1),
    END,
    END,
    { card: 'militia' },
    { type: 'choose' },
    { type: 'choose' },
  ];
  const attack = proposeOutcome(played(dominion, militia, null), 3, 6);
  const game = kept(kept(dominion, 'Six coins', buying), 'Militia', attack);

  test('say what is legal and what followed, pass, and are no part of the rules', () => {
    expect(said(game, buying)).toEqual(
      expect.arrayContaining([
        '“Buy: Gold from Supply” is legal',
        '“Buy: Province from Supply” is not legal',
      ]),
    );
    expect(said(game, attack)).toEqual(
      expect.arrayContaining(['Player 2’s Coins is at 2', 'Player 1’s Hand holds 3 cards']),
    );
    expect(failuresOf(JSON.parse(exportGame(game)))).toEqual([[], []]);
    expect(hashParts(game).rules).toBe(hashParts(dominion).rules);
    expect(removeRuleTest(removeRuleTest(game, 'test_1'), 'test_2')).toEqual(dominion);
  });

  test('name what an edit broke, and nothing else', () => {
    const cost = (card, value) => setAt(game, ['cards', card, 'attributes', 'cost'], value);
    expect(failuresOf(cost('gold', 7))).toEqual([
      ['“Buy: Gold from Supply” is no longer legal. Needs 7 Coins, you have 6.'],
      [],
    ]);
    expect(failuresOf(cost('province', 6))[0]).toEqual([
      '“Buy: Province from Supply” is now legal, and should not be.',
    ]);
    const tame = setAt(game, ['cards', 'militia', 'abilities'], []);
    expect(problemsOf(tame, runRuleTests(tame, definitionFrom(tame)))).toMatchObject([
      {
        severity: 'warning',
        path: 'rule_tests.test_2',
        message: expect.stringMatching(/“Militia” fails.*No choice is asked for/),
      },
    ]);
    expect(failuresOf(setAt(game, ['cards', 'duchy'], undefined))).toEqual([
      ['The card Duchy is no longer in the game.'],
      [],
    ]);
  });

  test.each([
    ['a changed cost', ['cards', 'silver', 'attributes', 'cost'], 4],
    ['a new card', ['cards', 'aardvark'], { zone: 'supply', copies: 9, attributes: { cost: 1 } }],
    ['fewer copies', ['cards', 'copper', 'copies'], 1],
    ['no copies', ['cards', 'gold', 'copies'], 0],
    ['a new tracker on cards', ['trackers', 'wounds'], { scope: 'card' }],
    ['a new zone', ['zones', 'attic'], { scope: 'shared' }],
    ['another starting deck', ['decks', Object.keys(dominion.decks)[0], 'cards'], { silver: 6 }],
  ])('survive %s', (_, keys, value) => expect(failuresOf(setAt(game, keys, value))).toEqual([[], []]));

  test('survive a new id for everything', () => {
    const sections = ['cards', 'zones', 'trackers', 'verbs', 'phases', 'decks', 'options', 'endings'];
    let draft = game;
    for (const section of sections.map((name) => SECTIONS[name]))
      for (const [at, { id }] of entriesIn(game, section).entries()) {
        const entry = entriesIn(draft, section).find((other) => other.id === id);
        draft = changeId(draft, section, entry, `new_${99 - at}`);
      }
    expect(JSON.stringify(draft.rule_tests)).not.toMatch(/"(militia|hand|coins|buy|kingdom)"/);
    expect(failuresOf(draft)).toEqual([[], []]);
  });

  test('that are malformed or cannot be seated say so, and leave the game and the others alone', () => {
    const broken = setAt(game, ['rule_tests', 'test_1', 'position', 'zones', 0, 'cards'], 7);
    expect(failuresOf(broken)).toEqual([
      [expect.stringContaining('position.zones.0.cards: Expected a list')],
      [],
    ]);
    const crowded = setAt(game, ['rule_tests', 'test_2', 'position', 'players'], 7);
    expect(failuresOf(crowded)[1]).toEqual([expect.stringMatching(/cannot be set up.*not 7/)]);
    const absent = setAt(game, ['rule_tests', 'test_2', 'position', 'player'], 5);
    expect(failuresOf(absent)[1]).toEqual([expect.stringContaining('mentions player 6')]);
  });

  test('open at the table, as a game whose replay file can be read again', () => {
    const replay = replayOfTest({ draft: game, compiled: compileGame(game) }, 'test_2');
    expect(replay.seats).toEqual(['strong', null]);
    const { setup, seed, position } = parseReplayFile(makeReplayFile(replay)).replay;
    const { legalActions } = new Timeline(definitionFrom(game), setup, seed, position).stateAt();
    expect(legalActions).toContainEqual(expect.objectContaining({ card: 'militia' }));
  });

  test('leave out what a shuffle decided, and what the seat cannot see', () => {
    const turns = Array(6).fill(END);
    const reshuffled = proposeOutcome(played(dominion, turns), 5, 6);
    expect(reshuffled.byChance).toBeGreaterThan(0);
    expect(said(dominion, reshuffled).join()).not.toMatch(/Hand holds \d+ × /);
    expect(said(dominion, proposeOutcome(played(dominion, militia, 1), 3, 6)).join()).not.toMatch(
      /1’s Hand holds (no|\d+ ×)/,
    );
  });
});

test('the Countess rule can be kept, and its removal is noticed', () => {
  const letter = draftOf('love-letter');
  const proposal = proposeLegality(played(letter, [put('countess'), put('king')]));
  expect(said(letter, proposal)).toContain('“Play: King from Player 1’s Hand” is not legal');
  const lax = setAt(kept(letter, 'Countess', proposal), ['cards', 'king', 'tags'], []);
  expect(failuresOf(lax)[0]).toContain('“Play: King from Player 1’s Hand” is now legal, and should not be.');
});
