import { BOT_NAMES, findBotProblem, kindOfBot, nameOfBot } from '../../bots/registry';
import type { ResolvedSetup } from '../../engine/setup';
import { createDetail, mergeDetail } from '../../sim/observe/detail';
import { runInOrder } from '../../sim/runner';
import { createTally, mergeTally, type Tally } from '../../sim/tally';
import type { Subject } from '../jobs';
import { ratio, sumOf } from '../math';
import { definitionIn, REVISIONS, runnerFor, setupFor, splitIntoJobs } from '../plan';
import { describeDetail } from './detail';
import type { ProbeReport, Status, WinCount } from '../report';
import {
  checkPlaySettings,
  DEFAULT_PROBE_GAMES,
  DEFAULT_SEED,
  MAX_PLAYERS,
  SettingsError,
  type Clock,
  type ProbeSettings,
  type RunControl,
} from '../settings';
import {
  distributionOf,
  endingsOf,
  estimateMean,
  estimateRate,
  meanOf,
  momentsOf,
  stopsOf,
} from '../statistics';

/** Each seating of decks is compiled on its own, so a game with many decks gets a balanced sample. */
const MAX_DECK_SEATINGS = 120;
const EXAMPLES = 6;

/** Seatings in which every deck sits in every seat equally often. Two players get every ordered pair. */
export function rotateDecks(decks: readonly string[], players: number): string[][] {
  const seatings: string[][] = [];
  const strides = decks.length > players ? decks.length - 1 : 1;
  for (let stride = 1; stride <= strides; stride++) {
    const offsets = Array.from({ length: players }, (_, seat) => (seat * stride) % decks.length);
    if (stride > 1 && (new Set(offsets).size < players || seatings.length >= MAX_DECK_SEATINGS)) continue;
    seatings.push(
      ...decks.map((_, shift) => offsets.map((offset) => decks[(shift + offset) % decks.length])),
    );
  }
  return seatings;
}

function setupsFor(subject: Subject, settings: ProbeSettings): ResolvedSetup[] {
  const { bots, options } = settings;
  const players = bots.length;
  const definition = 'definition' in subject ? subject.definition : null;
  if (players < 1 || players > MAX_PLAYERS) {
    throw new SettingsError(`Name one bot for each player, from 1 to ${MAX_PLAYERS}, not ${players}.`);
  }
  if (!definition && (players !== 2 || !bots.every((bot) => BOT_NAMES.includes(kindOfBot(bot))))) {
    throw new SettingsError(`A hand-written engine is played by two of ${BOT_NAMES.join(', ')}.`);
  }
  for (const bot of bots) {
    const problem = findBotProblem(bot, definition?.bots.strategies ?? []);
    if (problem) throw new SettingsError(problem);
  }
  const chosen = setupFor(subject, { players, options, decks: settings.decks });
  if (!settings.rotateDecks) return [chosen];
  const pool = settings.decks?.length ? settings.decks : (definition?.decks.map(({ id }) => id) ?? []);
  if (pool.length === 0) throw new SettingsError('This game has no named decks to rotate.');
  return rotateDecks(pool, players).map((decks) => setupFor(subject, { players, options, decks }));
}

function countWins(wins: number, games: number): WinCount {
  const { value, interval } = estimateRate(wins, games);
  return { wins, win_rate: value, interval };
}

function describeTally(
  tally: Tally,
  botNames: string[],
): Omit<ProbeReport, 'timing' | 'status' | 'progress' | 'seed' | 'examples'> {
  const { games, ties, unfinished, losses } = tally;
  return {
    games,
    ties,
    unfinished,
    mean_turns: meanOf(tally.lengths),
    seats: tally.seats.map(({ wins, turns, score }) => ({
      ...countWins(wins, games),
      mean_turns: ratio(turns, games),
      mean_score: ratio(score, games),
    })),
    bots: tally.bots.map((seats, bot) => ({
      name: botNames[bot],
      ...countWins(
        sumOf(seats, ({ wins }) => wins),
        games,
      ),
      mean_score: ratio(
        sumOf(seats, ({ score }) => score),
        games,
      ),
    })),
    endings: endingsOf(tally),
    losses,
    tie_rate: estimateRate(ties, games),
    unfinished_rate: estimateRate(unfinished, games),
    mean_turns_interval: estimateMean(momentsOf(tally.lengths)).interval,
    decks: [...tally.decks]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([id, deck]) => ({ id, games: deck.games, ...countWins(deck.wins, deck.games) })),
    stops: stopsOf(tally.stops),
    length: distributionOf(tally.lengths),
    revisions: REVISIONS,
  };
}

/** Plays the bots against each other, and counts wins, endings and turns. */
export async function probe(
  subject: Subject,
  settings: ProbeSettings,
  control: RunControl<ProbeReport> & { clock?: Clock } = {},
): Promise<ProbeReport> {
  checkPlaySettings(settings);
  const { bots, games = DEFAULT_PROBE_GAMES, seed = DEFAULT_SEED } = settings;
  const setups = setupsFor(subject, settings);
  const tally = createTally(bots.length);
  const examples: ProbeReport['examples'] = [];
  const detail = createDetail();
  const started = control.clock?.();

  const report = (status: Status): ProbeReport => {
    const now = control.clock?.();
    const speed = (unit: 'seconds' | 'cpuSeconds'): number =>
      now && started ? ratio(tally.games, now[unit] - started[unit]) : 0;
    return {
      ...describeTally(tally, bots.map(nameOfBot)),
      timing: { games_per_second: speed('seconds'), games_per_cpu_second: speed('cpuSeconds') },
      examples: [...examples],
      ...(settings.detail && {
        detail: describeDetail(detail, definitionIn(subject), setups[0], tally.games),
      }),
      status,
      progress: { played: tally.games, planned: games },
      seed,
    };
  };

  const run = {
    matchup: 'probe',
    bots,
    setups,
    seed,
    rotateSeats: !settings.fixedSeats,
    record: { examples: EXAMPLES, detail: settings.detail },
  };
  const jobs = splitIntoJobs(run, 0, games);
  for await (const [, result] of runInOrder(runnerFor(subject, control.runner), jobs, control.signal)) {
    if (result.kind === 'contract') throw new Error(`The engine is broken. ${result.checks[0].message}`);
    if (result.kind !== 'games') continue;
    mergeTally(tally, result.tally);
    if (result.detail) mergeDetail(detail, result.detail);
    for (const example of result.examples) {
      const rotation = Math.floor(example.game / (run.rotateSeats ? bots.length : 1));
      examples.push({ matchup: run.matchup, ...example, setup: setups[rotation % setups.length] });
    }
    control.onProgress?.({ played: tally.games, planned: games }, () => report('running'));
  }
  return report(tally.games === games ? 'complete' : 'cancelled');
}
