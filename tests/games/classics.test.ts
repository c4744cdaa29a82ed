import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { definitionFrom, draftOf } from '../support/games';
import { countEndings } from './mirror';

describe.each([
  ['star-realms', ['authority']],
  ['dominion', ['provinces', 'piles']],
  ['jaipur', ['seals']],
])('%s', (id, reasons) => {
  const draft = draftOf(id);

  test('is made of presets alone, its cards have generated text, with a credit and nothing to report', () => {
    expect(compileGame(draft)).toMatchObject({ problems: [], approximations: [] });
    expect(JSON.stringify(draft)).not.toMatch(/"(raw_steps|steps|expr|image)"/);
    expect(JSON.stringify(draft.cards)).not.toMatch(/"text"/);
    expect(draft.credit).toMatch(/published by .* not affiliated/);
  });

  test.each(Object.keys(draft.bots.strategies))('the strategy %s plays to the end', (strategy) => {
    expect(reasons).toEqual(
      expect.arrayContaining(Object.keys(countEndings(definitionFrom(id), strategy, 10))),
    );
  });
});

test('1,000 of 1,000 Baseline games of Star Realms end by Authority', { timeout: 60_000 }, () => {
  expect(countEndings(definitionFrom('star-realms'), 'baseline', 1000)).toEqual({ authority: 1000 });
});
