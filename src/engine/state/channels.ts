import type { EventKind } from '../../fx/expr';
import { Channel } from './channel';
import type { Raiser } from './routine';

/** A game's channels, apart from those that each tracker and attribute has. */
export class Channels {
  readonly of = {
    play: new Channel(),
    move: new Channel(),
    adjust: new Channel(),
    action: new Channel(),
    shuffle: new Channel(),
    refill_failed: new Channel(),
    phase_start: new Channel(),
    phase_end: new Channel(),
    turn_start: new Channel(),
    turn_end: new Channel(),
    round_start: new Channel(),
    round_end: new Channel(),
    eliminated: new Channel(),
  } satisfies Record<EventKind, Channel>;
  readonly moves = this.of.move;
  readonly shuffles = this.of.shuffle;
  readonly redirects = new Channel();
  readonly bars = new Channel();
  /** Whose each `watch` step is. A step's number is its index here. */
  readonly watches: Raiser[] = [];
}
