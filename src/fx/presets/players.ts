import type { FxRecipe } from '../catalog';
import { FACT_ENGLISH, TIES_ENGLISH } from '../wording/numbers';
import { COMBINE, OF_CARD, number } from './common';

export const PLAYER_PRESETS: FxRecipe[] = [
  {
    id: 'tracker_value',
    label: 'Tracker value',
    description: "A player's tracker, a shared one, or one on a card. Several players' are added up.",
    example: 'What you have left to spend',
    slots: {
      tracker: { type: 'tracker', label: 'Tracker', required: true },
      owner: { type: 'player', label: 'Whose', hint: 'Yours, if left empty.' },
      of: { ...OF_CARD, label: 'On the card' },
    },
    template: { tracker: { id: '@{tracker}', owner: '@{owner}', of: '@{of}' } },
  },
  {
    id: 'player_fact',
    label: 'A fact about a player',
    description: "A player's seat (from 0), turns taken or score.",
    example: 'The turns that you have taken',
    slots: {
      fact: {
        type: 'choice',
        label: 'Fact',
        required: true,
        choices: FACT_ENGLISH,
      },
      of: { type: 'player', label: 'Of', default: 'player' },
    },
    template: { player_fact: { fact: '@{fact}', of: '@{of}' } },
  },
  {
    id: 'total_over_players',
    label: 'Total over players',
    description: 'Works out a formula as each player sees it, and combines the answers.',
    example: 'The most cards that any opponent holds',
    slots: {
      players: { type: 'player', label: 'Players', default: 'all' },
      value: number('For each player'),
      op: COMBINE,
    },
    template: { over_players: { players: '@{players}', op: '@{op}', value: '@{value}' } },
  },
  {
    id: 'count_players',
    label: 'Count of players',
    description: 'How many players meet a condition.',
    example: 'The opponents who hold no cards',
    slots: {
      players: { type: 'player', label: 'Players', default: 'all' },
      condition: { type: 'condition', label: 'For whom', required: true },
    },
    template: { over_players: { players: '@{players}', op: 'sum', value: { if: ['@{condition}', 1, 0] } } },
    summary: '1 for @{players}[condition=true|| for whom @{condition.they}]',
  },
  {
    id: 'rank_among_players',
    label: 'Rank among players',
    description: 'Your place by a number: 1 for the highest, and tied players share a place.',
    example: '1 if nobody has more points',
    slots: { value: number('Ranked by') },
    template: { rank: { value: '@{value}' } },
  },
  {
    id: 'majority_award',
    label: 'Majority award',
    description: 'Prizes for having the most of something, the second most, and so on.',
    example: '6 for the most stars and 3 for the second most, split on a tie',
    slots: {
      value: number('Ranked by'),
      prizes: { type: 'counts', label: 'Prizes, from first place', required: true },
      ties: {
        type: 'choice',
        label: 'On a tie',
        default: 'split',
        choices: TIES_ENGLISH,
      },
      minimum: { type: 'count', label: 'Least that can win', hint: '1, if left empty.' },
    },
    template: { award: { value: '@{value}', prizes: '@{prizes}', ties: '@{ties}', minimum: '@{minimum}' } },
  },
];
