import type { VerbInfo } from './arena';
import type { Seat } from './bot';
import { addCount, addFields, addKeyed, mergeCounts, type Counts } from './tally';

/** Sums over games of a part and its whole: enough for the interval of their ratio. */
export interface WholeSums {
  games: number;
  whole: number;
  wholeSquared: number;
}

export interface PartSums {
  part: number;
  partSquared: number;
  partByWhole: number;
}

export interface VerbSums extends PartSums {
  /** Decisions at which the verb was legal. */
  offered: number;
  gamesTaken: number;
}

/** Keyed by ids, since each worker meets a hand-written engine's verbs in its own order. */
export interface Usage {
  /** By bot: the whole is its actions in a game, and a part the times that it took a verb. */
  actions: Map<string, WholeSums>;
  verbs: Map<string, Map<string, VerbSums>>;
  /** Decisions by their number of legal actions. */
  widths: Counts<number>;
  /** The whole is a game's decisions, and the part their legal actions. */
  density: WholeSums & PartSums;
}

export const createUsage = (): Usage => ({
  actions: new Map(),
  verbs: new Map(),
  widths: new Map(),
  density: { games: 0, whole: 0, wholeSquared: 0, part: 0, partSquared: 0, partByWhole: 0 },
});

const wholeOf = (whole: number): WholeSums => ({ games: 1, whole, wholeSquared: whole * whole });
const partOf = (part: number, whole: number): PartSums => ({
  part,
  partSquared: part * part,
  partByWhole: part * whole,
});

function verbsOf(usage: Usage, bot: string): Map<string, VerbSums> {
  const verbs = usage.verbs.get(bot) ?? new Map<string, VerbSums>();
  usage.verbs.set(bot, verbs);
  return verbs;
}

export function mergeUsage(into: Usage, from: Usage): void {
  for (const [bot, sums] of from.actions) addKeyed(into.actions, bot, sums);
  for (const [bot, verbs] of from.verbs) {
    for (const [id, sums] of verbs) addKeyed(verbsOf(into, bot), id, sums);
  }
  mergeCounts(into.widths, from.widths);
  addFields(into.density, from.density);
}

/** By verb. */
interface VerbCounts {
  taken: number[];
  offered: number[];
}

function addAt(counts: number[], index: number): void {
  while (counts.length <= index) counts.push(0);
  counts[index]++;
}

/** Counts one game's decisions. Seats that the same bot fills are counted together. */
export class UsageRecorder {
  private readonly usage: Usage;
  private readonly bots = new Map<string, VerbCounts>();
  private readonly bySeat: VerbCounts[];
  /** Decisions by their number of legal actions. */
  private readonly widths: number[] = [];
  /** For each verb, the last decision that offered it. */
  private readonly lastOffered: number[] = [];
  private decisions = 0;
  private legalActions = 0;

  constructor(usage: Usage, botNames: readonly string[]) {
    this.usage = usage;
    for (const name of botNames) this.bots.set(name, { taken: [], offered: [] });
    this.bySeat = Array.from(botNames, (name) => this.bots.get(name) as VerbCounts);
  }

  see(seat: Seat, action: number): void {
    const verb = seat.verbOf(action);
    const isAutomaticPass = verb < 0 && !seat.isChoosing();
    if (isAutomaticPass) return;
    const width = seat.countActions();
    const decision = ++this.decisions;
    this.legalActions += width;
    addAt(this.widths, width);
    if (verb < 0) return;
    const { lastOffered } = this;
    const { taken, offered } = this.bySeat[seat.player];
    addAt(taken, verb);
    for (let index = 0, last = -1; index < width; index++) {
      const other = seat.verbOf(seat.actionAt(index));
      if (other === last) continue;
      last = other;
      while (lastOffered.length <= other) lastOffered.push(0);
      if (lastOffered[other] !== decision) addAt(offered, other);
      lastOffered[other] = decision;
    }
  }

  endGame(verbs: readonly VerbInfo[]): void {
    const { usage, decisions } = this;
    this.widths.forEach((times, width) => times > 0 && addCount(usage.widths, width, times));
    addFields(usage.density, Object.assign(wholeOf(decisions), partOf(this.legalActions, decisions)));
    for (const [name, { taken, offered }] of this.bots) {
      const actions = taken.reduce((sum, count) => sum + count, 0);
      addKeyed(usage.actions, name, wholeOf(actions));
      offered.forEach((times, verb) => {
        if (times === 0) return;
        const part = taken[verb] ?? 0;
        const use = { offered: times, gamesTaken: Math.min(part, 1) };
        addKeyed(verbsOf(usage, name), verbs[verb].id, Object.assign(partOf(part, actions), use));
      });
    }
  }
}
