import type { Bout } from '../../bots/learner/bout';
import type { RewardScale } from '../../bots/learner/reward';
import type { BotSpec } from '../../bots/registry';
import { seedFromText } from '../../engine/chance';
import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { deriveSeed } from '../../sim/batch';
import { runInOrder, type CancelSignal } from '../../sim/runner';
import { countSides, type ContestResult } from '../contest';
import type { LabRunner } from '../jobs';
import { ratio } from '../math';
import { estimateRate } from '../statistics';
import type { Budget } from './budget';
import type { TrainJob } from './jobs';

/** What all parts of one training share. */
export interface Run {
  definition: Definition;
  /** Taken in turn. They differ in their decks alone. */
  setups: ResolvedSetup[];
  seed: number;
  runner: LabRunner;
  signal: CancelSignal | undefined;
  budget: Budget;
  scale: RewardScale;
}

export const seedFor = ({ seed }: Run, use: string): number => deriveSeed(seed, seedFromText(use));

/** The win rate of a bot that is no better than its rivals; null in a co-operative game. */
export function parOf({ definition, setups }: Run): number | null {
  const sides = countSides(definition, setups[0]);
  return sides === 1 ? null : 1 / sides;
}

export interface BoutResult extends ContestResult {
  /** The mean margin, and its standard error. */
  margin: number;
  marginError: number;
}

export interface BoutRequest {
  bot: BotSpec;
  /** In a co-operative game `bot` fills every seat, and this is not used. */
  rival: BotSpec;
  /** Of the budget. */
  share: number;
  mostGames: number;
  /** Names its deals. */
  use: string;
}

/** A bout is always split so, whatever the number of workers. */
const JOBS_PER_BOUT = 2;

function resultOf(bouts: Bout[]): BoutResult {
  const sum = (key: keyof Bout): number => bouts.reduce((total, bout) => total + bout[key], 0);
  const games = sum('games');
  const margin = ratio(sum('margins'), games);
  const variance = Math.max(0, ratio(sum('squaredMargins'), games) - margin * margin);
  return {
    ...estimateRate(sum('wins'), games),
    games,
    margin,
    marginError: Math.sqrt(ratio(variance, games)),
  };
}

/** Plays several bouts side by side. After a cancel, or with too small a budget, a result has no games. */
export async function playBouts(run: Run, requests: BoutRequest[]): Promise<BoutResult[]> {
  const { budget, setups, scale } = run;
  const sides = countSides(run.definition, setups[0]);
  const jobs = requests.flatMap(({ bot, rival, share, mostGames, use }, request) => {
    const count = sides * Math.floor(Math.min(mostGames, budget.gamesIn(share)) / JOBS_PER_BOUT / sides);
    const plan = { kind: 'train', task: 'bout', bot, rival, scale, count, seed: seedFor(run, use) } as const;
    const work = budget.workIn(share) / JOBS_PER_BOUT;
    return Array.from(
      { length: count === 0 ? 0 : JOBS_PER_BOUT },
      (_, job): TrainJob & { request: number } => {
        return { ...plan, request, work, first: job * count, setup: setups[job % setups.length] };
      },
    );
  });
  const bouts = requests.map((): Bout[] => []);
  for await (const [{ request }, result] of runInOrder(run.runner, jobs, run.signal)) {
    if (result.kind !== 'bout') continue;
    bouts[request].push(result.bout);
    budget.spend(result.bout.games, result.bout.work);
  }
  return bouts.map(resultOf);
}

/** Whether the first result is surely the better: in wins or, where the wins cannot tell, in margin. */
export function isSurelyAhead(a: BoutResult, b: BoutResult, object: RewardScale['object']): boolean {
  if (a.games === 0 || b.games === 0) return false;
  if (object === 'win' && a.interval[0] > b.interval[1]) return true;
  if (object === 'win' && a.value < b.value) return false;
  return a.margin - b.margin > 2 * Math.sqrt(a.marginError * a.marginError + b.marginError * b.marginError);
}

/** Of a win, or of the margin's spread. A better bot may do a little worse against one weak rival. */
const FAR = { win: 0.04, points: 0.15 };

export const isFarAhead = (a: BoutResult, b: BoutResult, { object, spread }: RewardScale): boolean =>
  object === 'win'
    ? a.interval[0] > b.interval[1] + FAR.win
    : isSurelyAhead(a, { ...b, margin: b.margin + FAR.points * spread }, object);

/** What a bout between equals comes to. */
export const evenResult = (par: number): BoutResult => ({
  value: par,
  interval: [par, par],
  games: Infinity,
  margin: 0,
  marginError: 0,
});
