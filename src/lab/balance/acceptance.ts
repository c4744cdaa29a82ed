// A proposal as an experiment: what is locked in the log, and how its run measures both versions.
import type { ExperimentPlan } from '../../game/experiment-log';
import { GOAL_METRICS, type Goal } from '../../game/records';
import type { ComparedMetric } from '../compare/measure';
import type { ExperimentSettings, Measured } from '../experiment/experiment';
import { listed } from '../figures';
import { checkCards, checkFigures, isAboutCards, type GoalCheck } from '../goals/checks';
import { gamesIn } from '../goals/mirror';
import { GOAL_TERMS } from '../goals/terms';
import type { Subject } from '../jobs';
import { DEFAULT_SEED, type RunControl } from '../settings';
import { around, combinedError } from '../statistics';
import { Journal, Stopped } from './journal';
import { Judge, LOOKS, type Player, type VersionEvidence, type Version } from './judge';
import type { BalanceReport, BalanceSettings, BalanceProposal } from './report';

/** Its thresholds are the goals at the first player count, since an experiment plays one. */
export function experimentOf(
  { players: [players] }: BalanceReport,
  { changes, goals }: BalanceProposal,
  { options = {}, decks, games, bot }: Omit<BalanceSettings, 'draft'>,
): ExperimentPlan {
  const own = goals.filter(
    ({ checks: [check] }) => check.players === players && check.verdict !== 'not_applicable',
  );
  const aims = listed([...new Set(own.map(({ metric }) => `“${GOAL_TERMS[metric].label}”`))]);
  const what = changes.length === 1 ? 'this change' : `these ${changes.length} changes`;
  return {
    hypothesis: `With ${what} from Balance, the game meets its ${own.length === 1 ? 'goal' : 'goals'} for ${aims}.`,
    thresholds: own.map(({ metric, target: { min, max } }) => ({
      metric,
      of: 'after',
      min: min ?? undefined,
      max: max ?? undefined,
    })),
    settings: {
      method: 'goals',
      players,
      games,
      decks,
      options: Object.keys(options).length > 0 ? options : undefined,
      bots: typeof bot === 'string' ? [bot] : undefined,
    },
  };
}

type Side = Pick<VersionEvidence, 'figures' | 'flaws'>;

function compare(goal: Goal, players: number, sides: Side[]): ComparedMetric[] {
  const [was, now] = sides.map(({ figures, flaws }): GoalCheck =>
    isAboutCards(goal) ? checkCards(goal, players, flaws) : checkFigures(goal, players, figures),
  );
  if (was.value === null || now.value === null || !was.interval || !now.interval) return [];
  const reach = combinedError(was.interval[1] - was.value, now.interval[1] - now.value);
  const { label, unit } = GOAL_TERMS[goal.metric];
  return [
    {
      id: goal.metric,
      label,
      unit,
      group: 'wins',
      before: was.value,
      after: now.value,
      interval: around(now.value - was.value, reach).interval,
      significant: Math.abs(now.value - was.value) > reach,
      after_interval: now.interval,
      games: gamesIn(sides[1].figures),
    },
  ];
}

/** Each version is played by a bot that is adapted to it, unless the settings name one. */
export async function compareOnGoals(
  _subject: Subject,
  settings: ExperimentSettings,
  { onProgress, ...control }: RunControl<unknown>,
): Promise<Measured> {
  const { before, after, thresholds, seed = DEFAULT_SEED } = settings;
  const goals = thresholds.flatMap(({ metric: id, min, max }): Goal[] =>
    GOAL_METRICS.flatMap((metric) => (metric === id ? { metric, min, max } : [])),
  );
  const journal = new Journal('', {
    ...control,
    onProgress: (progress) => onProgress?.(progress, () => null),
  });
  const judge = new Judge(before, { ...settings, goals, bot: settings.bots?.[0] }, control, journal);
  const [players] = judge.counts;

  async function read(version: Version, { bot }: Player, name: string): Promise<Side> {
    const playing = () => Promise.resolve(bot);
    const figures = await judge.measure(version, players, playing, name, LOOKS.length);
    const { flaws } = await judge.auditCards(version, players, playing, name);
    return { figures, flaws };
  }

  try {
    const earlier = await read({ definition: before }, await judge.prepare(players), 'before');
    const adapted = await judge.adapt({ definition: after }, players, 'after', true);
    const sides = [earlier, await read({ definition: after }, adapted, 'after')];
    // Which deck comes nearest to missing its range has no meaning without a range.
    const others = GOAL_METRICS.filter(
      (id) => id !== 'deck_win_rate' && !goals.some(({ metric }) => metric === id),
    );
    const metrics = [...goals, ...others.map((metric) => ({ metric }))].flatMap((goal) =>
      compare(goal, players, sides),
    );
    return { metrics, status: 'complete', progress: journal.progress, seed };
  } catch (error) {
    if (error instanceof Stopped)
      return { metrics: [], status: 'cancelled', progress: journal.progress, seed };
    throw error;
  }
}
