import type { FxRecipe } from '../catalog';
import { OF_CARD } from './common';

const SUIT = { type: 'attribute', label: 'Suit', default: 'suit' } as const;

export const TRICK_PRESETS: FxRecipe[] = [
  {
    id: 'has_named_suit',
    label: 'Is of the named suit',
    description: "A card's word for an attribute is the one that a tracker stands for.",
    example: 'The card is a trump',
    slots: {
      tracker: { type: 'tracker', label: 'Named in', default: 'trumps' },
      attribute: SUIT,
      of: OF_CARD,
    },
    template: {
      '===': [
        { attribute: { name: '@{attribute}', of: '@{of}' } },
        {
          lookup: [
            { tracker: { id: '@{tracker}' } },
            [false, { '@words': 'attribute', each: '@{word}' }, false],
          ],
        },
      ],
    },
    summary: '[of|the @{attribute} of @{of}|its @{attribute}] is @{tracker}',
  },
  {
    id: 'winning_trick',
    label: 'Is winning the trick',
    description:
      'Your card is the best of the trick so far. Fill in the slots as in the verb “Play to a trick”.',
    example: 'For bots, which then like to be ahead',
    slots: {
      trick: { type: 'zone', label: 'Played to', default: 'trick', scope: 'player' },
      suit: SUIT,
      rank: { type: 'attribute', label: 'Rank', default: 'rank' },
      trumps: { type: 'tracker', label: 'Trump suit' },
      trump_cards: { type: 'card_filter', label: 'Always trumps' },
      trump_rank: { type: 'attribute', label: 'Rank among trumps' },
      bowers: { type: 'attribute', label: 'Bowers' },
      excuses: { type: 'card_filter', label: 'Excuses' },
    },
    template: {
      wins_trick: {
        trick: '@{trick}',
        suit: '@{suit}',
        rank: '@{rank}',
        trumps: { '@if': 'trumps', then: { tracker: { id: '@{trumps}' } } },
        suits: { '@if': 'trumps', then: { '@words': 'suit', each: '@{word}' } },
        trump_cards: '@{trump_cards}',
        trump_rank: '@{trump_rank}',
        bowers: '@{bowers}',
        excuses: '@{excuses}',
      },
    },
  },
];
