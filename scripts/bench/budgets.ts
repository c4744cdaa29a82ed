// The long runs that a designer waits for, and how long each may take on two workers.
import { draftOf } from '../../tests/support/games';
import { SPOILED_STARFORGE_COSTS } from '../audit/flaws';

export interface Budget {
  /** A shipped game's id, or else a name for `draft`. */
  game: string;
  draft?: () => unknown;
  /** In millions of ceiling games. */
  aim: number;
  rounds: number;
}

export const DECK_BUILDER_VERIFY = 2.5;
/** How far Balance may move each cost. */
export const COST_REACH = 5;

const shipped = (games: string[], aim: number, rounds = 1): Budget[] =>
  games.map((game) => ({ game, aim, rounds }));

/** A game's own file has no trained bot. */
const untrained = (games: string[], aim: number): Budget[] =>
  games.map((game) => ({ game: `${game}-untrained`, draft: () => draftOf(game), aim, rounds: 1 }));

function spoiledStarforge(): unknown {
  const draft = draftOf('starforge');
  for (const [card, cost] of Object.entries(SPOILED_STARFORGE_COSTS))
    draft.cards[card].attributes.cost = cost;
  return { ...draft, goals: [{ metric: 'flawed_cards', max: 0 }] };
}

export type RunKind = 'verify' | 'train' | 'review' | 'balance';

export const BUDGETS: Record<RunKind, { title: string; budgets: Budget[] }> = {
  verify: {
    title: 'A default Verify',
    budgets: [
      ...shipped(['starforge', 'star-realms', 'dominion'], DECK_BUILDER_VERIFY, 5),
      ...shipped(['jaipur', 'cribbage', 'goofspiel', 'rummy', 'scopa'], 8),
    ],
  },
  train: {
    title: 'A default training from nothing',
    budgets: shipped(['starforge', 'star-realms', 'dominion', 'jaipur', 'love-letter'], 15),
  },
  review: {
    title: 'A default review',
    budgets: [...shipped(['starforge', 'dominion'], 6), ...untrained(['starforge', 'dominion'], 20)],
  },
  balance: {
    title: `Balance, with every cost free to change by ${COST_REACH}`,
    budgets: [{ game: 'starforge-spoiled', draft: spoiledStarforge, aim: 120, rounds: 1 }],
  },
};
