import { proxy, wrap, type Remote } from 'comlink';
import type { Job, JobResult } from '../lab/jobs';
import type { RunElsewhere, SubjectSource, SpawnThread, Thread, WorkerApi } from './protocol';
import type { Study, StudyReport } from './studies';

const START_LIMIT_SECONDS = 30;
/** A batch takes a fraction of a second, so this much silence means an endless loop. */
const SILENCE_LIMIT_SECONDS = 300;
/** The first job on a hand-written engine: a dozen random games, and the likeliest to meet a loop. */
const ENGINE_CHECK_LIMIT_SECONDS = 45;

/** A worker failed, whatever the game. The message is for the user. */
export class WorkerError extends Error {
  constructor(cause: string) {
    super(`A worker that plays the games stopped: ${cause.replace(/\.$/, '')}.`);
  }
}

const identityOf = (source: SubjectSource): unknown =>
  'definition' in source ? source.definition : source.engineUrl;

/** One worker. Unlike comlink's own calls, each of these settles even if the worker dies. */
export class PooledWorker {
  readonly #thread: Thread;
  readonly #api: Remote<WorkerApi>;
  /** In the order sent, each with the seconds that it may take. */
  readonly #rejecters = new Map<(error: Error) => void, number>();
  readonly #startTimer: ReturnType<typeof setTimeout>;
  #loaded: { identity: unknown; done: Promise<void> } | undefined;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #failure: WorkerError | undefined;
  #fellSilent = false;

  constructor(spawn: SpawnThread) {
    try {
      this.#thread = spawn((cause) => this.stop(cause));
    } catch (error) {
      throw new WorkerError(`it could not be started (${String(error)})`);
    }
    this.#api = wrap<WorkerApi>(this.#thread.endpoint);
    const cause = `it did not start within ${START_LIMIT_SECONDS} seconds`;
    this.#startTimer = setTimeout(() => this.stop(cause), START_LIMIT_SECONDS * 1000);
    const started = (): void => clearTimeout(this.#startTimer);
    this.#api.ping().then(started, started);
  }

  get alive(): boolean {
    return !this.#failure;
  }

  /** Calls sent and not yet answered. */
  get backlog(): number {
    return this.#rejecters.size;
  }

  /** Sends the game only if the worker holds another. */
  load(source: SubjectSource): Promise<void> {
    const identity = identityOf(source);
    if (!this.#loaded || this.#loaded.identity !== identity) {
      this.#loaded = { identity, done: this.#call(() => this.#api.load(source)) };
    }
    return this.#loaded.done;
  }

  async run(source: SubjectSource, job: Job): Promise<JobResult> {
    const isEngine = 'engineUrl' in source;
    const limit = isEngine && job.kind === 'contract' ? ENGINE_CHECK_LIMIT_SECONDS : SILENCE_LIMIT_SECONDS;
    try {
      const [, result] = await Promise.all([
        this.load(source),
        this.#call<JobResult>(() => this.#api.run(job), limit),
      ]);
      return result;
    } catch (error) {
      if (!isEngine || !this.#fellSilent) throw error;
      const message = `The engine gave no answer in ${limit} seconds: one of its functions may never return.`;
      return { kind: 'contract', checks: [{ id: 'termination', ok: false, message }] };
    }
  }

  conduct(
    study: Study,
    concurrency: number,
    run: RunElsewhere,
    onUpdate: (report: StudyReport) => void,
  ): Promise<StudyReport> {
    // A study may take any time, so long as its jobs keep coming back.
    const runWatched: RunElsewhere = (job) => run(job).finally(() => this.#watch());
    return this.#call<StudyReport>(() =>
      this.#api.conduct(study, concurrency, proxy(runWatched), proxy(onUpdate)),
    );
  }

  stop(cause: string): void {
    if (this.#failure) return;
    this.#failure = new WorkerError(cause);
    clearTimeout(this.#startTimer);
    clearTimeout(this.#watchdog);
    this.#thread.terminate();
    for (const reject of this.#rejecters.keys()) reject(this.#failure);
    this.#rejecters.clear();
  }

  #call<T>(send: () => Promise<T>, limit = SILENCE_LIMIT_SECONDS): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const answer = send();
      this.#rejecters.set(reject, limit);
      this.#watch();
      answer
        .finally(() => {
          this.#rejecters.delete(reject);
          this.#watch();
        })
        .then(resolve, reject);
    });
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.backlog === 0) return;
    const [limit] = this.#rejecters.values();
    this.#watchdog = setTimeout(() => {
      this.#fellSilent = true;
      this.stop(`it gave no answer in ${limit} seconds, which suggests an endless loop`);
    }, limit * 1000);
  }
}
