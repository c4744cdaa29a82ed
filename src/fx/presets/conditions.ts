import type { FxRecipe } from '../catalog';
import { COMPARISON_ENGLISH } from '../wording/conditions';
import { ATTRIBUTE, CARDS, OF_CARD, OWNER, ZONES, number } from './common';

const SAME_COLUMN = {
  zones: '@{zones}',
  owner: '@{owner}',
  where: { '@if': 'column', then: { matches: { cards: '$outer', by: 'attribute', attribute: '@{column}' } } },
};

const fact = (name: string): object => ({ player_fact: { fact: name, of: '@{who}', as: '@{against}' } });
const when = (state: string, then: object, otherwise: object): object => ({
  '@if': 'state',
  is: state,
  then,
  else: otherwise,
});

export const CONDITION_PRESETS: FxRecipe[] = [
  {
    id: 'compare',
    label: 'Compare',
    description: 'Compares two numbers.',
    example: 'Its price is at most 4',
    slots: {
      a: number('First number'),
      op: {
        type: 'choice',
        label: 'Comparison',
        required: true,
        choices: COMPARISON_ENGLISH,
      },
      b: number('Second number'),
    },
    template: { '@{op}': ['@{a}', '@{b}'] },
  },
  {
    id: 'has_cards',
    label: 'Has cards',
    description: 'There are at least so many of some cards.',
    example: 'You hold two or more red cards',
    slots: { cards: CARDS, at_least: { type: 'count', label: 'At least', default: 1 } },
    template: { '>=': [{ count_cards: { '@merge': 'cards' } }, '@{at_least}'] },
  },
  {
    id: 'zone_empty',
    label: 'Zone is empty',
    description: 'Some zones hold no cards, or none of a kind.',
    example: 'There is nothing left to draw',
    slots: {
      zones: ZONES,
      owner: { type: 'player', label: 'Whose', hint: 'Yours, if left empty.' },
      filter: { type: 'card_filter', label: 'Of' },
    },
    template: { '==': [{ count_cards: { zones: '@{zones}', owner: '@{owner}', where: '@{filter}' } }, 0] },
  },
  {
    id: 'piles_empty',
    label: 'Piles are empty',
    description: 'At least so many piles of a zone have run out.',
    example: 'Any three piles are empty',
    slots: {
      zone: { type: 'zone', label: 'Zone', required: true },
      at_least: { type: 'count', label: 'At least', default: 1 },
    },
    template: { '>=': [{ empty_piles: { zone: '@{zone}' } }, '@{at_least}'] },
  },
  {
    id: 'has_tag',
    label: 'Has a tag',
    description: 'A card has any of these tags, types or keywords.',
    example: 'The top card is red',
    slots: { tags: { type: 'tags', label: 'Tags', required: true }, of: OF_CARD },
    template: { has_tag: { tags: '@{tags}', of: '@{of}' } },
  },
  {
    id: 'is_card',
    label: 'Is a given card',
    description: 'A card is a copy of one of these designs.',
    example: 'The chosen card is the joker',
    slots: { designs: { type: 'designs', label: 'Cards', required: true }, of: OF_CARD },
    template: { is_design: { designs: '@{designs}', of: '@{of}' } },
  },
  {
    id: 'in_zone',
    label: 'Is in a zone',
    description: 'A card is in one of these zones.',
    example: 'This card is still on the table',
    slots: { zones: ZONES, of: OF_CARD },
    template: { in_zone: { zones: '@{zones}', of: '@{of}' } },
  },
  {
    id: 'attribute_is',
    label: 'Attribute is',
    description: "A card's attribute is exactly this text or number.",
    example: 'Its colour is blue',
    slots: { attribute: ATTRIBUTE, value: { type: 'literal', label: 'Is', required: true }, of: OF_CARD },
    template: { '===': [{ attribute: { name: '@{attribute}', of: '@{of}' } }, '@{value}'] },
  },
  {
    id: 'matches_card',
    label: 'Matches another card',
    description: 'A card has the same attribute, or the same name, as one of some other cards.',
    example: 'It has the colour of the card that was led',
    slots: {
      cards: CARDS,
      attribute: { type: 'attribute', label: 'By', hint: 'By card name, if left empty.' },
      of: OF_CARD,
    },
    template: {
      matches: {
        cards: '@{cards}',
        by: { '@if': 'attribute', then: 'attribute', else: 'design' },
        attribute: '@{attribute}',
        of: '@{of}',
      },
    },
  },
  {
    id: 'is_among',
    label: 'Is one of some cards',
    description: 'A card is itself one of some cards, not merely a copy of one.',
    example: 'With "Not": any card but this one',
    slots: { cards: CARDS, of: OF_CARD },
    template: { matches: { cards: '@{cards}', by: 'card', of: '@{of}' } },
  },
  {
    id: 'shares_tag',
    label: 'Shares a tag with another card',
    description: 'A card has one of these tags, and so does another of some cards.',
    example: 'Another of your cards on the table is of its faction',
    slots: {
      cards: CARDS,
      tags: { type: 'tags', label: 'Tags that count', required: true },
      wildcard: { type: 'tag', label: 'Tag that matches any' },
      of: OF_CARD,
    },
    template: { shares_tag: { cards: '@{cards}', tags: '@{tags}', wildcard: '@{wildcard}', of: '@{of}' } },
  },
  {
    id: 'exceeds_column',
    label: 'Exceeds its column',
    description: "A card's number is above every one already in its column. An empty column takes anything.",
    example: 'Each colour must be laid in rising order',
    slots: {
      attribute: ATTRIBUTE,
      zones: ZONES,
      owner: OWNER,
      column: {
        type: 'attribute',
        label: 'A column for each',
        hint: 'The zones are one column, if left empty.',
      },
      or_equal: { type: 'flag', label: 'An equal number will do', default: false },
    },
    template: {
      '==': [
        {
          count_cards: {
            ...SAME_COLUMN,
            where: {
              '@all': [
                SAME_COLUMN.where,
                {
                  '@if': 'or_equal',
                  then: {
                    '>': [
                      { attribute: { name: '@{attribute}' } },
                      { attribute: { name: '@{attribute}', of: '$outer' } },
                    ],
                  },
                  else: {
                    '>=': [
                      { attribute: { name: '@{attribute}' } },
                      { attribute: { name: '@{attribute}', of: '$outer' } },
                    ],
                  },
                },
              ],
            },
          },
        },
        0,
      ],
    },
    summary:
      'its @{attribute} is [or_equal|at least|above] that of every card[column| of its @{column}] in @{owner.whose} @{zones}',
  },
  {
    id: 'happened_this_turn',
    label: 'Happened this turn',
    description: 'Something has happened at least so many times this turn.',
    example: 'You have already made a purchase',
    slots: {
      on: { type: 'event', label: 'Event', required: true },
      at_least: { type: 'count', label: 'At least', default: 1 },
    },
    template: { '>=': [{ count_events: '@{on}' }, '@{at_least}'] },
  },
  {
    id: 'is_player',
    label: 'Is a given player',
    description: 'One player is among some others.',
    example: 'It is your own turn',
    slots: {
      who: { type: 'player', label: 'Player', default: 'player' },
      among: { type: 'player', label: 'Is', required: true },
    },
    template: { is_player: { who: '@{who}', among: '@{among}' } },
  },
  {
    id: 'player_is',
    label: 'Player is in, out or protected',
    description: 'Whether a player has been eliminated, or can be aimed at.',
    example: 'The chosen player is still in',
    slots: {
      state: {
        type: 'choice',
        label: 'Is',
        required: true,
        choices: {
          eliminated: 'eliminated',
          protected: 'protected',
          in: 'still in',
          unprotected: 'unprotected',
        },
      },
      who: { type: 'player', label: 'Player', default: 'player' },
      against: { type: 'word', label: 'Protected against' },
    },
    template: when(
      'in',
      { '==': [fact('eliminated'), 0] },
      when('unprotected', { '==': [fact('protected'), 0] }, { '>': [fact('@{state}'), 0] }),
    ),
  },
  {
    id: 'all',
    label: 'All of',
    description: 'Every one of several conditions holds.',
    example: 'It is red and its price is at most 4',
    slots: { conditions: { type: 'conditions', label: 'Conditions', required: true } },
    template: { and: '@{conditions}' },
  },
  {
    id: 'any',
    label: 'Any of',
    description: 'At least one of several conditions holds.',
    example: 'It matches by colour or by number',
    slots: { conditions: { type: 'conditions', label: 'Conditions', required: true, joined: 'or' } },
    template: { or: '@{conditions}' },
  },
  {
    id: 'not',
    label: 'Not',
    description: 'A condition does not hold.',
    example: 'You have not yet made a purchase',
    slots: { condition: { type: 'condition', label: 'Condition', required: true } },
    template: { '!': ['@{condition}'] },
  },
];
