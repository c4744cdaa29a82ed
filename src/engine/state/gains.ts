import type { AdjustStep, Step } from '../../game/steps';
import type { Program } from './program';
import type { Table } from './table';
import type { Counter } from './trackers';

/** A fixed change to a tracker of the acting player's, or a shared one. Gains are chained through `next`. */
export class Gain {
  private readonly word: number;
  private readonly perPlayer: number;

  private constructor(
    private readonly counter: Counter,
    readonly amount: number,
    private readonly next: Gain | null,
  ) {
    this.word = counter.wordOf(0, 0);
    this.perPlayer = counter.perPlayer;
  }

  /** Null for none, and unless every amount is a small whole number and no tracker is a card's. */
  static chain(changes: readonly { counter: Counter; amount: unknown }[]): Gain | null {
    if (changes.some(({ counter, amount }) => counter.onCards || amount !== ((amount as number) << 2) >> 2))
      return null;
    return changes.reduceRight<Gain | null>(
      (next, { counter, amount }) => new Gain(counter, amount as number, next),
      null,
    );
  }

  /** Whether no bound, listener or modifier touches any of them. Ask once everything is compiled. */
  isPlain(): boolean {
    return this.counter.isPlain && (this.next === null || this.next.isPlain());
  }

  /** For costs: whether the player has enough for each loss. */
  isCovered(memory: Int32Array, player: number): boolean {
    const isCovered = this.amount >= 0 || memory[this.word + this.perPlayer * player] + this.amount >= 0;
    return isCovered && (this.next === null || this.next.isCovered(memory, player));
  }

  /** Whether it is one rise in the same tracker as `other`, so that their sum overflows only if they would. */
  addsUpWith(other: Gain): boolean {
    return this.word === other.word && this.next === null && this.amount >= 0;
  }

  /** For a plain chain with no recorder. False, with nothing changed, unless it is one gain and `amount` fits. */
  tryOn(memory: Int32Array, player: number, amount: number): boolean {
    const word = this.word + this.perPlayer * player;
    const value = memory[word] + amount;
    if (this.next !== null || (value | 0) !== value) return false;
    memory[word] = value;
    return true;
  }

  apply(table: Table): void {
    const { memory, actor } = table;
    const word = this.word + this.perPlayer * actor;
    const value = memory[word] + this.amount;
    if (this.counter.isPlain === true && table.recorder === null && (value | 0) === value)
      memory[word] = value;
    else this.counter.set(table, actor, 0, value);
    if (this.next !== null) this.next.apply(table);
  }
}

/** Null unless every step adds a fixed amount to a tracker of the acting player's, or a shared one. */
export function plainGains(program: Program, steps: readonly Step[]): Gain | null {
  const adds = steps.filter(
    (step): step is AdjustStep =>
      step.do === 'adjust' && step.set == null && (step.owner ?? 'player') === 'player',
  );
  if (adds.length < steps.length) return null;
  return Gain.chain(adds.map(({ tracker, add }) => ({ counter: program.counter(tracker), amount: add })));
}
