import { EVENTS, type EventKind } from '../../fx/expr';
import { Channel } from './channel';
import type { Raiser } from './routine';

/** A game's channels, apart from those that each tracker and attribute has. */
export class Channels {
  readonly of = Object.fromEntries(EVENTS.map((event) => [event, new Channel()])) as Record<
    EventKind,
    Channel
  >;
  readonly moves = this.of.move;
  readonly shuffles = this.of.shuffle;
  readonly redirects = new Channel();
  readonly bars = new Channel();
  /** Whose each `watch` step is. A step's number is its index here. */
  readonly watches: Raiser[] = [];
}
