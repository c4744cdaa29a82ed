import type { Definition } from '../game/definition';
import type { AuditSettings } from '../lab/audit/audit';
import type { AuditReport } from '../lab/audit/report';
import type { BalanceReport, BalanceSettings } from '../lab/balance/report';
import type { DiffReport, DiffSettings } from '../lab/diff/diff';
import type { ExperimentReport, ExperimentSettings } from '../lab/experiment/experiment';
import type { GoalSettings, GoalsReport } from '../lab/goals/goals';
import type { LabRunner } from '../lab/jobs';
import type { ProbeReport } from '../lab/report';
import type { ReviewedReport, ReviewedSettings } from '../lab/review/with-verify';
import type { RoundRobinReport, RoundRobinSettings } from '../lab/round-robin/round-robin';
import type { ProbeSettings, RunControl } from '../lab/settings';
import type { SweepReport, SweepSettings } from '../lab/sweep/sweep';
import type { TrainReport, TrainSettings } from '../lab/train/train';
import type { Trusted, TrustedSettings } from '../lab/trust/trusted-studies';
import type { RunElsewhere } from './protocol';

interface Studies {
  audit: { settings: AuditSettings; report: AuditReport };
  verify: { settings: ReviewedSettings; report: ReviewedReport };
  probe: { settings: ProbeSettings; report: ProbeReport };
  train: { settings: TrainSettings; report: TrainReport };
  'round-robin': { settings: RoundRobinSettings; report: RoundRobinReport };
  diff: { settings: DiffSettings & TrustedSettings; report: DiffReport & Trusted };
  goals: { settings: GoalSettings & TrustedSettings; report: GoalsReport & Trusted };
  sweep: { settings: SweepSettings & TrustedSettings; report: SweepReport & Trusted };
  balance: { settings: BalanceSettings; report: BalanceReport };
  experiment: { settings: ExperimentSettings; report: ExperimentReport };
}

export type StudyKind = keyof Studies;
export type StudySettings<Kind extends StudyKind = StudyKind> = Studies[Kind]['settings'];
export type StudyReport<Kind extends StudyKind = StudyKind> = Studies[Kind]['report'];

/** A piece of lab work, as it is sent to the worker that conducts it. */
export interface Study<Kind extends StudyKind = StudyKind> {
  kind: Kind;
  definition: Definition;
  settings: StudySettings<Kind>;
}

/** Each is loaded when asked for, so that the workers that only play games start quickly. */
const STUDIES: {
  [Kind in StudyKind]: (
    subject: { definition: Definition },
    settings: StudySettings<Kind>,
    control: RunControl<StudyReport<Kind>>,
  ) => Promise<StudyReport<Kind>>;
} = {
  audit: async (...given) => (await import('../lab/audit/audit')).audit(...given),
  verify: async (...given) => (await import('../lab/review/with-verify')).verifyAndReview(...given),
  probe: async (...given) => (await import('../lab/probe/probe')).probe(...given),
  diff: async (...given) => (await import('../lab/trust/trusted-studies')).trustedDiff(...given),
  goals: async (...given) => (await import('../lab/trust/trusted-studies')).trustedGoals(...given),
  sweep: async (...given) => (await import('../lab/trust/trusted-studies')).trustedSweep(...given),
  balance: async (...given) => (await import('../lab/balance/balance')).balance(...given),
  experiment: async (...given) => (await import('../lab/experiment/experiment')).experiment(...given),
  train: async ({ definition }, ...rest) => (await import('../lab/train/train')).train(definition, ...rest),
  'round-robin': async ({ definition }, ...rest) =>
    (await import('../lab/round-robin/round-robin')).roundRobin(definition, ...rest),
};

/** Drawing a report takes a core from the games, so they come less often as the figures settle. */
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 1000;
/** Partial reports get at most a fifth of the conductor's time. */
const REST_PER_WORK = 4;

export function conduct<Kind extends StudyKind>(
  { kind, definition, settings }: Study<Kind>,
  concurrency: number,
  run: RunElsewhere,
  onUpdate: (report: StudyReport<Kind>) => void,
): Promise<StudyReport<Kind>> {
  const signal = { aborted: false };
  const runner: LabRunner = {
    concurrency,
    async run(job) {
      const result = await run(job);
      if (result) return result;
      signal.aborted = true;
      throw new Error('The study was cancelled.');
    },
  };
  let nextUpdate = 0;
  let pause = FIRST_PAUSE_MS;
  const onProgress = (_: unknown, report: () => StudyReport<Kind>): void => {
    const start = performance.now();
    if (start < nextUpdate) return;
    onUpdate(report());
    const end = performance.now();
    nextUpdate = end + Math.max(pause, (end - start) * REST_PER_WORK);
    pause = Math.min(LONGEST_PAUSE_MS, pause * 2);
  };
  return STUDIES[kind]({ definition }, settings, { runner, signal, onProgress });
}
