import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FX_PRESETS } from '../../src/fx/catalog';
import { EFFECT_PRESETS, VERB_PRESETS } from '../../src/game/catalog';
import { problemsOf } from './build';

const page = (name) => readFileSync(`docs/${name}.md`, 'utf8');

it.each([
  ['fx', FX_PRESETS],
  ['file-format', EFFECT_PRESETS],
  ['file-format', VERB_PRESETS],
])('%s.md has a row for each preset (%#)', (name, presets) => {
  const text = page(name).replace(/ +/g, ' ');
  const missing = [...presets.values()].filter(
    ({ id, description }) => !text.includes(`\`${id}\` | ${description}`),
  );
  expect(missing.map(({ id }) => id)).toEqual([]);
});

it('opens file-format.md with a game that has no problems', () => {
  expect(problemsOf(JSON.parse(/```json(.*?)```/s.exec(page('file-format'))[1]))).toEqual([]);
});
