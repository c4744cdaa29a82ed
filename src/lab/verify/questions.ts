import type { Badge, Tone } from '../document/document';
import { CURVE_METRICS, type MetricId, type PatternId, type Sentence } from '../report';

interface Question {
  text: string;
  method: string;
  /** The findings that answer it. */
  topics: readonly (MetricId | PatternId | 'rung' | 'misread' | 'strong_seats' | 'still_score')[];
}

export const QUESTIONS: Question[] = [
  {
    text: 'Do better bots win?',
    method: 'Three bots of rising skill play each other. Each should beat the one below it.',
    topics: ['baseline_vs_random', 'strong_vs_baseline', 'rung', 'misread'],
  },
  {
    text: 'Are the seats even?',
    method: 'Equal bots play from both seats, to show what moving first is worth.',
    topics: ['first_player_advantage', 'seat_order_flip', 'strong_seats'],
  },
  {
    text: 'Is every verb used?',
    method: 'Every action is counted, to find rules that good play never touches.',
    topics: ['action_usage', 'dead_mechanic', 'degenerate_strong_play'],
  },
  {
    text: 'Does the score swing?',
    method: 'The bots’ position score is followed turn by turn, for swings, comebacks and lulls.',
    topics: [...CURVE_METRICS, 'low_impact_loop', 'still_score'],
  },
];

export const answers = ({ topics }: Question, { about }: Sentence): boolean =>
  topics.some((topic) => topic === about);

/** The findings in a word; nothing while none has a verdict. */
export function shortAnswer(findings: Sentence[], complete: boolean): Badge | undefined {
  const has = (wanted: Tone): boolean => findings.some(({ tone }) => tone === wanted);
  if (findings.some(({ about }) => about === 'misread'))
    return { tone: 'good', text: 'Yes, for a better bot' };
  if (has('bad')) return has('good') ? { tone: 'bad', text: 'Only in part' } : { tone: 'bad', text: 'No' };
  if (has('unclear')) return { tone: 'unclear', text: 'Unclear' };
  return has('good') ? { tone: 'good', text: complete ? 'Yes' : 'Yes, so far' } : undefined;
}
