import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

const GOLDEN = 0x9e3779b9 | 0;
const TWO_TO_32 = 4294967296;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
}

/** A 32-bit seed that is unrelated to those of neighbouring inputs. */
export function mixSeed(a: number, b: number): number {
  return scramble((scramble((a + GOLDEN) | 0) + Math.imul(b, GOLDEN)) ^ 0x5bd1e995);
}

export function seedFromText(text: string): number {
  let seed = text.length;
  for (let i = 0; i < text.length; i++) seed = mixSeed(seed, text.charCodeAt(i));
  return seed;
}

export class Random {
  private readonly generator: { next(): number };

  /** pure-rand does not mix its seeds, so all four words of its state are mixed here. */
  constructor(seed: number) {
    const word = scramble((seed + GOLDEN) | 0);
    this.generator = xoroshiro128plusFromState([
      word,
      scramble((word + GOLDEN) | 0),
      scramble((word + 2 * GOLDEN) | 0),
      scramble((word + 3 * GOLDEN) | 0),
    ]);
  }

  /** From 0 up to, and not including, 1. */
  float(): number {
    return (this.generator.next() >>> 0) / TWO_TO_32;
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return (this.float() * limit) | 0;
  }

  nextSeed(): number {
    return this.generator.next() | 0;
  }

  /** Shuffles `items` between two indices, in place. */
  shuffle(items: Int32Array | number[], from: number, to: number): void {
    for (let last = to - 1; last > from; last--) {
      const other = from + this.below(last - from + 1);
      const item = items[last];
      items[last] = items[other];
      items[other] = item;
    }
  }
}

/** Any number is a seed; those beyond 32 bits are folded in, not cut off. */
export function toSeed(seed: number): number {
  return (seed | 0) === seed ? seed : mixSeed(seed | 0, seedFromText(String(seed)));
}
