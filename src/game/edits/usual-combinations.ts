import type { JsonObject } from '../../fx/json';
import type { Draft } from '../draft';
import { SECTIONS } from '../format/sections';
import { labelsOf } from '../labels';
import { addEntry, freeIdIn } from './entries';

const exactly = (cards: number): JsonObject => ({ min: cards, max: cards });
const sets = (label: string, ...sizes: number[]): JsonObject => ({ label, shape: 'groups', sizes });
const STRAIGHT = { shape: 'run', ...exactly(5), ace: 'either' };

/** Tables that many games share, lowest first. */
export const USUAL_COMBINATIONS: { label: string; entries: JsonObject[] }[] = [
  {
    label: 'Melding',
    entries: [
      { label: 'Set', shape: 'set' },
      { label: 'Run', shape: 'run', suits: 'same' },
    ],
  },
  {
    label: 'Climbing',
    entries: [
      { label: 'Single', shape: 'set', ...exactly(1) },
      { label: 'Pair', shape: 'set', ...exactly(2) },
      { label: 'Triple', shape: 'set', ...exactly(3) },
      { label: 'Sequence', shape: 'run', min: 5 },
      { label: 'Bomb', shape: 'set', ...exactly(4), bomb: true },
    ],
  },
  {
    label: 'Five-card hands',
    entries: [
      { label: 'High card', shape: 'any', ...exactly(5) },
      sets('One pair', 2, 1, 1, 1),
      sets('Two pairs', 2, 2, 1),
      sets('Three of a kind', 3, 1, 1),
      { label: 'Straight', ...STRAIGHT },
      { label: 'Flush', shape: 'flush', ...exactly(5) },
      sets('Full house', 3, 2),
      sets('Four of a kind', 4, 1),
      { label: 'Straight flush', ...STRAIGHT, suits: 'same' },
    ],
  },
];

/** In a game of colours and numbers, they go by those. */
export function addCombinations(draft: Draft, entries: JsonObject[]): Draft {
  const { attribute } = labelsOf(draft);
  const named = attribute.has('number') && !attribute.has('rank') ? { rank: 'number', suit: 'colour' } : {};
  const section = SECTIONS.combinations;
  return entries.reduce<Draft>(
    (result, entry) =>
      addEntry(result, section, freeIdIn(result, section, String(entry.label)), { ...entry, ...named }),
    draft,
  );
}
