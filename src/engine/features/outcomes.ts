import { leadOf } from '../lead';
import { KernelMatch } from '../play/kernel-match';
import type { Rules } from '../play/rules';
import { SIZE } from '../state/fields';
import { compress, keyAt, keyOf, type FeatureList } from './list';
import type { Viewpoint } from './viewpoint';

const CHANGE = keyOf('change');
const RESULT = keyOf('result');
const NEXT = keyOf('next');
const GAIN = keyOf('gain in score');
const BEST = keyOf('best by score');
const SHORTFALL = keyOf('shortfall in score');
/** Scores closer than this differ only by rounding. */
const EPSILON = 1e-6;
const MOST_FOLLOW_UPS = 8;

/** What actions do when they are tried in a copy of an imagined position. */
export class OutcomeFeatures {
  private readonly trial: KernelMatch;
  private readonly followUp: KernelMatch;
  private readonly picks: number[] = [];
  /** By action: its gain in score, and where its features that compare it with the others are. */
  private readonly gains: number[] = [];
  private readonly slots: number[] = [];
  private tried = 0;
  private lead = 0;
  private progress = 0;

  constructor(rules: Rules) {
    this.trial = new KernelMatch(rules);
    this.followUp = new KernelMatch(rules);
  }

  begin(lead: number, progress: number): void {
    this.tried = 0;
    this.lead = lead;
    this.progress = progress;
  }

  describe(out: FeatureList, match: KernelMatch, view: Viewpoint, action: number): void {
    const { trial } = this;
    const { player, trackers, places } = view;
    trial.copyFrom(match);
    trial.apply(action);
    if (!match.isChoosing()) this.makeOwnChoice(match, player);
    const before = match.table.memory;
    const after = trial.table.memory;
    for (let i = 0; i < trackers.length; i++) {
      const change = after[trackers[i].word] - before[trackers[i].word];
      if (change !== 0) out.add(trackers[i].key + CHANGE, compress(change));
    }
    for (let i = 0; i < places.length; i++) {
      const change = after[places[i].place + SIZE] - before[places[i].place + SIZE];
      if (change !== 0) out.add(places[i].key + CHANGE, compress(change));
    }
    if (trial.isOver()) out.add(keyAt(RESULT, 2 * trial.payoff(player)), 2);
    else if (trial.decider() !== player || trial.turn() !== match.turn())
      out.add(keyAt(NEXT, view.seatOf(trial.decider())), 1);
    this.addGain(out, leadOf(trial.rules.program, trial, player, this.progress) - this.lead);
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

  /** A verb that asks for one target says little until that is picked, so the best by the score is. */
  private makeOwnChoice(match: KernelMatch, player: number): void {
    const { trial, followUp, picks } = this;
    if (!trial.isChoosing() || trial.decider() !== player || trial.turn() !== match.turn()) return;
    const count = trial.listActions(picks);
    if (count > MOST_FOLLOW_UPS || trial.leavesChoiceOpen(picks[0])) return;
    let best = 0;
    let bestLead = -Infinity;
    for (let i = 0; i < count && count > 1; i++) {
      followUp.copyFrom(trial);
      followUp.apply(picks[i]);
      const lead = leadOf(followUp.rules.program, followUp, player, this.progress);
      if (lead <= bestLead + EPSILON) continue;
      best = i;
      bestLead = lead;
    }
    trial.apply(picks[best]);
  }
}
