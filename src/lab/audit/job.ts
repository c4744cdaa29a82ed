import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { createKernelArena } from '../../sim/kernel-arena';
import { takeCensus, type Census, type CensusPlan } from './census';
import { runTrials, type TrialsPlan, type TrialsResult } from './trials';

/** `setups` are taken in turn, one game each. */
export type AuditJob = { kind: 'audit'; setups: ResolvedSetup[] } & (CensusPlan | TrialsPlan);

export type AuditJobResult = { kind: 'census'; census: Census } | ({ kind: 'trials' } & TrialsResult);

export function runAuditJob(definition: Definition, job: AuditJob): AuditJobResult {
  const arenas = job.setups.map((setup) => createKernelArena(definition, setup));
  return job.task === 'census'
    ? { kind: 'census', census: takeCensus(arenas, job) }
    : { kind: 'trials', ...runTrials(arenas, job) };
}
