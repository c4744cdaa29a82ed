import type { Arena } from '../sim/arena';
import { isKernel } from '../sim/kernel-arena';
import { areFreeGainsHarmless, areGainsHarmless } from './hazards';

// How Baseline ranks a verb.
export const GAIN = 1;
export const FLOW = 2;
export const OTHER = 4;
export const ANY = GAIN | FLOW | OTHER;

/** The kind of each verb. A hand-written engine's verbs, which are met one by one, have none. */
export class VerbKinds {
  /** If so, a free `gain` action is taken without a look at it or at the others. */
  readonly takesFreeGains: boolean;
  readonly areGainsHarmless: boolean;
  /** If not, a pass can win or lose only by an ending that waits for the end of the turn. */
  readonly endsInMidTurn: boolean;
  private readonly kinds: number[];

  constructor(arena: Arena) {
    const { verbs, gainFirst } = arena;
    this.takesFreeGains = isKernel(arena) && areFreeGainsHarmless(arena.definition);
    this.areGainsHarmless = isKernel(arena) && areGainsHarmless(arena.definition);
    this.endsInMidTurn =
      !isKernel(arena) ||
      arena.kernel.survey.stepsEndGames ||
      arena.definition.endings.some(({ timing }) => timing !== 'turn_end');

    this.kinds = Array.from(verbs, ({ category }) =>
      category === 'flow' ? FLOW : category === 'gain' && gainFirst ? GAIN : OTHER,
    );
  }

  kindOf(verb: number): number {
    return verb >= 0 && verb < this.kinds.length ? this.kinds[verb] : OTHER;
  }
}
