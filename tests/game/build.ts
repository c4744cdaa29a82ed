import { compileGame } from '../../src/game/compile';
import { effect, fx } from '../support/authored';

/** A small game with no problems; `changes` replace whole sections. */
export const tiny = (changes = {}) => ({
  format_version: 1,
  label: 'Tiny',
  zones: { deck: {}, hand: {}, play: { in_play: true }, discard: {}, market: { scope: 'shared' } },
  trackers: { coins: {}, life: { start: 5, notes: 'Spare.' }, damage: { scope: 'card', notes: 'Spare.' } },
  cards: {
    coin: {
      zone: 'deck',
      copies: 5,
      attributes: { cost: 1 },
      abilities: [{ effects: [effect('gain', { tracker: 'coins' })] }],
    },
  },
  endings: [
    {
      id: 'rich',
      result: 'player_wins',
      when: fx('compare', { a: fx('tracker_value', { tracker: 'coins' }), op: '>=', b: 9 }),
    },
  ],
  ...changes,
});

export const problemsOf = (draft) =>
  compileGame(draft).problems.map(({ severity, path, message }) => `${severity} ${path}: ${message}`);

const SAMPLES = {
  count: 2,
  counts: [1, 2],
  condition: true,
  conditions: [true, false],
  flag: true,
  position: 'bottom',
  text: 'words',
  literal: 'red',
  word: 'attack',
  zone: 'hand',
  zones: ['hand'],
  attribute: 'cost',
  tag: 'red',
  tags: ['red'],
  design: 'coin',
  designs: ['coin'],
  option: 'level',
  phase: 'main',
  ending: 'rich',
  ability: 'scrap',
  abilities: ['scrap'],
  combinations: ['pair'],
  tracker: 'coins',
  player: 'left',
  card_filter: { tags: ['red'] },
  cards: { zones: ['play'] },
  card_name: '$source',
  event: { event: 'play' },
  name: 'picked',
  result: 'picked',
  effects: [effect('draw')],
  branches: [{ effects: [effect('draw')] }],
  steps: [{ do: 'shuffle', zone: 'deck' }],
  offer: { kind: 'none' },
};

/** Valid params for a preset: its required slots and those with a scope, or all of them. */
export function sampleParams(preset, all) {
  const slots = Object.entries(preset.slots).filter(([, slot]) => all || slot.required || slot.scope);
  return Object.fromEntries(
    slots.map(([name, slot]) => {
      if (name === 'row') return [name, 'lanes'];
      if (slot.scope === 'shared') return [name, slot.type === 'zone' ? 'market' : 'pot'];
      if (name === 'trick') return [name, 'play'];
      const onCards = slot.type === 'tracker' && (name === 'damage' || preset.id.endsWith('_counter'));
      return [
        name,
        onCards ? 'damage' : slot.choices ? Object.keys(slot.choices).at(-1) : SAMPLES[slot.type],
      ];
    }),
  );
}
