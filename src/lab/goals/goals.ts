import type { BotSpec } from '../../bots/registry';
import type { Definition } from '../../game/definition';
import type { Goal, GoalMetric } from '../../game/records';
import { PLAIN_TERMS } from '../compare/catalog';
import { Comparison } from '../compare/comparison';
import { measure } from '../compare/measure';
import { plural } from '../figures';
import type { Subject } from '../jobs';
import { sumOf } from '../math';
import { definitionIn, REVISIONS } from '../plan';
import type { Interval, RunFacts, Status, Target, Verdict } from '../report';
import { DEFAULT_SEED, SettingsError, type PlaySettings, type RunControl } from '../settings';
import { judge } from '../statistics';

export interface GoalSettings extends PlaySettings {
  goals: Goal[];
  /** At each player count. */
  games?: number;
  /** Fills every seat. */
  bot?: BotSpec;
  /** In place of `bot`, at these player counts. */
  botsByCount?: ReadonlyMap<number, BotSpec>;
}

export interface GoalCheck {
  players: number;
  value: number | null;
  interval: Interval | null;
  verdict: Verdict;
}

export interface GoalsReport extends RunFacts {
  /** Whether every goal that applies has passed at every player count. */
  met: boolean;
  goals: { metric: GoalMetric; target: Target; verdict: Verdict; checks: GoalCheck[] }[];
  players: number[];
}

export const WORST_FIRST: Verdict[] = ['fail', 'unclear', 'pass', 'not_applicable'];

const playerCountsOf = ({ players: { min, max } }: Definition): number[] =>
  Array.from({ length: max - min + 1 }, (_, extra) => min + extra);

export const countsWithGoals = (definition: Definition, goals: Goal[]): number[] =>
  playerCountsOf(definition).filter((count) => goals.some(({ players = count }) => players === count));

function refuseBadGoals(goals: Goal[], counts: number[]): void {
  if (goals.length === 0)
    throw new SettingsError('This game has no goals yet. Add one, such as a range for its length.');
  goals.forEach(({ metric, min, max, players }, index) => {
    const refuse = (cause: string): never => {
      throw new SettingsError(`Goal ${index + 1} (${PLAIN_TERMS[metric].label}) ${cause}.`);
    };
    if (min === undefined && max === undefined) refuse('needs a least or a greatest value');
    if ((min ?? -Infinity) > (max ?? Infinity)) refuse('has a least value above its greatest');
    if (PLAIN_TERMS[metric].unit !== 'number' && (min ?? max ?? 0) > 1) refuse('is a share, from 0 to 1');
    if (players !== undefined && !counts.includes(players))
      refuse(`is for ${plural(players, 'player')}, which the game does not allow`);
  });
}

/** Checks the designer's own targets at every player count that the game supports. */
export async function checkGoals(
  subject: Subject,
  settings: GoalSettings,
  control: RunControl<GoalsReport> = {},
): Promise<GoalsReport> {
  const definition = definitionIn(subject);
  const { goals, bot = 'baseline', seed = DEFAULT_SEED } = settings;
  refuseBadGoals(goals, playerCountsOf(definition));
  const counts = countsWithGoals(definition, goals);
  const tables = counts.map(
    (players) =>
      new Comparison(definition, [definition], {
        ...settings,
        players,
        bots: [settings.botsByCount?.get(players) ?? bot],
      }),
  );
  const progress = (): GoalsReport['progress'] => ({
    played: sumOf(tables, (table) => table.progress.played),
    planned: sumOf(tables, (table) => table.progress.planned),
  });

  function report(status: Status): GoalsReport {
    const measured = tables.map((table) => measure(table, table.contenders[0]));
    const rows = goals.map(({ metric, min = null, max = null, players: only }) => {
      const target = { min, max };
      const checks = counts.flatMap((players, at): GoalCheck[] => {
        if (only !== undefined && only !== players) return [];
        const id = metric === 'seat_gap' && players === 2 ? 'first_player_advantage' : metric;
        const found = measured[at].find((other) => other.id === id);
        if (!found)
          return [
            {
              players,
              value: null,
              interval: null,
              verdict: measured[at].length > 0 ? 'not_applicable' : 'unclear',
            },
          ];
        // No interval can show that a share is exactly nothing.
        const interval: Interval = max === 0 && found.after === 0 ? [0, 0] : found.after_interval;
        return [{ players, value: found.after, interval, verdict: judge(interval, target, found.games) }];
      });
      const verdict =
        WORST_FIRST.find((worst) => checks.some((check) => check.verdict === worst)) ?? 'not_applicable';
      return { metric, target, verdict, checks };
    });
    const verdicts = rows.map(({ verdict }) => verdict).filter((verdict) => verdict !== 'not_applicable');
    const met =
      status === 'complete' && verdicts.length > 0 && verdicts.every((verdict) => verdict === 'pass');
    return { met, goals: rows, players: counts, status, progress: progress(), seed, revisions: REVISIONS };
  }

  for (const table of tables)
    await table.run(control, () => control.onProgress?.(progress(), () => report('running')));
  return report(tables.every(({ status }) => status === 'complete') ? 'complete' : 'cancelled');
}
