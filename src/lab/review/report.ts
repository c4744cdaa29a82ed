import type { Trained } from '../../game/definition';
import type { Capped, Estimate, RunFacts, Sentence } from '../report';
import type { Edge } from '../trust/edge';
import type { FitBot } from '../trust/fit-bot';
import type { Doubt, TrustLevel } from '../trust/trust';

/** Gravest first, each with the question that it answers. */
export const FAULT_KINDS = {
  stalls: 'endings',
  always_tied: 'endings',
  too_easy: 'difficulty',
  too_hard: 'difficulty',
  seat_advantage: 'fairness',
  deck_advantage: 'fairness',
  decided_early: 'tension',
  no_skill: 'skill',
  dead_verb: 'choices',
  missed_goal: 'goals',
} as const;

export type FaultKind = keyof typeof FAULT_KINDS;
export type Question = (typeof FAULT_KINDS)[FaultKind];

export interface Fault {
  kind: FaultKind;
  message: string;
  next: string;
  /** The field to look at first. */
  path?: string;
}

/** Each is explained in `FIGURE_TERMS`. */
export type FigureId =
  | 'skill'
  | 'skill_steps'
  | 'wins_against_random'
  | 'luck'
  | 'seat_edge'
  | 'deck_edge'
  | 'ties'
  | 'unfinished'
  | 'decided_at'
  | 'early_call'
  | 'comebacks'
  | 'runaways'
  | 'lulls'
  | 'clear_choices'
  | 'forced_moves'
  | 'decisions'
  | 'win_rate'
  | 'random_win_rate';

export type Figures = Partial<Record<FigureId, Estimate>>;

/** A rung of the ladder, set against one below it. */
export interface Rung {
  bot: string;
  over: string;
  edge: Edge;
  isStep: boolean;
}

/** How often one seat, team or deck won, or one ending came. */
export interface Share extends Estimate {
  label: string;
}

export interface VerbUse {
  id: string;
  label: string;
  /** Shares of the games. */
  offered: number;
  taken: number;
}

/** A note says what is short of a fault. */
export interface Findings {
  faults: Fault[];
  notes: (Sentence & { about: Question })[];
}

export interface ReviewReport extends RunFacts, Findings {
  trust: TrustLevel;
  /** The text of each doubt. */
  reasons: string[];
  doubts: Doubt[];
  brier: number | null;
  /** With no trust, only those that need no bot. */
  figures: Figures;
  stage: 'checking' | 'training' | 'measuring' | 'done';
  players: number;
  options: Record<string, string | number | string[]>;
  /** 1 in a solo or co-operative game. */
  sides: number;
  isOneDeal: boolean;
  isForPoints: boolean;
  ladder: Rung[];
  seats: Share[];
  decks: Share[];
  /** At the start of each equal part of the game: how often the favourite goes on to win. */
  favourites: Estimate[];
  verbs: VerbUse[];
  /** How a lone side lost: each ending's share of all games. */
  losses: Share[];
  capped: Capped;
  bot: { origin: FitBot['origin']; games: number } | null;
  /** The bot, if it is not the game's own as it was stored. */
  trained?: Trained;
}
