import type { BotSpec } from '../bots/registry';
import type { Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import type { ContractCheck } from '../sim/contract/engine';
import type { Runner } from '../sim/runner';
import type { Batch, BatchPlan } from '../sim/batch';
import type { AuditJob, AuditJobResult } from './audit/job';
import type { MovesJob, MovesJobResult } from './review/moves-job';
import type { MirrorJob, MirrorJobResult } from './goals/mirror';
import type { TrainJob, TrainJobResult } from './train/jobs';
import type { MatchJob, MatchJobResult } from './trust/match-job';

/**
 * What is played. A definition can be sent to a worker; for a hand-written engine the worker imports
 * the module itself. Either way it calls `createExecutor(subject)` once and keeps the result.
 */
export type Subject = { definition: Definition } | { engine: object };

export interface GamesJob extends BatchPlan {
  kind: 'games';
  /** Says which part of a report the job is for. */
  matchup: string;
  bots: BotSpec[];
  /** Taken in turn, each for one full rotation of the seats. */
  setups: Setup[];
}

export interface ContractJob {
  kind: 'contract';
  setup: Setup;
  seed: number;
}

/** Jobs and their results survive `structuredClone`. */
export type Job = (GamesJob | ContractJob | TrainJob | AuditJob | MatchJob | MirrorJob | MovesJob) & {
  /** A definition as JSON text, played in place of the subject. Text is quick to send, and is its own key. */
  variant?: string;
};

/** A hand-written engine that fails in the middle of a batch gives `contract`, with that one failure. */
export type JobResult =
  | AuditJobResult
  | ({ kind: 'games' } & Batch)
  | { kind: 'contract'; checks: ContractCheck[] }
  | MatchJobResult
  | MirrorJobResult
  | MovesJobResult
  | TrainJobResult;

export type LabRunner = Runner<Job, JobResult>;
