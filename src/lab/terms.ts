import { capitalize } from '../fx/english';
import { decimals, percent, points, type Format } from './figures';
import type { MatchupId, MetricId, PatternId } from './report';

/** What reports call a thing, and what it means to someone who designs games. */
export interface Term {
  label: string;
  explanation: string;
}

export const METRIC_TERMS: Record<MetricId, Term & { format: Format }> = {
  baseline_vs_random: {
    label: 'Baseline beats Random',
    explanation:
      'How often a bot that takes the best-looking move beats one that moves at random. If it is low, choices hardly matter.',
    format: percent,
  },
  strong_vs_baseline: {
    label: 'Strong beats Baseline',
    explanation:
      'How often a bot that plans ahead beats one that looks at a single move. If it is low, planning is not rewarded, or these bots cannot see how.',
    format: percent,
  },
  first_player_advantage: {
    label: 'Gap between the seats',
    explanation:
      'The difference between the first and the second player’s win rates when Baseline plays itself. 55% against 45% is a gap of 10 points.',
    format: points,
  },
  action_usage: {
    label: 'Least-used core verb',
    explanation:
      'The share of Strong’s actions that goes to the core verb it uses least. A core verb that good play ignores is a rule that players learn for nothing.',
    format: percent,
  },
  tension: {
    label: 'Tension',
    explanation:
      'How widely the win probability ranges within a game (its standard deviation, in percentage points). Too low feels static; too high feels like a lottery.',
    format: points,
  },
  lead_changes: {
    label: 'Lead changes',
    explanation: 'How many times in a game the other player becomes the favourite.',
    format: decimals(2),
  },
  comeback_rate: {
    label: 'Comebacks',
    explanation:
      'The share of games won by a player whose chance had fallen to 25% or less. With too few, the trailing player may as well stop; with too many, a lead means nothing.',
    format: percent,
  },
  flatness_ratio: {
    label: 'Games with a lull',
    explanation:
      'Flatness: the share of games with five turns in a row that each move the win probability by 3 points or less.',
    format: percent,
  },
  final_stretch_volatility: {
    label: 'Final stretch',
    explanation:
      'Tension over the last quarter of the turns. It should be at least 0.8 of the whole game’s, or the ending is a formality.',
    format: points,
  },
  decision_density: {
    label: 'Options per decision',
    explanation:
      'Decision density: how many different legal actions a player has at each decision. The right number depends on the game, so it has no target.',
    format: decimals(1),
  },
};

export const PATTERN_TERMS: Record<PatternId, Term> = {
  degenerate_strong_play: {
    label: 'One-note winning play',
    explanation: 'Strong wins while using only one or two of the verbs, so the rest of the game is optional.',
  },
  dead_mechanic: {
    label: 'Dead mechanic',
    explanation: 'A verb that no bot ever takes: it costs too much, or something else is always better.',
  },
  seat_order_flip: {
    label: 'Seat decides the winner',
    explanation: 'Swapping seats reverses who wins, so moving first counts for more than playing well.',
  },
  low_impact_loop: {
    label: 'Low-impact loop',
    explanation: 'Long games in which most turns leave both players’ chances where they were.',
  },
};

export const CURVE_TERMS = {
  fitted: {
    label: 'Fitted curve',
    explanation: 'Win probability learned from who really went on to win these bots’ games.',
  },
  spec: {
    label: 'Calibrated curve',
    explanation:
      'Win probability from the gap in position score, scaled by a temperature T at which Strong ends on 90% against Random. When Random loses very heavily, it can make a lively game look flat.',
  },
} satisfies Record<string, Term>;

export type CurveId = keyof typeof CURVE_TERMS;

export const GLOSSARY = {
  interval:
    'Where the true figure lies, with 95% confidence. More games make it narrower. A verdict is unclear while it straddles the target.',
  brier:
    'How far the curve’s forecasts were from the real results, in games that the fit did not see. Lower is better: 0 is perfect, and a coin scores 0.25.',
  winProbability: 'The first player’s estimated chance of winning, at the start and after each turn.',
  seed: 'Fixes every shuffle and every bot’s dice. The same seed gives the same report on any machine.',
  core: 'A verb that the game marks as central. Only core verbs are held to the usage target.',
  unfinished: 'Stopped by a limit on turns, actions or steps before any ending was reached.',
  winRate: 'Of the bot named first, over both seatings. A tie or an unfinished game counts half.',
} as const;

export const BOT_EXPLANATIONS = new Map([
  ['random', 'Takes any legal action, at random.'],
  ['baseline', 'Takes the action that most improves its position score right now.'],
  ['strong', 'Plays out the rest of its turn after each action, and takes the one that ends best.'],
  [
    'expert',
    'Searches many ways that the game could go on, building on the trained bot if there is one. Slow.',
  ],
]);

export function matchupLabel(id: MatchupId): string {
  const [first, , second = first] = id.split('_');
  return `${capitalize(first)} v ${capitalize(second)}`;
}

export const seatLabel = (seat: number): string =>
  `${['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh', 'Eighth'][seat]} player`;
