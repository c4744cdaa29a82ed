import type { Endpoint } from 'comlink';
import type { Definition } from '../game/definition';
import type { Job, JobResult } from '../lab/jobs';
import type { Study, StudyReport } from './studies';

/** A game as it travels to a worker: its definition, or the address of a hand-written engine. */
export type SubjectSource = { definition: Definition } | { engineUrl: string };

/** Gives null once the study has been cancelled. */
export type RunElsewhere = (job: Job) => Promise<JobResult | null>;

/** Calls are served in the order sent, so a `run` needs no wait for the `load` before it. */
export interface WorkerApi {
  ping(): void;
  load(source: SubjectSource): Promise<void>;
  run(job: Job): Promise<JobResult>;
  /** Plans a study's jobs and builds its report, while other workers play. The callbacks are proxies. */
  conduct(
    study: Study,
    concurrency: number,
    run: RunElsewhere,
    onUpdate: (report: StudyReport) => void,
  ): Promise<StudyReport>;
}

/** All that differs between a browser's workers and Node's. */
export interface Thread {
  endpoint: Endpoint;
  terminate(): void;
}

/** Calls `onCrash`, later, if the thread fails to start, throws outside a call, or exits. */
export type SpawnThread = (onCrash: (cause: string) => void) => Thread;

export const MAX_WORKERS = 64;

/** A larger machine keeps one core for the screen and for merging results. */
export function workersFor(cores: number): number {
  return Math.min(MAX_WORKERS, cores > 4 ? cores - 1 : Math.max(1, cores));
}
