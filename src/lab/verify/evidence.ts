import type { Batch, Recording } from '../../sim/batch';
import { createTally, mergeTally, type Tally } from '../../sim/tally';
import { createUsage, mergeUsage, type Usage } from '../../sim/usage';
import { Experience } from './experience';
import { sumOf } from '../math';
import type { ExampleGame, MatchupId, Progress } from '../report';
import type { VerifySettings } from '../settings';
import { Z_BY_LOOKS } from '../statistics';

export const SAMPLE_CURVES = 12;

interface MatchupPlan {
  bots: [string, string];
  /** The default number of games, and the totals that it grows to while a verdict is unclear. */
  looks: number[];
  record: Recording;
}

const PLAIN: Recording = { usage: true, examples: 2 };

/** In the order played: quick figures first, and T before the games that need it. */
export const MATCHUP_PLANS: Record<MatchupId, MatchupPlan> = {
  baseline_vs_random: { bots: ['baseline', 'random'], looks: [200, 800, 3200], record: PLAIN },
  strong_vs_random: { bots: ['strong', 'random'], looks: [200], record: { ...PLAIN, finalGaps: true } },
  strong_mirror: {
    bots: ['strong', 'strong'],
    looks: [200, 400],
    record: { usage: true, traces: true, examples: SAMPLE_CURVES },
  },
  strong_vs_baseline: { bots: ['strong', 'baseline'], looks: [200, 600, 1600], record: PLAIN },
  baseline_mirror: { bots: ['baseline', 'baseline'], looks: [2000, 4000, 8000], record: PLAIN },
};

export const PLAY_ORDER = Object.keys(MATCHUP_PLANS) as MatchupId[];

/** Roughly how many times as long Strong takes over a game as the simpler bots do. */
const STRONG_COST = 10;

const costOf = ({ bots }: MatchupPlan): number => sumOf(bots, (bot) => (bot === 'strong' ? STRONG_COST : 1));

export class Matchup {
  readonly tally: Tally = createTally(2);
  readonly usage: Usage = createUsage();
  /** Wide enough that the interval holds at whichever look the run stops. */
  readonly z: number;
  planned: number;
  private readonly looks: number[];

  constructor(looks: number[]) {
    this.looks = looks;
    this.planned = looks[0];
    this.z = Z_BY_LOOKS[looks.length - 1];
  }

  /** Plans the next look, if there is one. */
  extend(): void {
    this.planned = this.looks.find((games) => games > this.planned) ?? this.planned;
  }
}

/** All that a verification has seen so far. */
export class Evidence {
  readonly matchups: Record<MatchupId, Matchup>;
  readonly usage: Usage = createUsage();
  readonly experience: Experience;
  readonly examples: ExampleGame[] = [];

  constructor({ games, temperature }: VerifySettings) {
    const entries = PLAY_ORDER.map((id) => [id, new Matchup(games ? [games] : MATCHUP_PLANS[id].looks)]);
    this.matchups = Object.fromEntries(entries) as Record<MatchupId, Matchup>;
    this.experience = new Experience(temperature);
  }

  get progress(): Progress {
    const all = Object.values(this.matchups);
    const [played, planned] = [sumOf(all, ({ tally }) => tally.games), sumOf(all, ({ planned }) => planned)];
    const workOf = (games: (matchup: Matchup) => number): number =>
      sumOf(PLAY_ORDER, (id) => games(this.matchups[id]) * costOf(MATCHUP_PLANS[id]));
    const share = workOf(({ tally }) => tally.games) / workOf(({ planned }) => planned);
    return played < planned ? { played, planned, share } : { played, planned };
  }

  add(id: MatchupId, batch: Batch): void {
    mergeTally(this.matchups[id].tally, batch.tally);
    mergeUsage(this.matchups[id].usage, batch.usage);
    mergeUsage(this.usage, batch.usage);
    for (const gap of batch.finalGaps) this.experience.addFinalGap(gap);
    for (const trace of batch.traces) this.experience.addTrace(trace);
    for (const game of batch.examples) this.examples.push({ matchup: id, ...game });
  }
}
