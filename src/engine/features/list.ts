import { seedFromText } from '../chance';

/** Keys are added together to make others, and so are kept well inside a small integer. */
const KEY_SHIFT = 5;
/** Keeps apart the keys of one feature's whole-number values. */
const KEY_STEP = 7919;

/** A value is stored in 16 bits, in these units. */
export const VALUE_UNIT = 1 / 1024;
const LARGEST_VALUE = 8;
export const FEATURE_WORDS = 2;

/** A feature's name as a number. It is made of ids, so it outlasts edits to the rest of the game. */
export const keyOf = (...parts: (string | number)[]): number => seedFromText(parts.join('/')) >>> KEY_SHIFT;

/** The key of one whole-number value of a feature. */
export const keyAt = (key: number, value: number): number => key + (value + 1) * KEY_STEP;

/** Small amounts are told apart exactly, and larger ones more and more coarsely. */
export function bucketOf(amount: number): number {
  const size = Math.abs(amount);
  const bucket = size <= 10 ? Math.round(size) : Math.min(40, 10 + Math.floor(1.5 * Math.sqrt(size - 10)));
  return amount < 0 ? -1 - bucket : bucket;
}

/** Brings amounts of any size to about 1. */
export const compress = (amount: number): number =>
  (amount < 0 ? -Math.sqrt(-amount) : Math.sqrt(amount)) / 2;

export const designIn = (word: number): number => (word >> 16) - 1;
export const valueIn = (word: number): number => ((word << 16) >> 16) * VALUE_UNIT;

/**
 * Sparse features, in groups: one for a position, and then one for each action. A feature is two words:
 * its key, and its value packed with the design that it is about, if any.
 */
export class FeatureList {
  words = new Int32Array(1 << 12);
  end = 0;
  /** Where each group ends. */
  readonly ends: number[] = [];
  groups = 0;

  clear(): void {
    this.end = this.groups = 0;
  }

  add(key: number, value: number): void {
    this.addCard(key, -1, value);
  }

  /** Stands for the design and all its traits, each in the role that `key` names. */
  addCard(key: number, design: number, value: number): void {
    if (this.end === this.words.length) this.grow();
    const bounded = value > LARGEST_VALUE ? LARGEST_VALUE : value < -LARGEST_VALUE ? -LARGEST_VALUE : value;
    this.words[this.end++] = key;
    this.words[this.end++] = ((design + 1) << 16) | ((bounded / VALUE_UNIT) & 0xffff);
  }

  /** Both as a number and as one of its buckets. */
  addAmount(key: number, amount: number): void {
    if (amount !== 0) this.add(key, compress(amount) * 0.7);
    this.add(keyAt(key, bucketOf(amount)), 1);
  }

  endGroup(): void {
    this.ends[this.groups++] = this.end;
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
  }
}
