import type { Chart } from '../document/chart';
import { changeFormat } from '../compare/catalog';
import { count, decimals, percent } from '../figures';
import type { ProbeDetail } from './detail';
import { endingsOf, labelIn, standingsOf, type GameNames, type Standing } from './findings';
import type { ProbeReport } from '../report';
import type { Column, ReportTable } from '../document/tables';
import { seatLabel } from '../terms';

export const STRENGTH_EXPLANATION =
  'The win rate of players who had the card, less that of players who did not. It flatters costly cards, since whoever is ahead can afford them: compare cards of one cost.';

const share = (label: string, explanation?: string): Column => ({ label, explanation, format: percent });
const mean = (label: string, explanation?: string, places = 2): Column => ({
  label,
  explanation,
  format: decimals(places),
});

export const cardTable = ({ cards }: ProbeDetail): ReportTable => ({
  id: 'cards',
  title: 'Cards',
  columns: [
    { label: 'Card' },
    { label: 'Cost' },
    mean(
      'Offered',
      'Turns in a game on which a player could choose a copy that nobody owned, such as one they could afford or draft.',
    ),
    share('Chosen', 'The share of those turns on which the player did.'),
    mean(
      'Taken',
      'Copies in a game that came to a player once play had begun: bought, gained, drafted or drawn from a shared pile. Passing a hand is not taking.',
    ),
    mean('On turn', 'The player’s own turn on which a copy is taken, on average.', 1),
    mean('Played', 'Times in a game that a copy was played or put into play.'),
    mean('Played on', 'The player’s own turn on which a copy is played, on average.', 1),
    share('Wins with', 'The win rate of players who had a copy at some time.'),
    share('Without', 'The win rate of players who never had one, in games with the card.'),
    { label: 'Strength', explanation: STRENGTH_EXPLANATION, format: changeFormat('points') },
  ],
  rows: cards.map((card) => [
    card.label,
    card.cost,
    card.offered,
    card.taken_when_offered,
    card.taken,
    card.taken_turn,
    card.played,
    card.played_turn,
    card.win_rate_with?.value ?? null,
    card.win_rate_without?.value ?? null,
    card.strength?.value ?? null,
  ]),
});

export const verbTable = ({ verbs }: ProbeDetail): ReportTable => ({
  id: 'verbs',
  title: 'Verbs',
  columns: [
    { label: 'Verb' },
    mean('Per game'),
    share('Of actions'),
    share('When offered', 'The share of the decisions that offered the verb at which it was taken.'),
    share('In games', 'The share of games in which anyone took it.'),
  ],
  rows: verbs.map((verb) => [
    verb.label,
    verb.per_game,
    verb.share,
    verb.taken_when_offered,
    verb.share_of_games,
  ]),
});

/** Null unless different decks met. */
export function deckTable({ deck_matrix: pairs }: ProbeDetail, names: GameNames): ReportTable | null {
  const decks = [...new Set(pairs.map(({ deck }) => deck))];
  if (decks.length < 2) return null;
  const rate = (deck: string, against: string): number | null =>
    pairs.find((pair) => pair.deck === deck && pair.against === against)?.value ?? null;
  return {
    id: 'deck-matrix',
    title: 'Deck against deck',
    columns: [{ label: 'Win rate of' }, ...decks.map((id) => share(`v ${labelIn(names.decks, id)}`))],
    rows: decks.map((deck) => [labelIn(names.decks, deck), ...decks.map((against) => rate(deck, against))]),
  };
}

/** One for each tracker that ever moves. A shared one is read after the last seat's turn. */
export function trackerCharts({ trackers }: ProbeDetail): Chart[] {
  const moving = trackers.filter(({ seats }) =>
    seats.some((means) => means.some((value) => value !== means[0])),
  );
  return moving.map(({ label, shared, gained, seats }) => {
    const lines = seats.map((means, seat) => ({
      label: shared && !gained ? label : seatLabel(seat),
      points: means.map((y, x) => ({ x, y })).slice(gained ? 1 : 0),
    }));
    return {
      title: gained ? `${label} gained in a turn` : label,
      xLabel: shared && !gained ? 'Round of turns' : 'Own turn',
      format: decimals(1),
      joined: true,
      series: shared && !gained ? lines.slice(-1) : lines,
    };
  });
}

/** Null unless two cards have both a cost and a strength. */
export function strengthChart({ cards }: ProbeDetail): Chart | null {
  const points = cards.flatMap(({ label, cost, strength }) =>
    cost === null || !strength ? [] : { x: cost, y: strength.value, label },
  );
  if (points.length < 2) return null;
  return {
    title: 'Cost against strength',
    xLabel: 'Cost',
    format: changeFormat('points'),
    joined: false,
    series: [{ label: 'Strength', points }],
  };
}

export function chartTable({ title, xLabel, format, joined, series }: Chart): ReportTable {
  const id = title.toLowerCase();
  const columns = [{ label: xLabel }, ...series.map(({ label }) => ({ label, format }))];
  if (!joined)
    return {
      id,
      title,
      columns: [{ label: 'Name' }, ...columns],
      rows: series[0].points.map(({ label = '', x, y }) => [label, x, y]),
    };
  const xs = [...new Set(series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  return {
    id,
    title,
    columns,
    rows: xs.map((x) => [x, ...series.map(({ points }) => points.find((point) => point.x === x)?.y ?? null)]),
  };
}

/** Those that only a detailed probe has. */
export function detailTables({ detail }: ProbeReport, names: GameNames): ReportTable[] {
  if (!detail) return [];
  return [
    deckTable(detail, names),
    verbTable(detail),
    cardTable(detail),
    ...trackerCharts(detail).map(chartTable),
  ].filter((table): table is ReportTable => table !== null && table.rows.length > 0);
}

export const isOneSided = ({ seats }: ProbeReport, { sides }: GameNames): boolean =>
  sides === 'cooperative' || seats.length === 1;

export function outcomeTables(report: ProbeReport, names: GameNames): ReportTable[] {
  const wins = (what: string, rows: Standing[]): ReportTable => ({
    id: what.toLowerCase(),
    title: `Wins by ${what.toLowerCase()}`,
    columns: [
      { label: what },
      { label: 'Wins', format: count },
      share('Win rate'),
      share('From'),
      share('To'),
    ],
    rows: rows.map(({ label, wins: won, win_rate, interval }) => [label, won, win_rate, ...interval]),
  });
  const games = (title: string, name: string, rows: [string | number, number][]): ReportTable => ({
    id: title.toLowerCase(),
    title,
    columns: [{ label: name }, { label: 'Games', format: count }, share('Share')],
    rows: rows.map(([key, times]) => [key, times, times / report.games]),
  });
  const { seats, bots, decks } = standingsOf(report, names);
  return [
    wins('Seat', seats),
    wins('Bot', bots),
    wins('Deck', decks),
    games(
      'Endings',
      'Ending',
      endingsOf(report, names).map(({ label, games: times }) => [label, times]),
    ),
    games('Length', 'Turns', report.length?.counts.map(({ value, count: times }) => [value, times]) ?? []),
  ].filter(({ rows }) => rows.length > 0);
}

export const probeTables = (report: ProbeReport, names: GameNames): ReportTable[] => [
  ...outcomeTables(report, names),
  ...detailTables(report, names),
];
