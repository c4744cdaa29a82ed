import { expect, it } from 'vitest';
import { FX_PRESETS } from '../../src/fx/catalog';
import { previewValue } from '../../src/fx/preview';
import { describeValue } from '../../src/fx/value';
import { sampleParams } from '../game/build';
import { fx } from '../support/authored';

const piles = fx('by_player_count', { 2: 8, 3: 12, default: 12 });
const compiled = { by_player_count: { map: { 2: 8, 3: 12 }, default: 12 } };
const players = fx('game_number', { fact: 'players' });

it.each([piles, { ...piles, expr: compiled }, { ...piles, expr: 0 }, { expr: compiled }])(
  'reads spelling %#',
  (value) => {
    expect(previewValue(value)).toMatchObject({ success: true, preview: { 2: 8, 3: 12, 4: 12 }, compiled });
  },
);

it('takes zones as one text with commas', () => {
  expect(previewValue(fx('count_per_n', { zones: 'deck, discard', n: 10 })).compiled).toEqual({
    floor_div: [{ count_cards: { zones: ['deck', 'discard'], owner: 'player' } }, 10],
  });
});

it.each([
  [5, [5, 5, 5]],
  [fx('per_player', { base: 60, each: -7 }), [46, 39, 32]],
  [fx('lookup_table', { value: players, table: [1, 3, 6] }), [3, 6, 6]],
  [fx('clamp', { value: fx('arithmetic', { a: piles, op: 'floor_div', b: players }), min: 4 }), [4, 4, 4]],
  [fx('if_then_else', { condition: fx('compare', { a: players, op: '>', b: 2 }), then: 7 }), [0, 7, 7]],
  [fx('majority_award', { value: 1, prizes: [6, 3] }), [4, 3, 2]],
  [fx('not', { condition: fx('zone_empty', { zones: 'deck' }) }), [false, false, false]],
])('works out %#', (value, expected) => {
  expect(Object.values(previewValue(value).preview)).toEqual(expected);
});

it.each([
  [fx('by_players'), 'Unknown ƒx preset'],
  [fx('count_per_n', { zones: 'deck', n: 0 }), 'at least 1'],
  [fx('clamp', { value: fx('zone_empty', { zones: 'deck' }) }), 'gives a condition'],
  [{ expr: { plus: [1, 2] } }, 'Unknown operator'],
  [{ expr: { var: 'constructor' } }, 'Unknown variable'],
  [{ expr: { '/': [1, { '-': [{ var: 'players' }, 2] }] } }, 'divides by zero'],
  [{ expr: { '+': Array(6000).fill(1) } }, 'too large'],
  [
    {
      expr: Array(70)
        .fill(0)
        .reduce((inner) => ({ '-': inner }), 1),
    },
    'nested too deeply',
  ],
  ['8', 'Expected a number'],
])('refuses %#', (value, error) => {
  expect(previewValue(value)).toEqual({ success: false, error: expect.stringContaining(error) });
});

it.each([...FX_PRESETS.values()].filter(({ id }) => id !== 'keyword_parameter'))(
  'previews and describes $id',
  (preset) => {
    for (const all of preset.needsAnySlot ? [true] : [false, true]) {
      const value = fx(preset.id, sampleParams(preset, all));
      const answer = previewValue(value);
      expect(answer.error).toBeUndefined();
      expect(typeof answer.preview[3]).toBe(preset.gives === 'number' ? 'number' : 'boolean');
      expect(describeValue(value)).toMatch(/^[^@[\]|?]+$/);
    }
  },
);
