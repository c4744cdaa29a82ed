import type { ContractCheck } from '../../sim/contract/engine';
import { addStop, type Tally } from '../../sim/tally';
import { SAMPLE_CURVES, type Evidence } from './evidence';
import { measureExperience } from './experience-metrics';
import { describeMatchup, describeUsage, measureLadder, verbsMet } from './ladder';
import { ratio, sumOf } from '../math';
import { findPatterns } from './patterns';
import { REVISIONS } from '../plan';
import { MATCHUPS, type MatchupId, type MatchupReport, type Status, type VerifyReport } from '../report';
import type { Rungs } from './rungs';
import type { Scope } from './scope';
import { distributionOf, MIN_GAMES_FOR_VERDICT, stopsOf } from '../statistics';
import { summarize } from './summary';

/** The same bar that Strong must clear against Baseline. */
const CLEARLY_BETTER = 0.6;

export interface Verification {
  scope: Scope;
  seed: number;
  contract: ContractCheck[];
  evidence: Evidence;
  rungs: Rungs;
}

function describeCapped({ matchups, progress }: Evidence): VerifyReport['capped'] {
  const stops: Tally['stops'] = new Map();
  for (const { tally } of Object.values(matchups))
    for (const stop of tally.stops.values()) addStop(stops, stop);
  const games = sumOf(stops.values(), (stop) => stop.games);
  return { games, share: ratio(games, progress.played), stops: stopsOf(stops) };
}

function describeCharts({ experience, matchups }: Evidence): VerifyReport['charts'] {
  const { spec, fitted, temperature, kept } = experience;
  return {
    curves: kept.slice(0, SAMPLE_CURVES).map((trace) => ({
      game: trace.game,
      seed: trace.seed,
      winner: trace.winner,
      spec: spec && temperature !== null ? spec.curve(trace) : null,
      fitted: fitted?.curve(trace) ?? null,
    })),
    length: distributionOf(matchups.strong_mirror.tally.lengths),
    decision_density: distributionOf(matchups.strong_mirror.usage.widths),
    reliability: {
      spec: spec && temperature !== null ? spec.reliability : [],
      fitted: fitted?.reliability ?? [],
    },
  };
}

const NOTHING_MEASURED = {
  temperature: null,
  metrics: {},
  fitted: { brier: null, spec_brier: null, metrics: {} },
  patterns: [],
  progress: { played: 0, planned: 0 },
  matchups: [],
  capped: { games: 0, share: 0, stops: [] },
  usage: [],
  charts: { curves: [], length: null, decision_density: null, reliability: { spec: [], fitted: [] } },
  rungs: [],
  bots_misread: false,
  examples: [],
} satisfies Partial<VerifyReport>;

export function progressOf({ evidence, rungs }: Verification): VerifyReport['progress'] {
  if (rungs.progress.planned === 0) return evidence.progress;
  const { played, planned } = evidence.progress;
  return { played: played + rungs.progress.played, planned: planned + rungs.progress.planned };
}

/** Whether a rung of the ladder, with enough games for a verdict, did not pass. */
export const lacksSkill = ({ baseline_vs_random, strong_vs_baseline }: VerifyReport['metrics']): boolean =>
  [baseline_vs_random, strong_vs_baseline].some(
    (metric) => metric && metric.games >= MIN_GAMES_FOR_VERDICT && metric.verdict !== 'pass',
  );

function measure(verification: Verification): Pick<VerifyReport, keyof typeof NOTHING_MEASURED> {
  const { scope, evidence } = verification;
  const { experience } = evidence;
  const reports = MATCHUPS.map((id) => describeMatchup(evidence, id));
  const matchups = Object.fromEntries(reports.map((report) => [report.id, report])) as Record<
    MatchupId,
    MatchupReport
  >;
  const verbs = scope.verbs ?? verbsMet(evidence.usage);
  const usage = describeUsage(evidence, verbs);
  const ladder = measureLadder(matchups, usage);
  const rungs = verification.rungs.describe();
  return {
    temperature: experience.temperature,
    metrics: { ...ladder, ...measureExperience(evidence, 'spec') },
    fitted: {
      brier: experience.fitted?.brier ?? null,
      spec_brier: experience.specBrier,
      metrics: measureExperience(evidence, 'fitted'),
    },
    patterns: findPatterns({ matchups, usage, verbs, experience }),
    progress: progressOf(verification),
    rungs,
    bots_misread: lacksSkill(ladder) && rungs.some(({ win_rate }) => win_rate.interval[0] > CLEARLY_BETTER),
    matchups: reports,
    capped: describeCapped(evidence),
    usage,
    charts: describeCharts(evidence),
    examples: [...evidence.examples],
  };
}

export function buildReport(verification: Verification, status: Status): VerifyReport {
  const { scope, seed, contract, evidence } = verification;
  const isMeasured = scope.applies && contract.every(({ ok }) => ok);
  const findings = {
    applies: scope.applies,
    reason: scope.reason,
    beyond_scope: scope.beyondScope,
    contract,
    ...(isMeasured ? measure(verification) : structuredClone(NOTHING_MEASURED)),
    bots_see_hidden: scope.botsSeeHidden,
    status,
    seed,
    options: scope.setup.options,
    revisions: REVISIONS,
  };
  return { ...findings, ...summarize(findings, evidence.experience.better) };
}
