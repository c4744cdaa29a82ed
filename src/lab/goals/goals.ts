import type { BotSpec } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import type { Goal } from '../../game/records';
import { runInOrder } from '../../sim/runner';
import { audit } from '../audit/audit';
import type { Finding } from '../audit/report';
import { Comparison } from '../compare/comparison';
import { DEFAULT_MAIN_GAMES } from '../compare/line-ups';
import { measure, type ComparedMetric } from '../compare/measure';
import type { Subject } from '../jobs';
import { sumOf } from '../math';
import { definitionIn, REVISIONS, runnerFor } from '../plan';
import type { Interval, Progress, RunFacts, Status } from '../report';
import { DEFAULT_SEED, type PlaySettings, type RunControl } from '../settings';
import { judge } from '../statistics';
import { setupsFor } from '../train/train';
import {
  areMet,
  blankCheck,
  cardFindingsOf,
  checkCards,
  checkFigures,
  isAboutCards,
  isAboutDecks,
  playerCountsOf,
  refuseBadGoals,
  resultOf,
  targetOf,
  type GoalCheck,
  type GoalResult,
} from './checks';
import { gamesIn, mergeFigures, mirrorJobs, type Figures } from './mirror';

export interface GoalSettings extends PlaySettings {
  goals: Goal[];
  /** At each player count. */
  games?: number;
  /** Fills every seat. */
  bot?: BotSpec;
  /** In place of `bot`, at these player counts. */
  botsByCount?: ReadonlyMap<number, BotSpec>;
}

export interface GoalsReport extends RunFacts {
  /** Whether every goal that applies has passed at every player count. */
  met: boolean;
  goals: GoalResult[];
  players: number[];
}

export const countsWithGoals = (definition: Definition, goals: Goal[]): number[] =>
  playerCountsOf(definition).filter((count) => goals.some(({ players = count }) => players === count));

function checkMeasured(goal: Goal, players: number, measured: ComparedMetric[]): GoalCheck {
  const id = goal.metric === 'seat_gap' && players === 2 ? 'first_player_advantage' : goal.metric;
  const found = measured.find((other) => other.id === id);
  if (!found) return blankCheck(players, measured.length > 0 ? 'not_applicable' : 'unclear');
  // No interval can show that a share is exactly nothing.
  const interval: Interval = goal.max === 0 && found.after === 0 ? [0, 0] : found.after_interval;
  return { players, value: found.after, interval, verdict: judge(interval, targetOf(goal), found.games) };
}

/** Checks the designer's own targets at every player count that the game supports. */
export async function checkGoals(
  subject: Subject,
  settings: GoalSettings,
  control: RunControl<GoalsReport> = {},
): Promise<GoalsReport> {
  const definition = definitionIn(subject);
  const { goals, options, bot = 'baseline', seed = DEFAULT_SEED, games = DEFAULT_MAIN_GAMES } = settings;
  refuseBadGoals(goals, definition);
  const countsOf = (some: Goal[]): number[] => countsWithGoals(definition, some);
  const botAt = (players: number): BotSpec => settings.botsByCount?.get(players) ?? bot;
  const counts = countsOf(goals);
  const tables = new Map(
    countsOf(goals.filter((goal) => !isAboutDecks(goal) && !isAboutCards(goal))).map((players) => [
      players,
      new Comparison(definition, [definition], { ...settings, players, bots: [botAt(players)] }),
    ]),
  );
  // These two give every deck its turn in every seat.
  const mirrors = new Map(
    countsOf(goals.filter(isAboutDecks)).map((players): [number, Figures] => [players, {}]),
  );
  const audits = new Map<number, { progress: Progress; flaws: Finding[] | null }>();

  function progress(): Progress {
    const parts = [
      ...[...tables.values(), ...audits.values()].map((part) => part.progress),
      ...[...mirrors.values()].map((figures) => ({ played: gamesIn(figures), planned: games })),
    ];
    return { played: sumOf(parts, ({ played }) => played), planned: sumOf(parts, ({ planned }) => planned) };
  }

  function report(status: Status): GoalsReport {
    const measured = new Map(
      [...tables].map(([players, table]) => [players, measure(table, table.contenders[0])]),
    );
    const check = (goal: Goal, players: number): GoalCheck => {
      if (isAboutCards(goal)) return checkCards(goal, players, audits.get(players)?.flaws ?? null);
      if (isAboutDecks(goal)) return checkFigures(goal, players, mirrors.get(players) ?? {});
      return checkMeasured(goal, players, measured.get(players) ?? []);
    };
    const rows = goals.map((goal) =>
      resultOf(
        goal,
        countsOf([goal]).map((players) => check(goal, players)),
      ),
    );
    const met = status === 'complete' && areMet(rows);
    return { met, goals: rows, players: counts, status, progress: progress(), seed, revisions: REVISIONS };
  }

  const announce = (): void => control.onProgress?.(progress(), () => report('running'));
  const { signal } = control;
  const runner = runnerFor(subject, control.runner);
  for (const table of tables.values()) await table.run(control, announce);
  for (const [players, figures] of mirrors) {
    const jobs = mirrorJobs(
      { bot: botAt(players), seed, setups: setupsFor(definition, { players, options }) },
      0,
      games,
    );
    for await (const [, result] of runInOrder(runner, jobs, signal)) {
      if (result.kind === 'mirror') mergeFigures(figures, result.figures);
      announce();
    }
  }
  for (const players of countsOf(goals.filter(isAboutCards))) {
    if (signal?.aborted) break;
    const onProgress = (soFar: Progress): void => {
      audits.set(players, { progress: soFar, flaws: null });
      announce();
    };
    const audited = await audit({ definition }, { players, options, seed }, { runner, signal, onProgress });
    audits.set(players, { progress: audited.progress, flaws: cardFindingsOf(audited) });
  }
  return report(signal?.aborted ? 'cancelled' : 'complete');
}
