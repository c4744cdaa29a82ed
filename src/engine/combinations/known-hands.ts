import { DESIGN } from '../state/fields';
import type { Table } from '../state/table';

const SLOT_BITS = 8;
const MIX = 0x9e3779b1 | 0;

export interface KnownHand {
  designs: number[];
  value: number;
  /** What it took to work out. */
  work: number;
}

/** What was worked out for recent hands. A bot that looks ahead asks about the same few again and again. */
export class KnownHands {
  private readonly slots: (KnownHand | undefined)[] = [];
  private slot = 0;

  /** Of the hand on `picked` from `start`, in that order. */
  find({ memory, layout, picked, pickedEnd }: Table, start: number): KnownHand | null {
    let hash = 0;
    for (let i = start; i < pickedEnd; i++) hash = Math.imul(hash + memory[picked[i] + DESIGN] + 1, MIX);
    const known = this.slots[(this.slot = hash >>> (32 - SLOT_BITS))];
    if (known?.designs.length !== pickedEnd - start) return null;
    for (let i = start; i < pickedEnd; i++) {
      const design = known.designs[i - start];
      if (memory[picked[i] + DESIGN] !== design || memory[picked[i] + layout.face] !== design) return null;
    }
    return known;
  }

  /** Straight after `find` has missed this hand. */
  keep(hand: KnownHand): void {
    this.slots[this.slot] = hand;
  }
}
