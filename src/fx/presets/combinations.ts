import type { FxRecipe } from '../catalog';
import { MEASURE_ENGLISH } from '../combination-operators';
import type { Slot } from '../slots';
import { ATTRIBUTE, CARDS, OF_CARD, number } from './common';

const COMBINATIONS: Slot = { type: 'combinations', label: 'Combinations', hint: 'Any, if left empty.' };
const VALUE: Slot = { type: 'attribute', label: 'A card counts its', hint: '1, if left empty.' };
const MELDS: Slot = { type: 'zones', label: 'Melds in' };

const MELDS_TEMPLATE = { '@if': 'melds', then: { zones: '@{melds}', owner: 'all' } };
const ON_CARDS = { cards: '@{cards}', combinations: '@{combinations}' };
const TOTAL = {
  total_cards: { '@merge': 'cards', op: 'sum', value: { attribute: { name: '@{attribute}' } } },
};
const SOFT_CARDS = {
  total_cards: {
    '@merge': 'cards',
    op: 'sum',
    value: { '@if': 'soft', then: { if: ['@{soft}', 1, 0] }, else: 1 },
  },
};

export const COMBINATION_PRESETS: FxRecipe[] = [
  {
    id: 'is_combination',
    label: 'Is a combination',
    description: 'All of some cards together make a combination, and perhaps one that beats other cards.',
    example: 'The chosen cards are a set or a run',
    slots: {
      cards: CARDS,
      combinations: COMBINATIONS,
      beating: { type: 'cards', label: 'That beats' },
      across: { type: 'flag', label: 'A higher combination of as many cards beats them too' },
    },
    template: { is_combination: { ...ON_CARDS, beating: '@{beating}', across: '@{across}' } },
  },
  {
    id: 'has_combination',
    label: 'Holds a combination',
    description: 'Some of the cards make a combination.',
    example: 'You hold four of a kind',
    slots: { cards: CARDS, combinations: COMBINATIONS },
    template: { '>': [{ best_combination: { ...ON_CARDS, measure: 'place' } }, 0] },
    summary: 'there is [combinations|@{combinations.a}|a combination] among @{cards}',
  },
  {
    id: 'adds_up',
    label: 'Adds up to',
    description: 'An attribute of some cards adds up to exactly a number.',
    example: 'The chosen cards make fifteen',
    slots: { cards: CARDS, attribute: ATTRIBUTE, total: number('Total') },
    template: { adds_up: { cards: '@{cards}', attribute: '@{attribute}', total: '@{total}' } },
  },
  {
    id: 'extends_meld',
    label: 'Can be laid off',
    description: 'A card can be added to a meld on the table.',
    example: 'It is the fourth card of a set',
    slots: { melds: { ...MELDS, required: true }, combinations: COMBINATIONS, of: OF_CARD },
    template: { extends_meld: { melds: MELDS_TEMPLATE, combinations: '@{combinations}', of: '@{of}' } },
  },
  {
    id: 'best_combination',
    label: 'Best combination',
    description: 'The best combination among some cards. Of two strengths, the higher is the better hand.',
    example: 'Your best five cards out of seven',
    slots: {
      cards: CARDS,
      combinations: COMBINATIONS,
      measure: {
        type: 'choice',
        label: 'Take its',
        default: 'strength',
        choices: MEASURE_ENGLISH,
      },
    },
    template: { best_combination: { ...ON_CARDS, measure: '@{measure}' } },
  },
  {
    id: 'combination_points',
    label: 'Points for combinations',
    description:
      'Scores every way to make each combination. One that lies within a longer one does not count.',
    example: 'Each fifteen, pair and run in your hand',
    slots: {
      cards: CARDS,
      combinations: COMBINATIONS,
      from_top: {
        type: 'flag',
        label: 'Only what the top cards make',
        hint: 'As when a card has just been played.',
      },
    },
    template: { combination_points: { ...ON_CARDS, from_top: '@{from_top}' } },
  },
  {
    id: 'deadwood',
    label: 'Deadwood',
    description: 'What is left over when some cards are split into melds in the best way.',
    example: 'The points of your cards that are in no set or run',
    slots: {
      cards: CARDS,
      combinations: COMBINATIONS,
      attribute: VALUE,
      without: { type: 'card_name', label: 'Leaving out', hint: 'Such as the card to be discarded.' },
      melds: { ...MELDS, label: 'Laying off on melds in' },
    },
    template: {
      deadwood: { ...ON_CARDS, attribute: '@{attribute}', without: '@{without}', melds: MELDS_TEMPLATE },
    },
  },
  {
    id: 'soft_total',
    label: 'Best total up to a limit',
    description:
      'Adds up an attribute. Some cards may count more, and do while the total stays within a limit.',
    example: 'Aces count 1 or 11, up to 21',
    slots: {
      cards: CARDS,
      attribute: ATTRIBUTE,
      soft: { type: 'card_filter', label: 'Cards that may count more' },
      bonus: { ...number('More by'), min: 1 },
      limit: number('Limit'),
    },
    template: {
      '+': [
        TOTAL,
        {
          '*': [
            '@{bonus}',
            { max: [0, { min: [SOFT_CARDS, { floor_div: [{ '-': ['@{limit}', TOTAL] }, '@{bonus}'] }] }] },
          ],
        },
      ],
    },
    summary:
      'the total @{attribute} of @{cards}, each @{soft} counting @{bonus} more while that stays within @{limit}',
  },
];
