import type { Job, JobResult, LabRunner } from '../lab/jobs';
import { PooledWorker } from './pooled-worker';
import type { RunElsewhere, SubjectSource, SpawnThread } from './protocol';
import type { Study, StudyKind, StudyReport } from './studies';

/** With a second job waiting, a worker never idles while this thread merges or draws. */
const JOBS_PER_WORKER = 2;
/** How long a worker may go on with a job that nobody wants, before it is replaced. */
const GRACE_MS = 500;

interface Task {
  source: SubjectSource;
  job: Job;
  /** Set while a worker has the job. */
  worker?: PooledWorker;
  /** Replaces the worker unless it finishes first. */
  eviction?: ReturnType<typeof setTimeout>;
  resolve(result: JobResult): void;
  reject(error: unknown): void;
}

export interface StudyControl<Kind extends StudyKind> {
  /** A cancelled study resolves to the figures that it had. */
  signal?: AbortSignal;
  /** Called about once a second with the report so far. */
  onUpdate?: (report: StudyReport<Kind>) => void;
}

/** Workers start when first needed, stay for later runs, and are replaced when they die. */
export class WorkerPool {
  readonly size: number;
  readonly #spawn: SpawnThread;
  readonly #evicted = new WeakSet<PooledWorker>();
  #workers: PooledWorker[] = [];
  #queue: Task[] = [];

  constructor(spawn: SpawnThread, size: number) {
    if (!Number.isInteger(size) || size < 1) {
      throw new RangeError(`The number of workers must be a whole number from 1, not ${size}.`);
    }
    this.#spawn = spawn;
    this.size = size;
  }

  /**
   * Lends `work` a runner for one game, once the idle workers hold it. When `work` ends or `signal` is
   * aborted, the jobs still open reject at once. Runs may overlap.
   */
  async withRunner<T>(
    source: SubjectSource,
    work: (runner: LabRunner) => Promise<T>,
    signal?: AbortSignal,
  ): Promise<T> {
    const tasks = new Set<Task>();
    const { promise: ended, resolve: markEnded } = deferred<void>();
    let open = !signal?.aborted;
    const end = (): void => {
      open = false;
      markEnded();
      this.#abandon(tasks);
    };
    const run = async (job: Job): Promise<JobResult> => {
      if (!open) throw new Error('The run has ended.');
      const { promise, resolve, reject } = deferred<JobResult>();
      const task: Task = { source, job, resolve, reject };
      tasks.add(task);
      this.#queue.push(task);
      this.#dispatch();
      return promise.finally(() => tasks.delete(task));
    };

    signal?.addEventListener('abort', end);
    try {
      if (open) await Promise.race([this.#loadIdle(source), ended]);
      return await work({ concurrency: this.size, run });
    } finally {
      signal?.removeEventListener('abort', end);
      end();
    }
  }

  /** Runs a whole study off this thread: one more worker merges the results, so that a page never stalls. */
  async study<Kind extends StudyKind>(
    study: Study<Kind>,
    { signal, onUpdate }: StudyControl<Kind> = {},
  ): Promise<StudyReport<Kind>> {
    const conductor = new PooledWorker(this.#spawn);
    const conduct = (runner: LabRunner): Promise<StudyReport> => {
      const run: RunElsewhere = (job) =>
        runner.run(job).catch((error: unknown) => (signal?.aborted ? null : Promise.reject(error)));
      return conductor.conduct(study, this.size, run, (report) => {
        if (conductor.alive) onUpdate?.(report as StudyReport<Kind>);
      });
    };
    try {
      return (await this.withRunner({ definition: study.definition }, conduct, signal)) as StudyReport<Kind>;
    } finally {
      conductor.stop('its study has ended');
    }
  }

  /** Stops every worker, and fails whatever is still running. */
  close(): void {
    for (const task of this.#queue.splice(0)) task.reject(new Error('The workers were shut down.'));
    for (const worker of this.#workers.splice(0)) worker.stop('it was shut down');
  }

  async #loadIdle(source: SubjectSource): Promise<void> {
    // A busy worker gets the game with its first job instead.
    const idle = this.#staff().filter((worker) => worker.backlog === 0);
    await Promise.all(idle.map((worker) => worker.load(source)));
  }

  #staff(): PooledWorker[] {
    this.#workers = this.#workers.filter((worker) => worker.alive);
    while (this.#workers.length < this.size) this.#workers.push(new PooledWorker(this.#spawn));
    return this.#workers;
  }

  #dispatch(): void {
    try {
      while (this.#queue.length > 0) {
        const worker = this.#staff().reduce((best, next) => (next.backlog < best.backlog ? next : best));
        if (worker.backlog >= JOBS_PER_WORKER) return;
        void this.#send(this.#queue.shift()!, worker);
      }
    } catch (error) {
      for (const task of this.#queue.splice(0)) task.reject(error);
    }
  }

  async #send(task: Task, worker: PooledWorker): Promise<void> {
    task.worker = worker;
    try {
      task.resolve(await worker.run(task.source, task.job));
    } catch (error) {
      // A job that was only waiting behind an abandoned one goes to another worker.
      if (this.#evicted.has(worker) && !task.eviction) this.#queue.unshift(task);
      else task.reject(error);
    }
    task.worker = undefined;
    clearTimeout(task.eviction);
    this.#dispatch();
  }

  #abandon(tasks: Set<Task>): void {
    this.#queue = this.#queue.filter((task) => !tasks.has(task));
    for (const task of tasks) {
      task.reject(new Error('The run has ended.'));
      const { worker } = task;
      if (worker) task.eviction = setTimeout(() => this.#evict(worker), GRACE_MS);
    }
    tasks.clear();
  }

  #evict(worker: PooledWorker): void {
    this.#evicted.add(worker);
    worker.stop('its run was cancelled');
  }
}

function deferred<T>(): { promise: Promise<T>; resolve(value: T): void; reject(error: unknown): void } {
  let settle!: { resolve(value: T): void; reject(error: unknown): void };
  const promise = new Promise<T>((resolve, reject) => (settle = { resolve, reject }));
  return { promise, ...settle };
}
