import type { BotSpec } from '../../bots/registry';
import type { Draft } from '../../game/draft';
import type { Goal } from '../../game/records';
import type { Fix } from '../audit/report';
import type { GoalResult } from '../goals/checks';
import type { Estimate, RunFacts } from '../report';
import type { PlaySettings } from '../settings';
import type { Range } from './variables';

export interface JudgeSettings extends PlaySettings {
  goals: Goal[];
  /** Where goals that name no player count are judged. */
  players?: number;
  /** Fills every seat as it is, in place of a trained bot that adapts to each version. */
  bot?: BotSpec;
  /** About the most games to play, training included. By default it suits how long a game takes. */
  games?: number;
}

export interface BalanceSettings extends JudgeSettings {
  draft: Draft;
  vary: Range[];
  /** The most to offer, from 1 to 3. */
  proposals?: number;
  /** From a stopped run. It is ignored unless the game and the other settings are that run's. */
  resume?: Checkpoint;
}

/** The results of the steps so far. A search is a function of these, so it can be replayed without playing. */
export interface Checkpoint {
  /** A hash of the game and the settings. */
  basis: string;
  steps: Record<string, { result: unknown; played: number }>;
}

/** A card that an audit reported. */
export interface Flaw {
  card: string;
  label: string;
  isStrong: boolean;
  /** The audit's, from 0 to 1. */
  severity: number;
  /** Its price's field, if it has one, and by how much that is too low. */
  path: string;
  underpricing: number | null;
  fix?: Pick<Fix, 'path' | 'value'>;
}

export interface Change {
  path: string;
  /** "Smithy: Cost". */
  label: string;
  before: number;
  after: number;
}

/** One version of the game, as bots that were adapted to it played it. */
export interface Assessment {
  changes: Change[];
  goals: GoalResult[];
  /** At the first player count, by a goal's metric, `seats.N` or `decks.ID`. */
  figures: Record<string, Estimate>;
  flaws: Pick<Flaw, 'card' | 'label' | 'isStrong'>[];
  /** Why the bots' play may not be trusted, in sentences. */
  doubts: string[];
}

export interface BalanceProposal extends Assessment {
  /** Whether it passed every goal in a confirmation, with a fresh bot on fresh deals. */
  met: boolean;
  /** In a conflict, the index of the goal that it puts first. */
  favours?: number;
}

/** Why goals were not met. `goals` are indexes. */
export interface Obstacle {
  kind: 'out_of_reach' | 'conflict' | 'unsettled';
  goals: number[];
}

export type Stage = 'measuring' | 'screening' | 'searching' | 'confirming' | 'alternatives' | 'done';

export interface BalanceReport extends RunFacts {
  /** These three are of the first proposal, or of the game as it is when there is none. */
  met: boolean;
  changes: Change[];
  goals: GoalResult[];
  /** The game as it is. Null until it has been measured. */
  start: Assessment | null;
  /** Best first. Until the run is complete, the first may be the best so far. */
  proposals: BalanceProposal[];
  obstacles: Obstacle[];
  /** Why nothing could be judged, if so. */
  unjudged: string[];
  /** The player counts that were played. Goals that name none are judged at the first. */
  players: number[];
  bot: string;
  decks: { id: string; label: string }[];
  versions: number;
  stage: Stage;
  /** Only while the run is incomplete. */
  checkpoint?: Checkpoint;
}
