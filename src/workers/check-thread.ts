import { wrap, type Remote } from 'comlink';
import type { Draft } from '../game/draft';
import { applyPatch, diff, type Patch } from '../game/edits/patch';
import type { CheckApi, Findings } from './check.worker';

/** A worker that holds a copy of a draft, and checks or plays it. */
export class CheckThread {
  private readonly worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' });
  private readonly api = wrap<CheckApi>(this.worker);
  private readonly waiting = new Set<(error: Error) => void>();
  private failure: Error | undefined;
  private sent: Draft = {};
  private findings: Findings | undefined;

  constructor() {
    this.worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.stop(event.message || 'its script could not be loaded');
    });
  }

  /** Calls never settle once a worker is gone, so they are failed here. */
  call<Answer>(ask: (api: Remote<CheckApi>) => Promise<Answer>): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      void ask(this.api)
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  async check(draft: Draft): Promise<Findings> {
    const change = diff(this.sent, draft);
    this.sent = draft;
    const answer = await this.call<Patch | undefined>((api) => api.check(change));
    return (this.findings = applyPatch(this.findings as Findings, answer));
  }

  stop(why = 'it was stopped'): void {
    this.worker.terminate();
    this.failure = new Error(why);
    for (const reject of this.waiting) reject(this.failure);
  }
}
