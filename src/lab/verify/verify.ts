import { seedFromText } from '../../engine/chance';
import { deriveSeed } from '../../sim/batch';
import { runInOrder } from '../../sim/runner';
import { Evidence, MATCHUP_PLANS, PLAY_ORDER } from './evidence';
import type { Job, LabRunner, Subject } from '../jobs';
import { ratio } from '../math';
import { runnerFor, splitIntoJobs } from '../plan';
import { CURVE_METRICS, RUNGS, type MatchupId, type VerifyReport } from '../report';
import { Rungs } from './rungs';
import { findScope } from './scope';
import {
  checkPlaySettings,
  DEFAULT_SEED,
  SettingsError,
  type RunControl,
  type VerifySettings,
} from '../settings';
import { buildReport, lacksSkill, progressOf, type Verification } from './build-report';

function checkSettings(subject: Subject, settings: VerifySettings): void {
  checkPlaySettings(settings);
  const { temperature, players, rungs = [] } = settings;
  const unknown = rungs.find((rung) => !RUNGS.includes(rung));
  if (unknown !== undefined)
    throw new SettingsError(`The further rungs are ${RUNGS.join(' and ')}, not "${unknown}".`);
  if ('engine' in subject && rungs.includes('trained')) {
    throw new SettingsError('A hand-written engine cannot be trained on. Its only further rung is expert.');
  }
  if (temperature !== undefined && !(Number.isFinite(temperature) && temperature > 0)) {
    throw new SettingsError(`The temperature must be a number above 0, not ${temperature}.`);
  }
  if (players !== undefined && !(Number.isInteger(players) && players >= 1)) {
    throw new SettingsError(`The number of players must be a whole number from 1, not ${players}.`);
  }
}

/** A new worker is slow until its code has been optimised, so the first figures come from few games. */
const FIRST_BATCH = 10;

/** `first`, and then the games that are planned and not yet played. */
function* remainingJobs({ scope, seed, evidence }: Verification, first: Job[]): Generator<Job> {
  yield* first;
  for (const matchup of PLAY_ORDER) {
    const { bots, record } = MATCHUP_PLANS[matchup];
    const { tally, planned } = evidence.matchups[matchup];
    const ownSeed = deriveSeed(seed, seedFromText(matchup));
    const run = { matchup, bots, record, setups: [scope.setup], seed: ownSeed, rotateSeats: true };
    const isOpening = matchup === PLAY_ORDER[0] && tally.games === 0;
    const from = isOpening ? Math.min(FIRST_BATCH, planned) : tally.games;
    if (isOpening) yield* splitIntoJobs(run, 0, from);
    yield* splitIntoJobs(run, from, planned);
  }
}

/** The matchups whose games could settle a verdict that the headline counts. */
function unsettledMatchups({ metrics, fitted, headline }: VerifyReport): MatchupId[] {
  const curve = headline.curve === 'fitted' ? fitted.metrics : metrics;
  const needs = {
    baseline_vs_random: [metrics.baseline_vs_random],
    strong_vs_random: [],
    strong_mirror: [metrics.action_usage, ...CURVE_METRICS.map((id) => curve[id])],
    strong_vs_baseline: [metrics.strong_vs_baseline],
    baseline_mirror: [metrics.first_player_advantage],
  };
  return PLAY_ORDER.filter((id) => needs[id].some((metric) => metric?.verdict === 'unclear'));
}

async function climbFurther(
  subject: Subject,
  verification: Verification,
  settings: VerifySettings,
  { runner, signal, onProgress }: RunControl<VerifyReport> & { runner: LabRunner },
): Promise<void> {
  const { scope, seed, evidence, rungs } = verification;
  const report = (): VerifyReport => buildReport(verification, 'running');
  const context = {
    subject,
    setup: scope.setup,
    seed,
    runner,
    signal,
    onProgress: () => onProgress?.(progressOf(verification), report),
  };
  if (settings.rungs) {
    const wanted = RUNGS.filter((id) => settings.rungs?.includes(id));
    await rungs.climb(context, wanted, evidence.experience.temperature, settings.games);
  } else if (lacksSkill(report().metrics)) {
    const { whole, games } = evidence.usage.density;
    await rungs.seekSecondOpinion(context, ratio(whole, games));
  }
}

/** Checks the contract, plays the ladder, and judges the game. */
export async function verify(
  subject: Subject,
  settings: VerifySettings = {},
  control: RunControl<VerifyReport> = {},
): Promise<VerifyReport> {
  checkSettings(subject, settings);
  const { seed = DEFAULT_SEED } = settings;
  const scope = findScope(subject, settings);
  const evidence = new Evidence(settings);
  const verification: Verification = { scope, seed, contract: [], evidence, rungs: new Rungs() };
  if (!scope.applies) return buildReport(verification, 'complete');
  const runner = runnerFor(subject, control.runner);

  /** False once the contract is broken or the run is cancelled. */
  async function run(jobs: Iterable<Job>): Promise<boolean> {
    for await (const [job, result] of runInOrder(runner, jobs, control.signal)) {
      if (result.kind === 'contract') verification.contract = result.checks;
      else if (job.kind === 'games' && result.kind === 'games')
        evidence.add(job.matchup as MatchupId, result);
      if (verification.contract.some(({ ok }) => !ok)) return false;
      // Reports are rationed, so the first must not be spent before there is a figure.
      if (result.kind === 'games')
        control.onProgress?.(evidence.progress, () => buildReport(verification, 'running'));
    }
    return !control.signal?.aborted;
  }

  const check: Job = { kind: 'contract', setup: scope.setup, seed };
  // A hand-written engine might hang the games, so they wait for its check. Ours is checked beside them.
  const beside = 'definition' in subject ? [check] : [];
  let goesOn = beside.length > 0 || (await run([check]));
  while (goesOn && evidence.progress.played < evidence.progress.planned) {
    goesOn = await run(remainingJobs(verification, beside.splice(0)));
    if (!goesOn) break;
    for (const id of unsettledMatchups(buildReport(verification, 'running'))) evidence.matchups[id].extend();
  }
  if (goesOn) await climbFurther(subject, verification, settings, { ...control, runner });
  return buildReport(verification, control.signal?.aborted ? 'cancelled' : 'complete');
}
