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
    good: 'the seats are fair',
    high: 'the seat matters too much',
  },
  action_usage: {
    format: roundedPercent,
    fact: (figure) => `Strong's least-used core verb makes up ${figure} of its actions`,
    good: 'every core verb earns its place',
    low: 'too little for a core verb',
  },
  tension: {
    format: points,
    fact: (figure) => `The chance of winning swings by ${figure} in a typical game`,
    good: 'games are tense',
    low: 'games feel flat',
    high: 'games swing wildly',
  },
  lead_changes: {
    format: tenths,
    fact: (figure) => `The lead changes ${figure} times a game`,
    good: 'it stays contested',
    low: 'whoever gets ahead tends to stay there',
  },
  comeback_rate: {
    format: roundedPercent,
    fact: (figure) => `The winner comes from far behind in ${figure} of games`,
    good: 'a lead matters, but is not safe',
    low: 'a player who falls behind has little hope',
    high: 'a lead means too little',
  },
  flatness_ratio: {
    format: roundedPercent,
    fact: (figure) => `${figure} of games have five turns in a row that change little`,
    good: 'games keep moving',
    high: 'too many games have a lull',
  },
  final_stretch_volatility: {
    format: points,
    fact: (figure) => `In the last quarter of a game the chance of winning swings by ${figure}`,
    good: 'endings stay open',
    low: 'games are settled well before they end',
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
    : `${opening}: too close to the target (${aim}) to call.`;
}
