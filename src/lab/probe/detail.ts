import type { ResolvedSetup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import type { CardSums, Detail, NotableGame } from '../../sim/observe/detail';
import { ratio, sumOf } from '../math';
import type { Estimate } from '../report';
import { estimateDifference, estimateRate } from '../statistics';

/** Fewer players than this on either side give no strength. */
const FEWEST_PLAYERS = 20;
/** A tracker is followed while at least this share of games is still going. */
const FEWEST_GOING = 0.05;

/** Counts are for each game that had the card, over all players. Turns are the player's own. */
export interface CardFigures {
  id: string;
  label: string;
  /** Null unless it is a plain number. */
  cost: number | null;
  games: number;
  offered: number;
  taken_when_offered: number | null;
  taken: number;
  taken_turn: number | null;
  played: number;
  played_turn: number | null;
  /** The share of players who ever had a copy. */
  held: number;
  win_rate_with: Estimate | null;
  win_rate_without: Estimate | null;
  /** With, less without. It is a correlation: whoever is ahead can afford more. */
  strength: Estimate | null;
}

export interface ProbeDetail {
  cards: CardFigures[];
  verbs: {
    id: string;
    label: string;
    per_game: number;
    share: number;
    taken_when_offered: number | null;
    share_of_games: number;
  }[];
  /** For each seat, the mean at the start and after each of its turns. With `gained`, what the turn added. */
  trackers: { id: string; label: string; shared: boolean; gained: boolean; seats: number[][] }[];
  /** How `deck` did in the games where a rival had `against`. */
  deck_matrix: ({ deck: string; against: string; games: number } & Estimate)[];
  /** `why` is `shortest`, `longest` or `ending`. */
  notable: (NotableGame & { why: string; setup: ResolvedSetup })[];
}

const over = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

function describeCard(
  { id, label, attributes: { cost } }: Definition['cards'][number],
  sums: CardSums,
): CardFigures {
  const owners = sums.with > 0 ? estimateRate(sums.winsWith, sums.with) : null;
  const others = sums.without > 0 ? estimateRate(sums.winsWithout, sums.without) : null;
  const isComparable = Math.min(sums.with, sums.without) >= FEWEST_PLAYERS;
  return {
    id,
    label,
    cost: typeof cost === 'number' ? cost : null,
    games: sums.games,
    offered: ratio(sums.offered, sums.games),
    taken_when_offered: over(sums.chosen, sums.offered),
    taken: ratio(sums.taken, sums.games),
    taken_turn: over(sums.takenTurns, sums.taken),
    played: ratio(sums.played, sums.games),
    played_turn: over(sums.playedTurns, sums.played),
    held: ratio(sums.with, sums.with + sums.without),
    win_rate_with: owners,
    win_rate_without: others,
    strength: isComparable && owners && others ? estimateDifference(owners, others) : null,
  };
}

function seriesOf({ trackers }: Detail, id: string, seat: number, games: number): number[] {
  const means: number[] = [];
  for (;;) {
    const sums = trackers.get(`${id} ${seat} ${means.length}`);
    if (!sums || sums.games < FEWEST_GOING * games) return means;
    means.push(sums.sum / sums.games);
  }
}

export function describeDetail(
  detail: Detail,
  definition: Definition,
  setup: ResolvedSetup,
  games: number,
): ProbeDetail {
  const actions = sumOf(detail.verbs.values(), ({ taken }) => taken);
  const seats = Array.from({ length: setup.players }, (_, seat) => seat);
  return {
    cards: definition.cards.flatMap((card) => {
      const sums = detail.cards.get(card.id);
      return sums ? describeCard(card, sums) : [];
    }),
    verbs: definition.verbs.map(({ id, label }) => {
      const { taken = 0, offered = 0, games: used = 0 } = detail.verbs.get(id) ?? {};
      return {
        id,
        label,
        per_game: ratio(taken, games),
        share: ratio(taken, actions),
        taken_when_offered: over(taken, offered),
        share_of_games: ratio(used, games),
      };
    }),
    trackers: definition.trackers
      .filter(({ scope }) => scope !== 'card')
      .map(({ id, label, scope, reset }) => ({
        id,
        label,
        shared: scope === 'shared',
        gained: reset === 'turn',
        seats: seats.map((seat) => seriesOf(detail, id, seat, games)),
      })),
    deck_matrix: [...detail.decks]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, sums]) => {
        const [deck, against] = key.split(' ');
        return { deck, against, games: sums.games, ...estimateRate(sums.wins, sums.games) };
      }),
    notable: [...detail.notable].map(([key, game]) => ({
      ...game,
      why: key.split(' ')[0],
      setup: { ...setup, decks: game.decks },
    })),
  };
}
