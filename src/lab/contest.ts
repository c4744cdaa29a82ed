import type { BotSpec } from '../bots/registry';
import type { ResolvedSetup } from '../engine/setup';
import type { Definition } from '../game/definition';
import { runInOrder, type CancelSignal } from '../sim/runner';
import { createTally, mergeTally, type Tally } from '../sim/tally';
import type { GamesJob, LabRunner } from './jobs';
import { sumOf } from './math';
import { splitIntoJobs } from './plan';
import type { Estimate } from './report';
import { estimateRate } from './statistics';

/** One bot's side against another bot in every other seat. Seats rotate. */
export interface Contest {
  bot: BotSpec;
  /** In a co-operative game `bot` fills every seat, and this is not used. */
  rival: BotSpec;
  setup: ResolvedSetup;
  seed: number;
  games: number;
}

/** `value` is the side's win rate. Sides that tie share the win, and all share an unfinished game. */
export interface ContestResult extends Estimate {
  games: number;
}

export function countSides({ players }: Definition, setup: { players: number }): number {
  return players.sides === 'rivals' ? setup.players : players.sides === 'teams' ? players.teams : 1;
}

export function contestJobs(
  definition: Definition,
  contest: Contest,
  matchup = 'contest',
): Iterable<GamesJob> {
  const { bot, rival, setup, seed, games } = contest;
  const sides = countSides(definition, setup);
  const bots = Array.from({ length: setup.players }, (_, seat) => (seat % sides === 0 ? bot : rival));
  return splitIntoJobs({ matchup, bots, setups: [setup], seed, rotateSeats: true, record: {} }, 0, games);
}

export function resultOf({ bots, games }: Tally, sides: number): ContestResult {
  const wins = sumOf(bots[0], (seat) => seat.wins);
  const shares = sides === 1 ? 0 : sumOf(bots[0], (seat) => seat.shares);
  const rate =
    sides === 2 ? estimateRate(wins, games, undefined, 2 * shares) : estimateRate(wins + shares, games);
  return { ...rate, games };
}

/** After a cancel, the result is of the games that were played. */
export async function playContest(
  definition: Definition,
  contest: Contest,
  runner: LabRunner,
  signal?: CancelSignal,
): Promise<ContestResult> {
  const tally = createTally(contest.setup.players);
  for await (const [, result] of runInOrder(runner, contestJobs(definition, contest), signal)) {
    if (result.kind === 'games') mergeTally(tally, result.tally);
  }
  return resultOf(tally, countSides(definition, contest.setup));
}
