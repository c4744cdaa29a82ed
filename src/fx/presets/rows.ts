import type { FxRecipe } from '../catalog';
import { NEARNESS, ROW_PARTS, SPACE_COUNTS } from '../row-operators';
import type { Slot } from '../slots';
import { ATTRIBUTE, CARDS, COMBINE, OF_CARD, OWNER, number } from './common';

const ROW: Slot = { type: 'zone', label: 'Row', required: true };
const PART: Slot = { type: 'choice', label: 'By', default: 'space', choices: ROW_PARTS };
const VALUE = { attribute: { name: '@{attribute}' } };
const IS_OURS = { is_player: { who: 'card_owner', among: 'team' } };
const totalInGroup = (where: unknown): unknown => ({
  total_cards: { cards: '$group', where, op: 'sum', value: VALUE },
});

export const ROW_PRESETS: FxRecipe[] = [
  {
    id: 'space_of',
    label: 'Space of a card',
    description: 'The number of the space, column or line in which a card lies; 0 outside a row.',
    example: 'The lane of this card',
    slots: { part: { ...PART, label: 'Its' }, of: OF_CARD },
    template: { space_of: { part: '@{part}', of: '@{of}' } },
  },
  {
    id: 'count_spaces',
    label: 'Spaces of a row',
    description: 'How many spaces a row has, how many hold cards, or which is the first empty one.',
    example: 'The number of piles that you have made',
    slots: {
      row: ROW,
      owner: OWNER,
      which: { type: 'choice', label: 'Gives', default: 'used', choices: SPACE_COUNTS },
    },
    template: { spaces: { zone: '@{row}', owner: '@{owner}', which: '@{which}' } },
  },
  {
    id: 'total_over_spaces',
    label: 'Total over spaces',
    description:
      'Works out a formula for each space, column or line that has cards, and combines the answers.',
    example: 'Each column scores its cards, unless they match',
    slots: {
      cards: CARDS,
      per: PART,
      value: { ...number('For each'), hint: 'The cards there are "$group".' },
      op: COMBINE,
    },
    template: { over_groups: { '@merge': 'cards', per: '@{per}', op: '@{op}', value: '@{value}' } },
  },
  {
    id: 'spaces_won',
    label: 'Spaces won',
    description: 'In how many spaces of a row your side has a higher total than your opponents together.',
    example: 'The lanes in which you have the most power',
    slots: { row: ROW, attribute: ATTRIBUTE },
    template: {
      over_groups: {
        zones: ['@{row}'],
        owner: 'all',
        per: 'space',
        value: { if: [{ '>': [totalInGroup(IS_OURS), totalInGroup({ '!': [IS_OURS] })] }, 1, 0] },
      },
    },
    summary: 'the number of spaces of the @{row} in which you have the higher total @{attribute}',
  },
  {
    id: 'lies_near',
    label: 'Lies near another card',
    description: 'A card is beside another, or in the same space, column or line, in anybody’s row.',
    example: 'The enemy cards in the lane of this card',
    slots: {
      how: { type: 'choice', label: 'Lies', default: 'beside', choices: NEARNESS },
      cards: { type: 'cards', label: 'Cards', default: '$source' },
      of: OF_CARD,
    },
    template: { lies: { how: '@{how}', cards: '@{cards}', of: '@{of}' } },
  },
  {
    id: 'is_face_up',
    label: 'Is face up',
    description: 'A card has been turned face up where it lies.',
    example: 'With "Not": the cards that are still face down',
    slots: { of: OF_CARD },
    template: { has_tag: { tags: ['face_up'], of: '@{of}' } },
  },
];
