import type { FxRecipe } from '../catalog';
import { OF_CARD } from './common';

export const PLAY_PRESETS: FxRecipe[] = [
  {
    id: 'targets',
    label: 'Has as its target',
    description: 'A card remembers one of some cards as its target.',
    example: 'The cards that block this attacker',
    slots: { cards: { type: 'cards', label: 'Cards', default: '$source' }, of: OF_CARD },
    template: { targets: { cards: '@{cards}', of: '@{of}' } },
  },
  {
    id: 'can_pay',
    label: 'Can be paid for',
    description: 'You can pay a card’s printed price, with discounts, wild resources and cards.',
    example: 'The cards of the market that you can afford',
    slots: { discounts_only: { type: 'flag', label: 'By discounts alone' }, of: OF_CARD },
    template: { can_pay: { discounts_only: '@{discounts_only}', of: '@{of}' } },
  },
];
