import type { Arena } from '../sim/arena';
import type { Seat } from '../sim/bot';

// How Baseline ranks a verb.
export const GAIN = 1;
export const FLOW = 2;
export const OTHER = 4;
export const ANY = GAIN | FLOW | OTHER;

/** The kind of each verb. A hand-written engine's verbs, which are met one by one, have none. */
export class VerbKinds {
  private readonly kinds: number[];

  constructor({ verbs, gainFirst }: Arena) {
    this.kinds = Array.from(verbs, ({ category }) =>
      category === 'flow' ? FLOW : category === 'gain' && gainFirst ? GAIN : OTHER,
    );
  }

  kindOf(verb: number): number {
    return verb >= 0 && verb < this.kinds.length ? this.kinds[verb] : OTHER;
  }

  /** Fills `out` with the seat's `gain` actions, or with all if it has none, and returns their number. */
  listFirstActions(seat: Seat, out: number[]): number {
    const count = seat.countActions();
    let gains = 0;
    for (let index = 0; index < count; index++) {
      const action = seat.actionAt(index);
      if (this.kindOf(seat.verbOf(action)) === GAIN) out[gains++] = action;
      else if (gains === 0) out[index] = action;
    }
    return gains > 0 ? gains : count;
  }
}
