import type { Fault } from '../engine/match';
import type { ResolvedSetup } from '../engine/setup';
import type { ContractCheck } from '../sim/contract/engine';
import type { ProbeDetail } from './probe/detail';

export const LADDER_METRICS = [
  'baseline_vs_random',
  'strong_vs_baseline',
  'first_player_advantage',
  'action_usage',
] as const;
export const CURVE_METRICS = [
  'tension',
  'lead_changes',
  'comeback_rate',
  'flatness_ratio',
  'final_stretch_volatility',
] as const;
export const EXPERIENCE_METRICS = [...CURVE_METRICS, 'decision_density'] as const;
export const PATTERNS = [
  'degenerate_strong_play',
  'dead_mechanic',
  'seat_order_flip',
  'low_impact_loop',
] as const;
export const MATCHUPS = [
  'baseline_vs_random',
  'baseline_mirror',
  'strong_vs_baseline',
  'strong_vs_random',
  'strong_mirror',
] as const;

export const RUNGS = ['trained', 'expert'] as const;

export type RungId = (typeof RUNGS)[number];
export type CurveMetricId = (typeof CURVE_METRICS)[number];
export type ExperienceMetricId = (typeof EXPERIENCE_METRICS)[number];
export type MetricId = (typeof LADDER_METRICS)[number] | ExperienceMetricId;
export type PatternId = (typeof PATTERNS)[number];
export type MatchupId = (typeof MATCHUPS)[number];
export type Verdict = 'pass' | 'fail' | 'unclear' | 'not_applicable';
export type Interval = [low: number, high: number];

/** `running` in a partial report. A cancelled run resolves to the figures that it had. */
export type Status = 'running' | 'complete' | 'cancelled';

export interface Estimate {
  value: number;
  interval: Interval;
}

/** Null where there is no bound. */
export interface Target {
  min: number | null;
  max: number | null;
}

export interface Metric {
  /** Null before the first game, and when the metric cannot be measured. */
  value: number | null;
  interval: Interval | null;
  verdict: Verdict;
  target: Target;
  games: number;
  /** The finding, as one plain sentence. */
  message: string;
}

export interface Distribution {
  mean: number;
  median: number;
  p10: number;
  p90: number;
  /** Each value met, ascending. */
  counts: { value: number; count: number }[];
}

/** Why games were stopped, most frequent first. `seed` is that of the first such game. */
export interface Stop {
  reason: string;
  detail: string;
  /** A report that was stored by an earlier version has none. */
  fault?: Fault;
  games: number;
  seed: number;
  /** The part of the game that `detail` names, by its label. */
  place?: string;
}

/** The games that a cap or a fault stopped, their share of all, and the causes, commonest first. */
export interface Capped {
  games: number;
  share: number;
  stops: Stop[];
}

export interface MatchupReport {
  id: MatchupId;
  bots: string[];
  games: number;
  ties: number;
  unfinished: number;
  mean_turns: number;
  /** Of the first of `bots`; ties and unfinished games count half. */
  win_rate: Estimate;
  /** The same, when that bot moves first and when it moves second. Null with no such game. */
  win_rate_by_seat: (number | null)[];
  first_player_win_rate: Estimate;
  first_player_advantage: Estimate;
  endings: Record<string, number>;
}

export interface VerbUsage {
  id: string;
  label: string;
  core: boolean;
  taken: number;
  /** Of the bot's actions. Picks in the middle of an effect are not actions. */
  share: number;
  interval: Interval;
  /** Null if it was never offered. */
  taken_when_offered: number | null;
  share_of_games: number;
}

export interface BotUsage {
  bot: string;
  games: number;
  actions: number;
  verbs: VerbUsage[];
}

/** `init(setup, seed)` and then each action plays the game again. */
export interface ExampleGame {
  matchup: string;
  /** The game's number in its matchup, from 0. */
  game: number;
  seed: number;
  /** By seat. */
  bots: string[];
  actions: unknown[];
  winners: number[];
  reason: string;
  turns: number;
}

/** Seat 0's win probability at the start and after each turn. `game` finds it among the examples. */
export interface SampleCurve {
  game: number;
  seed: number;
  winner: number | null;
  spec: number[] | null;
  fitted: number[] | null;
}

