import type { Progress } from '../report';
import type { Control } from '../trust/fit-bot';
import type { Checkpoint } from './report';

/** Unwinds a search whose run was cancelled. */
export class Stopped extends Error {}

/** Runs the steps of a search, each once, and counts what they cost. A resumed search replays the finished ones. */
export class Journal {
  /** As a share of the budget. Each step has a fixed price, so a resumed search decides as the first would have. */
  spent = 0;
  /** The share that the search expects to need. */
  expected = 0.3;
  private played = 0;
  private readonly steps: Checkpoint['steps'];

  constructor(
    private readonly basis: string,
    private readonly control: Control,
    resume?: Checkpoint,
  ) {
    this.steps = resume?.basis === basis ? { ...resume.steps } : {};
  }

  get checkpoint(): Checkpoint {
    return { basis: this.basis, steps: { ...this.steps } };
  }

  get progress(): Progress {
    const share = Math.min(0.97, this.spent / Math.max(this.expected, this.spent + 0.02));
    return { played: this.played, planned: Math.ceil((this.played + 1) / Math.max(share, 0.03)), share };
  }

  count(games: number): void {
    this.played += games;
    this.control.onProgress?.(this.progress);
  }

  /** For a study within a step, whose games count among the search's. */
  counter(): (progress: Pick<Progress, 'played'>) => void {
    let counted = 0;
    return ({ played }) => {
      this.count(played - counted);
      counted = played;
    };
  }

  stopIfCancelled(): void {
    if (this.control.signal?.aborted) throw new Stopped();
  }

  /** `work` must give plain JSON. */
  async step<Result>(name: string, price: number, work: () => Promise<Result>): Promise<Result> {
    if (name in this.steps) this.played += this.steps[name].played;
    else {
      const before = this.played;
      this.stopIfCancelled();
      const result = await work();
      this.stopIfCancelled();
      this.steps[name] = { result, played: this.played - before };
    }
    this.spent += price;
    return this.steps[name].result as Result;
  }
}
