import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { lastPosition } from '../../src/engine/positions';
import { definitionFrom, draftOf } from '../support/games';
import { cli, cliJson, ROOT, scratchFolder } from './built';

const { write, remove, folder } = scratchFolder();
afterAll(remove);

const dominionText = readFileSync(`${ROOT}/presets/games/dominion.json`, 'utf8');
const STACK_TRACE = /^\s+at .*:\d+/m;

test.each([
  [['frobnicate'], 'There is no command "frobnicate"'],
  [['check'], 'GAME is missing'],
  [['check', 'dominion', '--fast'], 'There is no flag --fast'],
  [['probe', 'dominion'], '--bots is missing'],
  [['verify', 'dominion', '--games', '0'], '--games takes a whole number from 1'],
  [['verify', 'dominion', '--option', 'kingdom'], '--option takes ID=VALUE'],
])('wrong usage exits with 2: %j', async (args, message) => {
  const { code, stdout, stderr } = await cli(...args);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
});

test.each([
  [['export', `${folder}/absent.json`], /no such file.*shipped games are: .*dominion/],
  [['verify', write('cut.json', dominionText.slice(0, 900))], /cut\.json: Line \d+, column \d+/],
  [['verify', write('foreign.json', { name: 'left-pad' })], /not a Verb Forge game/],
  [['probe', 'dominion', '--bots', 'baseline,nobody'], /no bot "nobody".*big_money/],
  [['probe', 'dominion', '--bots', 'random', '--players', '5'], /2 to 4 players, not 5/],
  [['probe', 'dominion', '--bots', 'random,random', '--option', 'colour=red'], /no option "colour"/],
  [['probe', 'dominion', '--bots', 'random,random', '--decks', 'red,blue'], /no deck "red"/],
])('unusable input exits with 1, naming the cause: %#', async (args, cause) => {
  const { code, json, stderr } = await cliJson(...args);
  expect({ code, json }).toEqual({ code: 1, json: { error: expect.stringMatching(cause) } });
  expect(stderr).not.toMatch(STACK_TRACE);
});

describe('check', () => {
  test('passes a shipped game', async () => {
    const { code, json } = await cliJson('check', 'dominion');
    expect(code).toBe(0);
    const designs = Object.keys(JSON.parse(dominionText).cards).length;
    expect(json).toEqual({ ok: true, designs, problems: [], approximations: expect.any(Array) });
  });

  test('runs the rule tests, and names one that fails', async () => {
    const game = draftOf('kuhn-poker');
    const { position } = lastPosition(definitionFrom(game), { setup: {}, seed: 1 }, []);
    const allows = (verb) => ({ label: verb, position, expect: [{ that: 'legal', move: { verb } }] });
    game.rule_tests = { bet: allows('bet'), fold: allows('fold') };
    const { code, json } = await cliJson('check', write('tested.json', game));
    const failure = '“Fold” is no longer legal. Only if your opponent has bet.';
    expect([code, json.ok]).toEqual([0, true]);
    expect(json.rule_tests).toEqual([
      { id: 'bet', failures: [] },
      { id: 'fold', failures: [failure] },
    ]);
    expect(json.problems).toMatchObject([
      { path: 'rule_tests.fold', message: `The test “fold” fails. ${failure}` },
    ]);
  });

  test('names the path of an error', async () => {
    const game = JSON.parse(dominionText);
    game.cards.smithy.attributes.cost = { authored: { level: 'formula', preset: 'no_such_preset' } };
    const { code, json } = await cliJson('check', write('broken.json', game));
    expect([code, json.ok]).toEqual([1, false]);
    expect(json.problems).toContainEqual({
      severity: 'error',
      path: expect.stringContaining('cards.smithy.attributes.cost'),
      message: expect.stringContaining('no_such_preset'),
    });
  });
});

test('export is a fixed point', async () => {
  const { stdout } = await cli('export', 'dominion');
  expect(JSON.parse(stdout).cards.smithy.label).toBe('Smithy');
  expect((await cli('export', write('exported.json', stdout))).stdout).toBe(stdout);
});

test('fx previews a formula, and refuses an unknown preset', async () => {
  const value = (preset) =>
    JSON.stringify({ authored: { level: 'formula', preset, params: { 2: 8, default: 12 } } });
  expect(await cliJson('fx', value('by_player_count'))).toMatchObject({
    code: 0,
    json: { success: true, preview: { 2: 8, 3: 12, 4: 12 }, compiled: { by_player_count: {} } },
  });
  expect(await cliJson('fx', value('by_moon_phase'))).toMatchObject({
    code: 1,
    json: { success: false, error: expect.stringContaining('by_moon_phase') },
  });
});
