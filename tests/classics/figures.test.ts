import { describe, expect, test } from 'vitest';
import { compileGame } from '../../src/game/compile';
import { CLASSICS, draftOf } from '../support/games';
import { compareWithFigures } from './compare';

describe.each(CLASSICS.map((name) => name.replace('classics/', '')))('%s', (id) => {
  test('is made of presets alone, with no problem and no approximation', () => {
    const { problems, approximations } = compileGame(draftOf(id));
    expect([...problems, ...approximations]).toEqual([]);
    expect(JSON.stringify(draftOf(id))).not.toMatch(/"(expr|steps|raw_steps)"|"level":"(free|raw)/);
  });

  // `npm run classics` plays many more games.
  test('agrees with the testbed’s figures under random play', () => {
    expect(compareWithFigures(id, 150).filter(({ errors }) => !(errors <= 4))).toEqual([]);
  });
});
