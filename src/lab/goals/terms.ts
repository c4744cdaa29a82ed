import type { GoalMetric } from '../../game/records';
import { FORMATS, PLAIN_TERMS, type Unit } from '../compare/catalog';
import { count, type Format } from '../figures';
import type { Term } from '../terms';

export const GOAL_TERMS: Record<GoalMetric, Required<Term> & { unit: Unit }> = {
  ...PLAIN_TERMS,
  deck_gap: {
    label: 'Gap between the decks',
    unit: 'points',
    explanation:
      'The best deck’s win rate less the worst deck’s, when every deck takes its turn in every seat.',
  },
  deck_win_rate: {
    label: 'Each deck’s wins',
    unit: 'share',
    explanation:
      'Every deck’s win rate must lie in the range. The figure shown is that of the deck which comes nearest to missing it, or misses it most.',
  },
  flawed_cards: {
    label: 'Dead or overpowered cards',
    unit: 'number',
    explanation: 'How many cards an audit reports as dead or overpowered.',
  },
};

export const goalFormat = (metric: GoalMetric): Format =>
  metric === 'flawed_cards' ? count : FORMATS[GOAL_TERMS[metric].unit];
