import { EPSILON, leadOf } from '../lead';
import { PickSearch, type SearchLimits } from '../pick-search';
import { KernelMatch } from '../play/kernel-match';
import type { Rules } from '../play/rules';
import { SIZE } from '../state/fields';
import { compress, keyAt, keyOf, type FeatureList } from './list';
import type { Totals } from './totals';
import type { Viewpoint } from './viewpoint';

const CHANGE = keyOf('change');
const RESULT = keyOf('result');
const NEXT = keyOf('next');
const GAIN = keyOf('gain in score');
const BEST = keyOf('best by score');
const SHORTFALL = keyOf('shortfall in score');
/** The picks that an action asks for are searched, unless the score cannot tell them apart. */
const AFTER_VERB: SearchLimits = { moves: 40, ties: 3 };
const AFTER_PICK: SearchLimits = { moves: 14, ties: 3 };

/** What actions do when they are tried in a copy of an imagined position. */
export class OutcomeFeatures {
  private readonly picks: PickSearch<KernelMatch>;
  /** By action: its gain in score, and where its features that compare it with the others are. */
  private readonly gains: number[] = [];
  private readonly slots: number[] = [];
  private tried = 0;
  /** Whether the score cannot tell apart the ways to finish the pending selection. */
  private isLevel = false;
  private lead = 0;
  private progress = 0;

  constructor(
    rules: Rules,
    private readonly totals: Totals,
  ) {
    this.picks = new PickSearch(
      () => new KernelMatch(rules),
      (position, player) => leadOf(rules.program, position, player, this.progress),
    );
  }

  begin(lead: number, progress: number): void {
    this.tried = 0;
    this.isLevel = false;
    this.lead = lead;
    this.progress = progress;
  }

  describe(out: FeatureList, match: KernelMatch, view: Viewpoint, action: number): void {
    const { picks } = this;
    const { player, trackers, places } = view;
    const isOpen = match.leavesChoiceOpen(action);
    const limits = match.isChoosing() ? AFTER_PICK : AFTER_VERB;
    const isSolved = !(isOpen && this.isLevel) && picks.solve(match, action, limits);
    this.isLevel ||= isOpen && this.tried === 0 && picks.isLevel;
    if (isOpen && this.isLevel) return this.addGain(out, 0);
    const trial = picks.best;
    if (!isSolved) {
      trial.copyFrom(match);
      trial.apply(action);
    }
    const before = match.table.memory;
    const after = trial.table.memory;
    for (let i = 0; i < trackers.length; i++) {
      const change = after[trackers[i].word] - before[trackers[i].word];
      if (change !== 0) out.add(trackers[i].key + CHANGE, compress(change));
    }
    for (let i = 0; i < places.length; i++) {
      const change = after[places[i].place + SIZE] - before[places[i].place + SIZE];
      if (change !== 0) out.add(places[i].key + CHANGE, compress(change));
      this.totals.describeChange(out, match.table, trial.table, player, places[i], i);
    }
    if (trial.isOver()) out.add(keyAt(RESULT, 2 * trial.payoff(player)), 2);
    else if (trial.decider() !== player || trial.turn() !== match.turn())
      out.add(keyAt(NEXT, view.seatOf(trial.decider())), 1);
    const lead = isSolved ? picks.value : leadOf(trial.rules.program, trial, player, this.progress);
    this.addGain(out, lead - this.lead);
  }

  /** For an action that is not tried, because it changes nothing yet. */
  addGain(out: FeatureList, gain: number): void {
    if (Math.abs(gain) > EPSILON) out.add(GAIN, compress(gain));
    this.gains[this.tried] = gain;
    this.slots[this.tried++] = out.end;
    out.add(BEST, 0);
  }

  /** Once all are tried: says of each whether it is the best by the score, or how far short it falls. */
  compare(out: FeatureList): void {
    const { gains, slots, tried } = this;
    let best = -Infinity;
    let worst = Infinity;
    for (let i = 0; i < tried; i++) {
      best = Math.max(best, gains[i]);
      worst = Math.min(worst, gains[i]);
    }
    if (!(best - worst > EPSILON)) return;
    const { end } = out;
    for (let i = 0; i < tried; i++) {
      out.end = slots[i];
      if (gains[i] > best - EPSILON) out.add(BEST, 2);
      else out.add(SHORTFALL, (2 * (best - gains[i])) / (best - worst));
    }
    out.end = end;
  }
}
