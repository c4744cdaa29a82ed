/** Runs serialisable jobs for one game, here or in workers. It queues what it cannot start yet. */
export interface Runner<Job, Result> {
  /** How many jobs can run at once. */
  readonly concurrency: number;
  run(job: Job): Promise<Result>;
}

/** An `AbortSignal` fits. */
export interface CancelSignal {
  readonly aborted: boolean;
}

/** Enough jobs are sent ahead that one slow batch does not leave the other workers idle. */
const JOBS_AHEAD_PER_WORKER = 4;

/** Runs jobs in this thread. `pause` is awaited before each, for a caller that must stay responsive. */
export function createLocalRunner<Job, Result>(
  execute: (job: Job) => Result,
  pause?: () => Promise<void>,
): Runner<Job, Result> {
  return {
    concurrency: 1,
    async run(job) {
      await pause?.();
      return execute(job);
    },
  };
}

/**
 * Yields each job with its result, in the order of `jobs` whatever order they finish in. Ends early,
 * without an error, once `signal` is aborted.
 */
export async function* runInOrder<Job, Sent extends Job, Result>(
  runner: Runner<Job, Result>,
  jobs: Iterable<Sent>,
  signal?: CancelSignal,
): AsyncGenerator<[Sent, Result]> {
  const waiting = jobs[Symbol.iterator]();
  const running: [Sent, Promise<Result>][] = [];
  const isCancelled = (): boolean => signal?.aborted === true;
  while (!isCancelled()) {
    while (running.length < Math.max(1, runner.concurrency) * JOBS_AHEAD_PER_WORKER) {
      const next = waiting.next();
      if (next.done) break;
      const result = runner.run(next.value);
      // A failure is raised when its turn comes, or not at all if the run has ended by then.
      result.catch(() => undefined);
      running.push([next.value, result]);
    }
    const head = running.shift();
    if (!head) return;
    let result: Result;
    try {
      result = await head[1];
    } catch (error) {
      if (isCancelled()) return;
      throw error;
    }
    yield [head[0], result];
  }
}
