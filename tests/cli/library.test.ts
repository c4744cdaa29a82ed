import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { cliJson, ROOT } from './built';
import * as race from './fixtures/race.mjs';

// Found as a user's program finds it: through the package's `exports`.
const entry = createRequire(`${ROOT}/`).resolve('verb-forge');
const { evaluate, GameError, loadGame, verify } = await import(pathToFileURL(entry).href);

const text = readFileSync(`${ROOT}/presets/games/dominion.json`, 'utf8');

test('evaluate runs JSON Logic', () => {
  expect(evaluate({ '+': [{ var: 'a.b' }, 2] }, { a: { b: 3 } })).toBe(5);
});

test('loadGame gives an engine that plays to the end, from JSON or its text', () => {
  const engine = loadGame(JSON.parse(text));
  let state = engine.init({ players: 2 }, 7);
  expect(loadGame(text).init({ players: 2 }, 7)).toEqual(state);
  for (let move = 0; !engine.getResult(state).done; move++) {
    const actions = engine.getLegalActions(state).filter(({ type }) => type !== 'concede');
    state = engine.step(state, actions[0]).state;
  }
  expect(engine.getResult(state).reason).not.toBe('');
});

test('loadGame throws with the problems', () => {
  expect(() => loadGame([])).toThrow(GameError);
  expect(() => loadGame(text.slice(0, 200))).toThrow(/Line \d+, column \d+/);
  expect(() => loadGame({ ...JSON.parse(text), zones: {} })).toThrow(
    expect.objectContaining({
      problems: expect.arrayContaining([expect.objectContaining({ severity: 'error' })]),
    }),
  );
});

test('verify gives the command line’s report, in this thread or on workers', { tags: ['long'] }, async () => {
  const { json } = await cliJson('verify', 'dominion', '--games', '2', '--seed', '3');
  expect(await verify(loadGame(text), { games: 2, seed: 3 })).toEqual(json);
  expect(await verify(loadGame(text), { games: 2, seed: 3, workers: 2 })).toEqual(json);
});

test('verify takes a hand-written engine, and can be cancelled', async () => {
  const abort = new AbortController();
  const onProgress = () => setTimeout(() => abort.abort());
  const { status, progress } = await verify(race, { games: 100_000, signal: abort.signal, onProgress });
  expect(status).toBe('cancelled');
  expect(progress.played).toBeGreaterThan(0);
  expect(progress.played).toBeLessThan(progress.planned);
});
