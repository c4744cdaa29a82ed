import { seedFromText } from '../engine/chance';
import { deriveSeed } from '../sim/batch';
import { runInOrder } from '../sim/runner';
import { Evidence, MATCHUP_PLANS, PLAY_ORDER } from './evidence';
import type { Job, Subject } from './jobs';
import { runnerFor, splitIntoJobs } from './plan';
import { CURVE_METRICS, type MatchupId, type VerifyReport } from './report';
import { findScope } from './scope';
import {
  checkPlaySettings,
  DEFAULT_SEED,
  SettingsError,
  type RunControl,
  type VerifySettings,
} from './settings';
import { buildReport, type Verification } from './verify-report';

function checkSettings(settings: VerifySettings): void {
  checkPlaySettings(settings);
  const { temperature, players } = settings;
  if (temperature !== undefined && !(Number.isFinite(temperature) && temperature > 0)) {
    throw new SettingsError(`The temperature must be a number above 0, not ${temperature}.`);
  }
  if (players !== undefined && !(Number.isInteger(players) && players >= 1)) {
    throw new SettingsError(`The number of players must be a whole number from 1, not ${players}.`);
  }
}

/** The games that are planned and not yet played. */
function* remainingJobs({ scope, seed, evidence }: Verification): Generator<Job> {
  for (const matchup of PLAY_ORDER) {
    const { bots, record } = MATCHUP_PLANS[matchup];
    const { tally, planned } = evidence.matchups[matchup];
    const ownSeed = deriveSeed(seed, seedFromText(matchup));
    const run = { matchup, bots, record, setups: [scope.setup], seed: ownSeed, rotateSeats: true };
    yield* splitIntoJobs(run, tally.games, planned);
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

/** Checks the contract, plays the ladder, and judges the game. */
export async function verify(
  subject: Subject,
  settings: VerifySettings = {},
  control: RunControl<VerifyReport> = {},
): Promise<VerifyReport> {
  checkSettings(settings);
  const { seed = DEFAULT_SEED } = settings;
  const scope = findScope(subject, settings);
  const evidence = new Evidence(settings);
  const verification: Verification = { scope, seed, contract: [], evidence };
  if (!scope.applies) return buildReport(verification, 'complete');
  const runner = runnerFor(subject, control.runner);

  /** False once the contract is broken or the run is cancelled. */
  async function run(jobs: Iterable<Job>): Promise<boolean> {
    for await (const [job, result] of runInOrder(runner, jobs, control.signal)) {
      if (result.kind === 'contract') verification.contract = result.checks;
      else if (job.kind === 'games' && result.kind === 'games')
        evidence.add(job.matchup as MatchupId, result);
      if (verification.contract.some(({ ok }) => !ok)) return false;
      control.onProgress?.(evidence.progress, () => buildReport(verification, 'running'));
    }
    return !control.signal?.aborted;
  }

  let goesOn = await run([{ kind: 'contract', setup: scope.setup, seed }]);
  while (goesOn && evidence.progress.played < evidence.progress.planned) {
    goesOn = await run(remainingJobs(verification));
    if (!goesOn) break;
    for (const id of unsettledMatchups(buildReport(verification, 'running'))) evidence.matchups[id].extend();
  }
  return buildReport(verification, control.signal?.aborted ? 'cancelled' : 'complete');
}
