import type { Estimate, MetricId, Target, Verdict } from '../report';
import { MIN_GAMES_FOR_VERDICT } from '../statistics';
import { roundedPercent } from '../figures';

const tenths = (value: number): string => value.toFixed(1);
const points = (share: number): string => `${tenths(share * 100)} points`;

interface Wording {
  format: (value: number) => string;
  fact: (figure: string) => string;
  good: string;
  low?: string;
  high?: string;
}

/** Each says only what these bots and their position score show, so that no two can disagree. */
const WORDING: Record<MetricId, Wording> = {
  baseline_vs_random: {
    format: roundedPercent,
    fact: (figure) => `Baseline beats Random in ${figure} of games`,
    good: 'sensible play pays',
    low: 'either luck decides, or the bots misread the game',
  },
  strong_vs_baseline: {
    format: roundedPercent,
    fact: (figure) => `Strong beats Baseline in ${figure} of games`,
    good: 'planning pays',
    low: 'these bots gain little by planning',
  },
  first_player_advantage: {
    format: points,
    fact: (figure) => `The seats' win rates are ${figure} apart`,
    good: 'the seats are even for this bot',
    high: 'the seat matters much for this bot',
  },
  action_usage: {
    format: roundedPercent,
    fact: (figure) => `Strong's least-used core verb makes up ${figure} of its actions`,
    good: 'it uses every core verb often',
    low: 'this bot seldom takes it',
  },
  tension: {
    format: points,
    fact: (figure) =>
      `Going by the position score, the chance of winning swings by ${figure} in a typical game`,
    good: 'the score swings well',
    low: 'the score shows little of what is at stake',
    high: 'the score swings widely',
  },
  lead_changes: {
    format: tenths,
    fact: (figure) => `The lead in position score changes ${figure} times a game`,
    good: 'it changes hands often',
    low: 'it seldom changes hands',
  },
  comeback_rate: {
    format: roundedPercent,
    fact: (figure) => `The winner comes from far behind in position score in ${figure} of games`,
    good: 'a large lead is sometimes lost',
    low: 'the score seldom shows a comeback',
    high: 'a large lead is often lost',
  },
  flatness_ratio: {
    format: roundedPercent,
    fact: (figure) => `${figure} of games have five turns in a row that barely move the position score`,
    good: 'it seldom stands still for long',
    high: 'it often stands still',
  },
  final_stretch_volatility: {
    format: points,
    fact: (figure) => `In the last quarter of a game the score’s chance of winning swings by ${figure}`,
    good: 'about as much as over the whole game, or more',
    low: 'less than over the whole game',
  },
  decision_density: {
    format: tenths,
    fact: (figure) => `A decision offers ${figure} different actions on average`,
    good: '',
  },
};

/** The finding as one sentence. `fact` replaces its opening, where there is a plainer one. */
export function describeMetric(
  id: MetricId,
  { value, verdict, target, games }: Estimate & { verdict: Verdict; target: Target; games: number },
  fact?: string,
): string {
  const { format, ...words } = WORDING[id];
  const opening = fact ?? words.fact(format(value));
  if (verdict === 'not_applicable') return `${opening}.`;
  if (verdict === 'pass') return `${opening}: ${words.good}.`;
  const { min, max } = target;
  let aim = min === null ? `at most ${format(max ?? 0)}` : `at least ${format(min)}`;
  if (min !== null && max !== null) aim = `${format(min).replace(' points', '')} to ${format(max)}`;
  if (id === 'first_player_advantage') aim = `a gap of ${aim}`;
  if (verdict === 'fail')
    return `${opening}: ${value < (min ?? 0) ? words.low : words.high} (aim for ${aim}).`;
  return games < MIN_GAMES_FOR_VERDICT
    ? `${opening}, but a verdict needs ${MIN_GAMES_FOR_VERDICT} games.`
    : `${opening}: too uncertain to hold against the target (${aim}).`;
}
