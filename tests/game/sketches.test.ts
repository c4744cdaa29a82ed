import { expect, it } from 'vitest';
import { problemsOf } from './build';
import { SKETCHES } from './sketches';

it.each(Object.keys(SKETCHES))('the presets can express %s', (id) => {
  expect(problemsOf(SKETCHES[id])).toEqual([]);
});
