import { AssistFailure } from '../../assist/model/failure';
import { messageOf } from '../../sim/errors';

export const asFailure = (error: unknown): AssistFailure =>
  error instanceof AssistFailure ? error : new AssistFailure('No proposal could be made', messageOf(error));

/** Asks a model one thing at a time. A call that is cancelled says no more. */
export class ModelCaller {
  failure = $state.raw<AssistFailure>();
  /** What the call under way is doing. */
  waiting = $state<string>();
  private abort = new AbortController();

  cancel(): void {
    this.abort.abort();
    this.failure = this.waiting = undefined;
  }

  protected async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.cancel();
    const { signal } = (this.abort = new AbortController());
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) this.failure = asFailure(error);
    }
    if (!signal.aborted) this.waiting = undefined;
  }
}
