import { nameOfBot } from '../../bots/registry';
import { capitalize } from '../../fx/english';
import type { Definition } from '../../game/definition';
import { decimals, percent, points, type Format } from '../figures';
import { labelIn } from '../names';
import { CURVE_METRICS, type MetricId } from '../report';
import { METRIC_TERMS, seatLabel, type Term } from '../terms';
import { isMixed, MAIN, type LineUp } from './line-ups';

export const GROUPS = {
  wins: 'Who wins',
  pacing: 'Pacing',
  endings: 'Endings',
  experience: 'Experience',
  verbs: 'Verbs',
  cards: 'Cards',
} as const;

export type Group = keyof typeof GROUPS;
/** `points` is a difference between shares, or a spread of them. */
export type Unit = 'share' | 'points' | 'number';

export interface MetricInfo {
  id: string;
  label: string;
  group: Group;
  unit: Unit;
}

export const FORMATS: Record<Unit, Format> = { share: percent, points, number: decimals(2) };

export const changeFormat =
  (unit: Unit): Format =>
  (value) => {
    const text = (unit === 'number' ? FORMATS.number : points)(Math.abs(value));
    return /[1-9]/.test(text) ? `${value < 0 ? '−' : '+'}${text}` : text;
  };

/** The figures that any game has. */
export const PLAIN_TERMS = {
  turns_per_player: {
    label: 'Turns for each player',
    unit: 'number',
    explanation: 'The mean length of a game, in each player’s own turns.',
  },
  turns: {
    label: 'Turns in all',
    unit: 'number',
    explanation: 'The mean length of a game, counting every player’s turns.',
  },
  actions_per_turn: {
    label: 'Actions in a turn',
    unit: 'number',
    explanation: 'The verbs taken in an average turn.',
  },
  seat_gap: {
    label: 'Gap between the seats',
    unit: 'points',
    explanation: 'The best seat’s win rate less the worst seat’s.',
  },
  winning_margin: {
    label: 'Winning margin',
    unit: 'number',
    explanation:
      'How far the winner finishes ahead of the runner-up: in score, or in the bots’ measure of victory if the game keeps no score.',
  },
  win_rate: {
    label: 'Games won',
    unit: 'share',
    explanation: 'How often a solo player or a co-operative table wins.',
  },
  tie_rate: { label: 'Ties', unit: 'share', explanation: 'Games with a shared win, or with no winner.' },
  unfinished_rate: {
    label: 'Unfinished games',
    unit: 'share',
    explanation: 'Games that a limit stopped before any ending.',
  },
} satisfies Record<string, Term & { unit: Unit }>;

const plain = (id: keyof typeof PLAIN_TERMS, group: Group): MetricInfo => {
  const { label, unit } = PLAIN_TERMS[id];
  return { id, label, group, unit };
};

export function verifyMetric(id: MetricId, curve: '' | 'fitted.' = ''): MetricInfo {
  const { label, format } = METRIC_TERMS[id];
  const isCurved = (CURVE_METRICS as readonly string[]).includes(id);
  const isWins = id.includes('_vs_') || id === 'first_player_advantage';
  return {
    id: curve + id,
    label: isCurved ? `${label}, by ${curve ? 'who went on to win' : 'the score alone'}` : label,
    group: isWins ? 'wins' : 'experience',
    unit: format === percent ? 'share' : format === points ? 'points' : 'number',
  };
}

export const VERIFY_METRICS: MetricInfo[] = [
  ...(
    [
      'baseline_vs_random',
      'strong_vs_baseline',
      'first_player_advantage',
      'action_usage',
      'decision_density',
    ] as const
  ).map((id) => verifyMetric(id)),
  ...CURVE_METRICS.map((id) => verifyMetric(id, 'fitted.')),
  ...CURVE_METRICS.map((id) => verifyMetric(id)),
];

const union = <Item extends { id: string }>(lists: Item[][]): Item[] => [
  ...new Map(lists.flat().map((item) => [item.id, item])).values(),
];

function winMetrics(versions: Definition[], lineUps: LineUp[]): MetricInfo[] {
  const { bots } = lineUps.find(({ id }) => id === MAIN) ?? lineUps[0];
  if (bots.length === 1 || versions.every(({ players }) => players.sides === 'cooperative'))
    return [plain('win_rate', 'wins')];
  const rate = (id: string, label: string): MetricInfo => ({ id, label, group: 'wins', unit: 'share' });
  const gap = bots.length === 2 ? verifyMetric('first_player_advantage') : plain('seat_gap', 'wins');
  const bot = labelIn(versions[0].bots.strategies, nameOfBot(bots[0]));
  return [
    ...(isMixed(bots) ? [rate('first_bot', `${bot} wins`)] : []),
    // Of two seats, one says it all.
    ...bots
      .slice(0, bots.length === 2 ? 1 : undefined)
      .map((_, seat) => rate(`seats.${seat}`, `${seatLabel(seat)} wins`)),
    gap,
    ...(lineUps.length > 1 ? VERIFY_METRICS.filter(({ id }) => id.includes('_vs_')) : []),
    plain('tie_rate', 'endings'),
    plain('winning_margin', 'pacing'),
  ];
}

/** All that a comparison of these versions measures. `reasons` adds endings that the games do not list. */
export function listMetrics(versions: Definition[], lineUps: LineUp[], reasons: string[] = []): MetricInfo[] {
  const endings = union(versions.map((version) => version.endings));
  const perGame = (id: string, label: string, group: Group): MetricInfo => ({
    id,
    label,
    group,
    unit: 'number',
  });
  const metrics = [
    ...winMetrics(versions, lineUps),
    ...(['turns_per_player', 'turns', 'actions_per_turn'] as const).map((id) => plain(id, 'pacing')),
    plain('unfinished_rate', 'endings'),
    ...[...new Set([...endings.map(({ id }) => id), ...reasons])].map((id): MetricInfo => ({
      id: `endings.${id}`,
      label: `Ending: ${labelIn(endings, id)}`,
      group: 'endings',
      unit: 'share',
    })),
    ...VERIFY_METRICS.filter(
      ({ id, group }) => group === 'experience' && (lineUps.length > 1 || id === 'decision_density'),
    ),
    ...union(versions.map(({ verbs }) => verbs)).map(({ id, label }) =>
      perGame(`verbs.${id}`, `${capitalize(label)}, per game`, 'verbs'),
    ),
    ...union(versions.map(({ cards }) => cards)).flatMap(({ id, label }) =>
      ['taken', 'played'].map((what) =>
        perGame(`cards.${id}.${what}`, `${label} ${what}, per game`, 'cards'),
      ),
    ),
  ];
  return Object.keys(GROUPS).flatMap((group) => metrics.filter((metric) => metric.group === group));
}
