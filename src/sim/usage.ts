import type { VerbInfo } from './arena';
import type { Seat } from './bot';
import { addCount, addKeyed, mergeCounts, type Counts } from './tally';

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

function addDensity({ density }: Usage, sums: Usage['density']): void {
  for (const field of Object.keys(density) as (keyof typeof density)[]) density[field] += sums[field];
}

export function mergeUsage(into: Usage, from: Usage): void {
  for (const [bot, sums] of from.actions) addKeyed(into.actions, bot, sums);
  for (const [bot, verbs] of from.verbs) {
    for (const [id, sums] of verbs) addKeyed(verbsOf(into, bot), id, sums);
  }
  mergeCounts(into.widths, from.widths);
  addDensity(into, from.density);
}

/** Counts one game's decisions. Seats that the same bot fills are counted together. */
export class UsageRecorder {
  private readonly usage: Usage;
  private readonly bots = new Map<string, { taken: number[]; offered: number[] }>();
  /** For each verb, the last decision that offered it. */
  private readonly lastOffered: number[] = [];
  private decisions = 0;
  private legalActions = 0;

  constructor(usage: Usage, botNames: readonly string[]) {
    this.usage = usage;
    for (const name of botNames) this.bots.set(name, { taken: [], offered: [] });
  }

  see(botName: string, seat: Seat, action: number): void {
    const verb = seat.verbOf(action);
    const isAutomaticPass = verb < 0 && !seat.isChoosing();
    if (isAutomaticPass) return;
    const width = seat.countActions();
    this.decisions++;
    this.legalActions += width;
    addCount(this.usage.widths, width);
    const counts = this.bots.get(botName);
    if (verb < 0 || !counts) return;
    counts.taken[verb] = (counts.taken[verb] ?? 0) + 1;
    for (let index = 0; index < width; index++) {
      const offered = seat.verbOf(seat.actionAt(index));
      if (this.lastOffered[offered] === this.decisions) continue;
      this.lastOffered[offered] = this.decisions;
      counts.offered[offered] = (counts.offered[offered] ?? 0) + 1;
    }
  }

  endGame(verbs: readonly VerbInfo[]): void {
    const { usage, decisions } = this;
    addDensity(usage, { ...wholeOf(decisions), ...partOf(this.legalActions, decisions) });
    for (const [name, { taken, offered }] of this.bots) {
      const actions = taken.reduce((sum, count) => sum + count, 0);
      addKeyed(usage.actions, name, wholeOf(actions));
      offered.forEach((times, verb) => {
        const part = taken[verb] ?? 0;
        const sums = { ...partOf(part, actions), offered: times, gamesTaken: Math.min(part, 1) };
        addKeyed(verbsOf(usage, name), verbs[verb].id, sums);
      });
    }
  }
}
