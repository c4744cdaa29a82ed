import { BELOW, SIZE, TOP } from '../state/fields';
import { knows } from '../state/knowledge';
import type { Program } from '../state/program';
import type { Table } from '../state/table';
import type { Counter } from '../state/trackers';
import { compress, keyOf, type FeatureList } from './list';
import type { SeenPlace } from './viewpoint';

const MOST_ATTRIBUTES = 4;
/** A larger pile is a store, and what its cards add up to decides little. */
const MOST_CARDS = 12;
const CHANGE = keyOf('change in total');

/** What the known cards of a place add up to: an army's power, or the points in a trick. */
export class Totals {
  /** Of the attributes, and then of the counters. */
  private readonly keys: number[];
  private readonly attributes: number;
  /** By design, and then by attribute. */
  private readonly printed: Float64Array;
  private readonly counters: Counter[];
  private readonly sums: Float64Array;
  /** Of the position last described, by place and then by key. */
  private readonly before: Float64Array;

  /** `names` are the attributes that the rules read. */
  constructor({ definition: { cards }, cardTrackers, layout }: Program, names: string[]) {
    const isNumber = (name: string): boolean =>
      cards.some(({ attributes }) => typeof attributes[name] === 'number');
    const summed = names.filter(isNumber).slice(0, MOST_ATTRIBUTES);
    this.attributes = summed.length;
    this.counters = cardTrackers.filter(({ tracker }) => tracker.visibility === 'all');
    this.keys = [...summed, ...this.counters.map(({ tracker }) => tracker.id)].map((name) =>
      keyOf('total', name),
    );
    this.printed = Float64Array.from(
      cards.flatMap(({ attributes }) => summed.map((name) => attributes[name])),
      (value) => (typeof value === 'number' ? value : 0),
    );
    this.sums = new Float64Array(this.keys.length);
    this.before = new Float64Array(layout.places.length * this.keys.length);
  }

  /** `index` is the place's number among those that the player sees. */
  describe(out: FeatureList, table: Table, player: number, seen: SeenPlace, index: number): void {
    const { keys, sums, before } = this;
    if (!this.addUp(table, player, seen)) return;
    for (let i = 0; i < keys.length; i++) {
      before[index * keys.length + i] = sums[i];
      if (sums[i] !== 0) out.add(seen.key + keys[i], 0.7 * compress(sums[i]));
    }
  }

  /** From `from`, which was last described, to `to`. */
  describeChange(
    out: FeatureList,
    from: Table,
    to: Table,
    player: number,
    seen: SeenPlace,
    index: number,
  ): void {
    const { keys, sums, before } = this;
    const size = from.memory[seen.place + SIZE];
    if (!seen.isPublic || size > MOST_CARDS) return;
    if (size === to.memory[seen.place + SIZE] && (this.counters.length === 0 || !seen.isInPlay)) return;
    if (!this.addUp(to, player, seen)) return;
    for (let i = 0; i < keys.length; i++) {
      const change = sums[i] - before[index * keys.length + i];
      if (change !== 0) out.add(seen.key + keys[i] + CHANGE, compress(change));
    }
  }

  private addUp({ memory, layout }: Table, player: number, { place, isOpen, isRelated }: SeenPlace): boolean {
    const { sums, printed, attributes, counters } = this;
    if (sums.length === 0 || !isOpen || !isRelated || memory[place + SIZE] > MOST_CARDS) return false;
    for (let i = 0; i < sums.length; i++) sums[i] = 0;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      if (!knows(memory, player, card)) continue;
      const at = memory[card + layout.face] * attributes;
      for (let i = 0; i < attributes; i++) sums[i] += printed[at + i];
      for (let i = 0; i < counters.length; i++) sums[attributes + i] += memory[counters[i].wordOf(0, card)];
    }
    return true;
  }
}
