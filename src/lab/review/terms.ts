import { decimals, roundedPercent, type Format } from '../figures';
import type { Term } from '../terms';
import type { FigureId, Question } from './report';

export const QUESTIONS: Record<Question, string> = {
  endings: 'Do games end well?',
  difficulty: 'How hard is it?',
  skill: 'Does skill win?',
  fairness: 'Is it fair?',
  tension: 'Is it tense?',
  choices: 'Do the choices matter?',
  goals: 'Does it meet your goals?',
};

/** How the questions that most games face are answered. */
export const METHODS: Partial<Record<Question, string>> = {
  skill: 'Bots of rising skill play each other, to count the steps between a novice and an expert.',
  fairness: 'Equal bots play from every seat, and with every deck.',
  tension: 'Each side’s chance is followed through the game, for early leads, comebacks and lulls.',
  choices:
    'Other moves are tried in the bot’s place, to find decisions that matter and verbs that never pay.',
};

interface FigureTerm extends Term {
  format: Format;
  /** For a higher and a lower figure. */
  words: [string, string];
}

const term = (
  label: string,
  explanation: string,
  format = roundedPercent,
  words: [string, string] = ['more', 'less'],
): FigureTerm => ({ label, explanation, format, words });
const EDGE = 'At 0 there is none; between two sides, 0.2 is 60% of the wins and 1 is all of them.';

export const FIGURE_TERMS: Record<FigureId, FigureTerm> = {
  win_rate: term('Games won', 'By the trained bot, in every seat.'),
  random_win_rate: term('Games won at random', 'By a bot that picks any legal move.'),
  skill: term('Skill', `The trained bot’s edge over one that plays at random. ${EDGE}`, decimals(2)),
  skill_steps: term(
    'Steps of skill',
    'How many bots of the ladder clearly beat the last one that did, from Random up to Expert.',
    decimals(0),
  ),
  wins_against_random: term('Wins against Random', 'The trained bot’s, with Random in every other seat.'),
  luck: term('Luck', 'The share of games that go as if by lot, even between the trained bot and Random.'),
  seat_edge: term(
    'Seat advantage',
    `The edge of the seat that is furthest from an even share. ${EDGE}`,
    decimals(2),
  ),
  deck_edge: term(
    'Deck advantage',
    `The edge of the deck that is furthest from an even share. ${EDGE}`,
    decimals(2),
  ),
  ties: term('Ties', 'Games in which no side does better than another.'),
  unfinished: term('Unfinished games', 'Games that a limit stopped before any ending.'),
  decided_at: term(
    'Result clear at',
    'The share of the game’s moves after which the result stays clear: an 80% chance, between two sides.',
    roundedPercent,
    ['later', 'earlier'],
  ),
  early_call: term(
    'Settled a third of the way in',
    'How well the result can be told by then, from 0% for a blind guess to 100% for certainty.',
  ),
  comebacks: term('Comebacks', 'Games won from half an even chance, or less.'),
  runaways: term(
    'Runaway leaders',
    'Games whose winner is the favourite at every point after the first third.',
  ),
  lulls: term(
    'Lulls',
    'The share of a game that passes with the result open and the chances standing still.',
  ),
  clear_choices: term(
    'Choices with a clearly better move',
    'Decisions at which the bot’s favourite clearly beats another move, picked at random.',
  ),
  forced_moves: term('Moves with no choice', 'Only one move is legal, or a free gain is there to be taken.'),
  decisions: term(
    'Decisions for each player',
    'In one game, not counting moves with no choice.',
    decimals(1),
  ),
};
