import { findBotProblem, nameOfBot, type BotSpec } from '../../bots/registry';
import { resolveSetup, type Setup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { runInOrder } from '../../sim/runner';
import { createTally, mergeTally, type Tally } from '../../sim/tally';
import { contestJobs, countSides, resultOf, type ContestResult } from '../contest';
import type { GamesJob } from '../jobs';
import { ratio, sumOf } from '../math';
import { runnerFor } from '../plan';
import type { Estimate, Status } from '../report';
import { checkPlaySettings, DEFAULT_SEED, SettingsError, type RunControl } from '../settings';

export const DEFAULT_PAIRING_GAMES = 200;
export const MAX_ENTRANTS = 12;

export interface RoundRobinSettings extends Setup {
  bots: BotSpec[];
  /** For each pairing. */
  games?: number;
  seed?: number;
}

export interface RoundRobinReport {
  status: Status;
  progress: { played: number; planned: number };
  seed: number;
  bots: string[];
  /** 1 in a co-operative game, where each bot plays with copies of itself and has only its own cell. */
  sides: number;
  /** The row's side against the column's bot in every other seat; null where nothing was played. */
  matrix: (ContestResult | null)[][];
  /** By bot, the mean of its row. */
  means: (Estimate | null)[];
}

/** Between two sides one run answers for both bots. With more, one against many is not many against one. */
function pairingsOf(count: number, sides: number): [number, number][] {
  const all = Array.from({ length: count * count }, (_, i): [number, number] => [
    Math.floor(i / count),
    i % count,
  ]);
  return all.filter(([row, column]) =>
    sides === 1 ? row === column : sides === 2 ? row < column : row !== column,
  );
}

const opposite = ({ value, interval: [low, high], games }: ContestResult): ContestResult => ({
  value: 1 - value,
  interval: [1 - high, 1 - low],
  games,
});

/** The pairings share their deals and so are not independent: the mean of their bounds is safe all the same. */
function meanOfRow(row: (ContestResult | null)[]): Estimate | null {
  const cells = row.filter((cell) => cell !== null);
  const mean = (read: (cell: ContestResult) => number): number => ratio(sumOf(cells, read), cells.length);
  if (cells.length === 0) return null;
  return {
    value: mean(({ value }) => value),
    interval: [mean(({ interval }) => interval[0]), mean(({ interval }) => interval[1])],
  };
}

/** Every bot against every other, all on the same deals. */
export async function roundRobin(
  definition: Definition,
  settings: RoundRobinSettings,
  control: RunControl<RoundRobinReport> = {},
): Promise<RoundRobinReport> {
  checkPlaySettings(settings);
  const { bots, players, options, decks, games = DEFAULT_PAIRING_GAMES, seed = DEFAULT_SEED } = settings;
  const setup = resolveSetup(definition, { players, options, decks });
  const sides = countSides(definition, setup);
  const least = Math.min(2, sides);
  if (bots.length < least || bots.length > MAX_ENTRANTS) {
    throw new SettingsError(`A round-robin takes ${least} to ${MAX_ENTRANTS} bots, not ${bots.length}.`);
  }
  for (const bot of bots) {
    const problem = findBotProblem(bot, definition.bots.strategies);
    if (problem) throw new SettingsError(problem);
  }
  const pairings = pairingsOf(bots.length, sides);
  const tallies: Tally[] = pairings.map(() => createTally(setup.players));
  const progress = (): RoundRobinReport['progress'] => ({
    played: sumOf(tallies, (tally) => tally.games),
    planned: pairings.length * games,
  });

  function report(status: Status): RoundRobinReport {
    const matrix: RoundRobinReport['matrix'] = bots.map(() => bots.map(() => null));
    pairings.forEach(([row, column], index) => {
      if (tallies[index].games === 0) return;
      const result = (matrix[row][column] = resultOf(tallies[index], sides));
      if (sides === 2) matrix[column][row] = opposite(result);
    });
    return {
      status,
      progress: progress(),
      seed,
      bots: bots.map(nameOfBot),
      sides,
      matrix,
      means: matrix.map(meanOfRow),
    };
  }

  function* jobs(): Generator<GamesJob> {
    for (const [index, [row, column]] of pairings.entries())
      yield* contestJobs(
        definition,
        { bot: bots[row], rival: bots[column], setup, seed, games },
        String(index),
      );
  }

  for await (const [job, result] of runInOrder(
    runnerFor({ definition }, control.runner),
    jobs(),
    control.signal,
  )) {
    if (result.kind === 'games') mergeTally(tallies[Number(job.matchup)], result.tally);
    control.onProgress?.(progress(), () => report('running'));
  }
  return report(control.signal?.aborted ? 'cancelled' : 'complete');
}
