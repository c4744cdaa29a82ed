import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { createNetworkPlayer } from '../../src/bots/network/player';
import { trainedOf } from '../../src/bots/registry';
import { loadState } from '../../src/engine/tools';
import { makeReplayFile, parseReplayFile } from '../../src/files/replay';
import { probe } from '../../src/lab/probe/probe';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { Timeline } from '../../src/ui/table/timeline';
import { createTableBots } from '../../src/workers/table-api';
import { definitionFrom, draftOf } from '../support/games';

const duel = definitionFrom('duel');
const moves = createTableBots(duel, {}).playOut(3, ['random', 'random']);

const followed = (actions, definition = duel) => {
  const timeline = new Timeline(definition, {}, 3);
  return { timeline, misfit: timeline.follow(actions) };
};

describe('a timeline', () => {
  test('gives the engine’s own state after any number of moves, also after going back', () => {
    const { timeline } = followed(moves);
    const states = [timeline.engine.init({}, 3)];
    for (const move of moves) states.push(timeline.engine.step(states.at(-1), move).state);
    expect(moves.length).toBeGreaterThan(40);
    for (const at of [0, 1, 15, 16, 17, 33, moves.length]) expect(timeline.stateAt(at)).toEqual(states[at]);
    timeline.rewind(17);
    expect(timeline.stateAt()).toEqual(states[17]);
    timeline.follow(moves.slice(17));
    expect(timeline.stateAt(34)).toEqual(states[34]);
  });

  test('takes a change by hand in the middle of a choice, and plays on to the end', () => {
    const definition = definitionFrom('draft');
    const timeline = new Timeline(definition, {}, 3);
    const { legalActions, currentPlayer: owner, zones } = timeline.stateAt();
    const [{ design }] = zones.find(({ zone }) => zone === 'deck').cards;
    timeline.push({ edit: 'card', design, to: { zone: 'stall', owner } });
    timeline.push({ edit: 'tracker', tracker: 'points', value: 500, player: owner });
    expect(timeline.stateAt().legalActions).toEqual(legalActions);
    while (!timeline.isOver) timeline.push(timeline.stateAt().legalActions[0]);
    expect(timeline.stateAt().result.winners).toEqual([owner]);
  });

  test('stops at the first move that changed rules no longer allow, and says which', () => {
    const first = moves.findIndex(({ type }) => type === 'summon');
    const draft = draftOf('duel');
    draft.cards[moves[first].card].attributes.cost = 99;
    const { timeline, misfit } = followed(moves, definitionFrom(draft));
    expect(misfit.move).toBe(first + 1);
    expect(misfit.message).toContain(draft.cards[moves[first].card].label);
    expect(timeline.moves).toHaveLength(first);
  });
});

describe('the table’s bots', () => {
  test('play a seed as the lab does, whatever decks the seats were given', async () => {
    const settings = { bots: ['baseline', 'random'], games: 4, rotateDecks: true };
    const { examples } = await probe({ definition: duel }, settings);
    expect(examples).toHaveLength(4);
    for (const { setup, seed, bots, actions } of examples)
      expect(createTableBots(duel, setup).playOut(seed, bots)).toEqual(actions);
  });

  test('stop at a person’s move, and choose alike one move at a time or many', () => {
    const bots = createTableBots(duel, {});
    const { timeline } = followed(moves.slice(0, 30));
    const seats = [0, 1].map((seat) => (seat === timeline.stateAt().currentPlayer ? 'random' : null));
    const ask = (most) =>
      bots.decide({ state: timeline.stateAt(), seats, move: timeline.moves.length, most });
    const together = ask(100);
    for (const action of together) {
      expect(ask(1)).toEqual([action]);
      timeline.push(action);
    }
    expect(together.length).toBeGreaterThan(0);
    expect(ask(1)).toEqual([]);
  });

  test('give each of three players a chance for each turn, ending on the result', () => {
    const definition = definitionFrom('crazy-eights');
    const bots = createTableBots(definition, { players: 3 });
    const actions = bots.playOut(1, ['baseline', 'baseline', 'baseline']);
    const timeline = new Timeline(definition, { players: 3 }, 1);
    timeline.follow(actions);
    const { turn, result } = timeline.stateAt();
    const chances = bots.chances({ seed: 1, actions }).map(({ values }) => values);
    expect(chances.map(({ length }) => length)).toEqual([turn + 1, turn + 1, turn + 1]);
    expect(chances[0][5] + chances[1][5] + chances[2][5]).toBeCloseTo(1);
    expect(chances[result.winners[0]].at(-1)).toBe(1);
    expect(chances[result.winners[0]].at(-2)).toBeGreaterThan(1 / 3);
  });

  test('take the chances from the trained network, where the game has one', () => {
    const draft = draftOf('jaipur');
    const trained = JSON.parse(readFileSync('presets/bots/jaipur.bot.json', 'utf8'));
    const definition = definitionFrom({ ...draft, bots: { ...draft.bots, strategies: { trained } } });
    const bots = createTableBots(definition, {});
    const actions = bots.playOut(1, ['trained', 'random']);
    const timeline = new Timeline(definition, {}, 1);
    timeline.follow(actions);
    const [{ values }] = bots.chances({ seed: 1, actions });
    expect(values).toHaveLength(timeline.stateAt().turn + 1);
    expect(values.at(-1)).toBe(1);

    const arena = createKernelArena(definition, {});
    const player = createNetworkPlayer(arena, trainedOf(definition).network);
    const match = arena.createPosition();
    loadState(definition, timeline.stateAt(timeline.startOf(21)), match);
    player.rate(match, player.listIn(match));
    expect(values[20]).toBeCloseTo(player.chances()[0]);
  });
});

describe('a replay file', () => {
  const replay = {
    game: { label: 'Duel', rules: 'abc' },
    setup: { players: 2 },
    seed: 3,
    seats: [null, 'random'],
    actions: [{ edit: 'tracker', tracker: 'life', value: 3, player: 1 }, ...moves],
  };
  const text = makeReplayFile(replay);
  const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

  test('comes back as it was written, also as an editor on Windows saves it', () => {
    expect(parseReplayFile(text)).toEqual({ ok: true, replay });
    expect(parseReplayFile(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'))).toEqual({
      ok: true,
      replay,
    });
  });

  test.each([
    ['a game', JSON.stringify(draftOf('duel')), /looks like a game/],
    ['a cut file', text.slice(0, 400), /ends too early/],
    ['a newer format', changed({ format_version: 2 }), /newer Verb Forge/],
    ['a broken move', changed({ actions: [moves[0], 7] }), /^Move 2: /],
    ['no seed', changed({ seed: undefined }), /^seed: /],
    ['too few seats', changed({ seats: [null] }), /^seats: there are 1, for 2 players/],
  ])('refuses %s', (_, content, message) => {
    expect(parseReplayFile(content)).toMatchObject({ ok: false, message: expect.stringMatching(message) });
  });
});
