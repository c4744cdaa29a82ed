import { FRAME_SIZE } from './fields';
import type { Table } from './table';
import type { Gain } from './gains';

/** The card, verb or rule that a routine belongs to. */
export interface Raiser {
  kind: 'card' | 'verb' | 'rule';
  id: string;
  label: string;
}

/** A compiled list of steps. */
export class Routine {
  /** The index of its first op. */
  entry = 0;
  /** Its ops before this one can run with no frame. */
  framedFrom = 0;
  /** Its last op, which leaves the frame. */
  exit = 0;
  /** Set once a step of it has been compiled that keeps something in the frame. */
  usesFrame = false;
  /** Of its frame, locals included. */
  size = FRAME_SIZE;
  /** The locals that hold secret picks. */
  readonly secrets: number[] = [];
  /** Whether its first step, a required choice, could be made in full in a new frame. */
  canBegin: ((table: Table) => boolean) | null = null;

  /** If all that it does is add fixed amounts to the actor's trackers: those, so that it needs no frame. */
  gains: Gain | null = null;

  constructor(
    readonly path: string,
    readonly raiser: Raiser,
  ) {}

  /** Returns the first one's offset in the frame. */
  addLocals(count: number): number {
    this.usesFrame = true;
    return (this.size += count) - count;
  }
}