/** The positions that a curve gave about the same chance, and how the first player then fared. */
export interface ReliabilityBin {
  predicted: number;
  won: number;
  positions: number;
}

/** A bot above the ladder. */
export interface RungReport {
  bot: RungId;
  /** Against Strong. */
  games: number;
  win_rate: Estimate;
  /** The curve metrics in its games against itself, laid out as the report's own. */
  mirror: (Pick<VerifyReport, 'metrics' | 'fitted'> & { games: number }) | null;
}

export interface Sentence {
  /** A metric or pattern id, or `scope`, `contract`, `unfinished`, `bots`, `curve`, `rung`, `misread`,
   * `strong_seats`, `still_score` or `undecided`. */
  about: string;
  tone: 'good' | 'bad' | 'unclear' | 'note';
  text: string;
}

export interface Revisions {
  engine: number;
  bots: number;
}

export interface Progress {
  played: number;
  /** It may grow, or be a ceiling that the run stops short of. */
  planned: number;
  /** How much of the work is done, from 0 to 1. Given while games that differ much in cost are still to come. */
  share?: number;
}

/** What every report says of the run behind it. */
export interface RunFacts {
  status: Status;
  progress: Progress;
  seed: number;
  revisions: Revisions;
}

export interface VerifyReport extends RunFacts {
  applies: boolean;
  /** Why the method does not apply, or how the game goes beyond its scope. Otherwise null. */
  reason: string | null;
  beyond_scope: boolean;
  contract: ContractCheck[];
  /** Null when no T gives Strong a mean final WP of 0.9 against Random. */
  temperature: number | null;
  /** Empty when the method does not apply or the contract is broken. */
  metrics: Partial<Record<MetricId, Metric>>;
  fitted: {
    brier: number | null;
    spec_brier: number | null;
    metrics: Partial<Record<ExperienceMetricId, Metric>>;
  };
  patterns: { id: PatternId; message: string }[];
  bots_see_hidden: boolean;
  /** `curve` is the one that predicts winners better; `summary` and the counts follow it. */
  headline: { curve: 'spec' | 'fitted'; text: string; passed: number; failed: number; unclear: number };
  /** Worst news first. */
  summary: Sentence[];
  matchups: MatchupReport[];
  /** Games that a cap stopped, over all matchups. */
  capped: Capped;
  usage: BotUsage[];
  /** From the Strong mirror. */
  charts: {
    curves: SampleCurve[];
    length: Distribution | null;
    decision_density: Distribution | null;
    reliability: Record<'spec' | 'fitted', ReliabilityBin[]>;
  };
  rungs: RungReport[];
  /** The ladder found too little skill, and yet a further rung beats Strong clearly. */
  bots_misread: boolean;
  examples: ExampleGame[];
  options: Record<string, string | number | string[]>;
}

export interface WinCount {
  wins: number;
  /** `wins` over the games played; ties are not in it. */
  win_rate: number;
  interval: Interval;
}

export interface ProbeReport extends RunFacts {
  games: number;
  /** Shared wins, and draws with no winner. */
  ties: number;
  unfinished: number;
  mean_turns: number;
  seats: (WinCount & { mean_turns: number; mean_score: number })[];
  /** Older stored reports have no `mean_score`. */
  bots: (WinCount & { name: string; mean_score?: number })[];
  /** Unfinished games are here too, under the cap's reason. */
  endings: Record<string, number>;
  /** Zero when the caller gave no clock. */
  timing: { games_per_second: number; games_per_cpu_second: number };
  /** Games that a solo player or a co-operative table lost. */
  losses: number;
  tie_rate: Estimate;
  unfinished_rate: Estimate;
  mean_turns_interval: Interval;
  /** `games` counts each seat that held the deck. Empty when the game has no named decks. */
  decks: (WinCount & { id: string; games: number })[];
  stops: Stop[];
  length: Distribution | null;
  /** The first few games, each with its setup, since decks may rotate. */
  examples: (ExampleGame & { setup: ResolvedSetup })[];
  /** Only when asked for. */
  detail?: ProbeDetail;
}
