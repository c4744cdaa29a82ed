// How a goal is read from mirror games or from an audit, and how its checks add up to a verdict.
import type { Definition } from '../../game/definition';
import type { Goal, GoalMetric } from '../../game/records';
import type { AuditReport, Finding } from '../audit/report';
import { plural } from '../figures';
import type { Interval, Target, Verdict } from '../report';
import { SettingsError } from '../settings';
import { combinedError, judge, zFor } from '../statistics';
import { errorOf, gamesIn, meansOf, type Figures } from './mirror';
import { GOAL_TERMS } from './terms';

export interface GoalCheck {
  players: number;
  value: number | null;
  interval: Interval | null;
  verdict: Verdict;
}

export interface GoalResult {
  metric: GoalMetric;
  target: Target;
  verdict: Verdict;
  checks: GoalCheck[];
}

export const WORST_FIRST: Verdict[] = ['fail', 'unclear', 'pass', 'not_applicable'];

export const targetOf = ({ min, max }: Goal): Target => ({ min: min ?? null, max: max ?? null });

export const isAboutCards = ({ metric }: Pick<Goal, 'metric'>): boolean => metric === 'flawed_cards';
export const isAboutDecks = ({ metric }: Pick<Goal, 'metric'>): boolean => metric.startsWith('deck_');
export const isGap = ({ metric }: Pick<Goal, 'metric'>): boolean => metric.endsWith('_gap');

export const playerCountsOf = ({ players: { min, max } }: Definition): number[] =>
  Array.from({ length: max - min + 1 }, (_, extra) => min + extra);

/** A game that has never had goals starts from these. */
export const usualGoals = ({ players }: Definition): Goal[] => [
  { metric: 'turns_per_player', min: 5, max: 25 },
  players.sides === 'cooperative' || players.max === 1
    ? { metric: 'win_rate', min: 0.3, max: 0.7 }
    : { metric: 'seat_gap', max: 0.1 },
  { metric: 'unfinished_rate', max: 0.01 },
];

export function refuseBadGoals(goals: Goal[], definition: Definition): void {
  if (goals.length === 0)
    throw new SettingsError('This game has no goals yet. Add one, such as a range for its length.');
  goals.forEach(({ metric, min, max, players }, index) => {
    const refuse = (cause: string): never => {
      throw new SettingsError(`Goal ${index + 1} (${GOAL_TERMS[metric].label}) ${cause}.`);
    };
    if (min === undefined && max === undefined) refuse('needs a least or a greatest value');
    if ((min ?? -Infinity) > (max ?? Infinity)) refuse('has a least value above its greatest');
    if (GOAL_TERMS[metric].unit !== 'number' && (min ?? max ?? 0) > 1) refuse('is a share, from 0 to 1');
    if (isAboutCards({ metric }) && (min ?? 0) > 0) refuse('takes only a greatest value');
    if (players !== undefined && !playerCountsOf(definition).includes(players))
      refuse(`is for ${plural(players, 'player')}, which the game does not allow`);
  });
}

/** Those of `names` that the goal is about. There are none where it does not apply. */
export function figuresOf({ metric }: Goal, names: string[]): string[] {
  const group = metric === 'seat_gap' ? 'seats.' : isAboutDecks({ metric }) ? 'decks.' : null;
  const own = names.filter((name) => (group ? name.startsWith(group) : name === metric));
  return group && own.length < 2 ? [] : own;
}

/** How far a value lies outside the goal. It is negative inside. */
export const overshoot = (
  { min = -Infinity, max = Infinity }: Pick<Goal, 'min' | 'max'>,
  value: number,
): number => Math.max(min - value, value - max);

const worstOf = (verdicts: Verdict[]): Verdict =>
  WORST_FIRST.find((worst) => verdicts.includes(worst)) ?? 'not_applicable';

export const blankCheck = (players: number, verdict: Verdict): GoalCheck => ({
  players,
  value: null,
  interval: null,
  verdict,
});

/** `alpha` is the chance that an interval misses. */
export function checkFigures(goal: Goal, players: number, figures: Figures, alpha = 0.05): GoalCheck {
  const games = gamesIn(figures);
  const means = meansOf(figures);
  const names = figuresOf(goal, Object.keys(figures)).sort((a, b) => means[a] - means[b]);
  if (names.length === 0) return blankCheck(players, games > 0 ? 'not_applicable' : 'unclear');
  const top = GOAL_TERMS[goal.metric].unit === 'number' ? Infinity : 1;
  // Among several seats or decks one may look bad by chance, whereas a pass needs them all to be good.
  const choices = isGap(goal) ? (names.length * (names.length - 1)) / 2 : names.length;
  const checkOf = (value: number, error: number): GoalCheck & { value: number } => {
    const reach = error * zFor(overshoot(goal, value) > 0 ? alpha / choices : alpha);
    // No interval can show that a share is exactly nothing.
    const isNothing = goal.max === 0 && value === 0;
    const interval: Interval = isNothing
      ? [0, 0]
      : [Math.max(0, value - reach), Math.min(top, value + reach)];
    return { players, value, interval, verdict: judge(interval, targetOf(goal), games) };
  };
  if (isGap(goal)) {
    const [worst, best] = [names[0], names[names.length - 1]];
    // What one side wins, the others lose.
    const opposition = Math.sqrt(names.length / (names.length - 1));
    const error = opposition * combinedError(errorOf(figures[best]), errorOf(figures[worst]));
    return checkOf(means[best] - means[worst], error);
  }
  const checks = names
    .map((name) => checkOf(means[name], errorOf(figures[name])))
    .sort((a, b) => overshoot(goal, b.value) - overshoot(goal, a.value));
  return { ...checks[0], verdict: worstOf(checks.map(({ verdict }) => verdict)) };
}

/** Null if the audit did not get to judge the cards, or had too few games to clear them. */
export function cardFindingsOf({
  findings,
  unjudged = [],
  status,
  too_few_games,
}: AuditReport): Finding[] | null {
  const flawed = findings.filter(({ kind }) => kind === 'dead_card' || kind === 'overpowered_card');
  return status === 'complete' && unjudged.length === 0 && (flawed.length > 0 || !too_few_games)
    ? flawed
    : null;
}

export function checkCards(goal: Goal, players: number, flaws: readonly unknown[] | null): GoalCheck {
  if (!flaws) return blankCheck(players, 'unclear');
  const value = flaws.length;
  return { players, value, interval: [value, value], verdict: overshoot(goal, value) > 0 ? 'fail' : 'pass' };
}

export const resultOf = (goal: Goal, checks: GoalCheck[]): GoalResult => ({
  metric: goal.metric,
  target: targetOf(goal),
  verdict: worstOf(checks.map(({ verdict }) => verdict)),
  checks,
});

/** Whether some goal applies, and all that do have passed. */
export const areMet = (results: GoalResult[]): boolean =>
  worstOf(results.map(({ verdict }) => verdict)) === 'pass';
