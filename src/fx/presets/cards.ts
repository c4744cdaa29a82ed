import type { FxRecipe } from '../catalog';
import { ATTRIBUTE, CARDS, COMBINE, OF_CARD, OWNER, ZONES, number } from './common';

function attributePreset(id: string, op: string, label: string, phrase: string, example: string): FxRecipe {
  return {
    id,
    label,
    description: `Gives ${phrase} an attribute among some cards, or 0 with no cards.`,
    example,
    slots: { attribute: ATTRIBUTE, cards: CARDS },
    template: { total_cards: { '@merge': 'cards', op, value: { attribute: { name: '@{attribute}' } } } },
  };
}

export const CARD_PRESETS: FxRecipe[] = [
  {
    id: 'count_cards',
    label: 'Count of cards',
    description: 'How many cards there are in some zones, or among named cards.',
    example: 'The number of red cards that you hold',
    slots: { cards: CARDS },
    template: { count_cards: { '@merge': 'cards' } },
  },
  {
    id: 'count_per_n',
    label: 'One per so many cards',
    description: 'Counts cards and divides, rounding down.',
    example: '1 for every 10 cards that you own',
    slots: {
      zones: { ...ZONES, joined: 'and' },
      n: { ...number('For every'), min: 1 },
      owner: OWNER,
      filter: { type: 'card_filter', label: 'Only' },
    },
    template: {
      floor_div: [{ count_cards: { zones: '@{zones}', owner: '@{owner}', where: '@{filter}' } }, '@{n}'],
    },
    summary: '1 for every [n=1|@{filter}|@{n} @{filter.many}] in @{owner.whose} @{zones}',
  },
  {
    id: 'card_attribute',
    label: 'Card attribute',
    description: 'A number printed on one card; 0 if it has none.',
    example: 'The price of the card just chosen',
    slots: { attribute: ATTRIBUTE, of: OF_CARD },
    template: { attribute: { name: '@{attribute}', of: '@{of}' } },
  },
  attributePreset(
    'sum_attribute',
    'sum',
    'Sum of an attribute',
    'the total of',
    'The points on all your cards',
  ),
  attributePreset(
    'highest_attribute',
    'max',
    'Highest of an attribute',
    'the highest value of',
    'Your highest rank',
  ),
  attributePreset(
    'lowest_attribute',
    'min',
    'Lowest of an attribute',
    'the lowest value of',
    'The lowest price on offer',
  ),
  attributePreset(
    'distinct_attribute',
    'distinct',
    'Different values of an attribute',
    'the number of values of',
    'How many colours you have',
  ),
  {
    id: 'total_over_cards',
    label: 'Total over cards',
    description: 'Works out a formula for each card, and combines the answers.',
    example: 'Each card scores its rank times its counters',
    slots: { cards: CARDS, value: number('For each card'), op: COMBINE },
    template: { total_cards: { '@merge': 'cards', op: '@{op}', value: '@{value}' } },
  },
  {
    id: 'total_over_groups',
    label: 'Total over groups',
    description: 'Sorts cards into groups, works out a formula for each group, and combines the answers.',
    example: 'Each colour scores its ranks times its multipliers',
    slots: {
      cards: CARDS,
      attribute: { type: 'attribute', label: 'Grouped by', hint: 'By card name, if left empty.' },
      value: { ...number('For each group'), hint: 'The cards of the group are "$group".' },
      op: COMBINE,
    },
    template: {
      over_groups: { '@merge': 'cards', attribute: '@{attribute}', op: '@{op}', value: '@{value}' },
    },
  },
  {
    id: 'empty_piles',
    label: 'Empty piles',
    description: 'How many piles of a zone have run out.',
    example: 'One card for each empty pile',
    slots: { zone: { type: 'zone', label: 'Zone', required: true } },
    template: { empty_piles: { zone: '@{zone}' } },
  },
  {
    id: 'events_this_turn',
    label: 'Events this turn',
    description: 'How often something has happened so far this turn.',
    example: 'The green cards that you have played this turn',
    slots: { on: { type: 'event', label: 'Event', required: true } },
    template: { count_events: '@{on}' },
  },
];
