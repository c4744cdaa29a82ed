import { withSpareCards } from '../../engine/gifts';
import type { ResolvedSetup } from '../../engine/setup';
import { memoize } from '../../fx/memoize';
import type { Definition } from '../../game/definition';
import { createMeteredArena } from '../../sim/kernel-arena';
import { takeCensus, type Census, type CensusPlan } from './census';
import { runTrials, type Readings, type TrialsPlan } from './trials';

export interface GameRange {
  seed: number;
  first: number;
  count: number;
}

/** `setups` are taken in turn, one game each. */
export type AuditJob = { kind: 'audit'; setups: ResolvedSetup[] } & GameRange & (CensusPlan | TrialsPlan);

export type AuditJobResult =
  { kind: 'census'; census: Census } | { kind: 'trials'; readings: Readings; games: number };

export const MOST_TREATMENTS_PER_GAME = 6;

const withRoomForGifts = memoize((game: Definition) =>
  withSpareCards(game, 2 * MOST_TREATMENTS_PER_GAME + 1),
);

export function runAuditJob(definition: Definition, job: AuditJob): AuditJobResult {
  const game = job.task === 'trials' ? withRoomForGifts(definition) : definition;
  const arenas = job.setups.map((setup) => createMeteredArena(game, setup, false));

  return job.task === 'census'
    ? { kind: 'census', census: takeCensus(arenas, job) }
    : { kind: 'trials', readings: runTrials(arenas, job), games: job.count };
}
