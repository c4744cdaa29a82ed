/* The parts of the file that a game has one of: its players, scoring, limits and bots. */
import { oneOf, type Fields } from '../../fx/fields';
import { LIMITS } from '../limits';
import { checkbox, choice } from './entries';

const seats = (label: string, empty: string) =>
  ({ type: 'whole', label, empty, shown: true, min: 1, max: LIMITS.players }) as const;

export const PLAYER_FIELDS = {
  min: seats('Fewest players', '2'),
  max: seats('Most players', 'The fewest'),
  default: seats('Usual number', 'The fewest'),
  sides: choice('They play', { rivals: 'against each other', teams: 'in teams', cooperative: 'together' }),
  /** Seat n is on team n modulo this. */
  teams: {
    type: 'whole',
    label: 'Teams',
    default: 2,
    min: 2,
    max: LIMITS.players,
    when: oneOf('sides', 'teams'),
  },
  decks: {
    type: 'decks',
    label: 'Deck of each seat',
    empty: 'Every deck in turn',
    hint: 'In seat order; a short list repeats.',
  },
} as const satisfies Fields;

/** Each is summed over a team. */
export const SCORING_FIELDS = {
  score: { type: 'count', label: 'Score', default: 0, hint: 'Each player works it out.' },
  /** Compiled, `score` is then its negative, so that higher is better everywhere after that. */
  lowest_wins: {
    ...checkbox('The lowest score wins', 'Tie-breaks still go to the highest.'),
    optional: true,
  },
  tie_breaks: { type: 'counts', label: 'Tie-breaks', noun: 'tie-break', shown: true },
} as const satisfies Fields;

export const LIMIT_FIELDS = {
  turns: { type: 'whole', label: 'Turns in a game', default: 300, min: 1, max: 10_000 },
  actions_per_turn: { type: 'whole', label: 'Actions in a turn', default: 300, min: 1, max: 10_000 },
  steps_per_action: {
    type: 'whole',
    label: 'Steps in an action',
    default: 10_000,
    min: 1,
    max: 1_000_000,
  },
  created_cards: {
    type: 'whole',
    label: 'Cards that effects create',
    default: 200,
    min: 0,
    max: LIMITS.physicalCards,
  },
} as const satisfies Fields;

const fact = (label: string, hint: string) => ({ type: 'flag', label, hint, optional: true }) as const;

/** The designer's own answers, where `analyse` gets a verb or a zone wrong. */
export const FACT_FIELDS = {
  verbs: {
    type: 'map',
    label: 'Verbs',
    keyKind: 'verb',
    fields: {
      acquires: fact('Acquires', 'It gets the player something, usually at a price.'),
      prepares: fact('Prepares', 'It is used before the player acquires anything in the same turn.'),
      routine: fact('Routine', 'It is used on every card that it can be, so only the order is in question.'),
      commutes: fact(
        'Any order',
        'It is free and its order does not matter, so bots use it without thinking.',
      ),
      ends_turn: fact('Ends the turn', 'All that it does is end the phase or the turn.'),
    },
  },
  zones: {
    type: 'map',
    label: 'Zones',
    keyKind: 'zone',
    fields: {
      holding: fact('Holding', 'Its cards count as the player’s own. A shared zone is never one.'),
      hand: fact('Hand', 'It is a holding from which the player plays cards that others cannot see.'),
    },
  },
} as const satisfies Fields;

const derived = (label: string, range = '') =>
  ({
    type: 'count',
    label,
    shown: true,
    empty: 'Derived',
    hint: `${range}Derived from the rules, if left empty.`,
  }) as const;

export const BOT_FIELDS = {
  score_state: derived('Worth of a position'),
  progress: derived('Progress towards the end', 'From 0 to 1. '),
  gain_first: { type: 'flag', label: 'Baseline takes free gains before other moves', default: true },
  object: {
    type: 'choice',
    label: 'The trained bot plays',
    choices: { win: 'to win', points: 'for points' },
    optional: true,
    empty: 'to win',
    hint: 'A game played for stakes, or over many deals, is played for points: the margin is what counts.',
  },
  facts: { type: 'group', label: 'What bots assume', optional: true, noForm: true, fields: FACT_FIELDS },
} as const satisfies Fields;
