import { EVENTS, type EventKind } from '../../fx/expr';
import { Channel } from './channel';

/** A game's channels, apart from those that each tracker and attribute has. */
export class Channels {
  readonly of = Object.fromEntries(EVENTS.map((kind) => [kind, new Channel()])) as Record<EventKind, Channel>;
  readonly moves = this.of.move;
  readonly shuffles = this.of.shuffle;
  readonly redirects = new Channel();
  readonly bars = new Channel();
  /** How many `watch` steps have been compiled; each takes the next number. */
  watches = 0;
}
