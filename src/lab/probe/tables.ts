import { chartTable, type Chart } from '../document/chart';
import { present } from '../document/document';
import { changeFormat } from '../compare/catalog';
import { count, decimals, percent } from '../figures';
import type { ProbeDetail } from './detail';
import { labelIn, type GameNames } from '../names';
import { endingsOf, standingsOf, type Standing } from './findings';
import type { ProbeReport } from '../report';
import { table, type Column, type ReportTable } from '../document/table';
import { seatLabel } from '../terms';

const STRENGTH_EXPLANATION =
  'The win rate of players who had the card, less that of players who did not. It flatters costly cards, since whoever is ahead can afford them: compare cards of one cost.';

const share = (label: string, explanation?: string): Column => ({ label, explanation, format: percent });
const mean = (label: string, explanation?: string, places = 2): Column => ({
  label,
  explanation,
  format: decimals(places),
});

export const cardTable = ({ cards }: ProbeDetail): ReportTable => ({
  kind: 'table',
  isSortable: true,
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
  kind: 'table',
  isSortable: true,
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
    kind: 'table',
    isSortable: true,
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
      kind: 'chart',
      mark: 'lines',
      title: gained ? `${label} gained in a turn` : label,
      xLabel: shared && !gained ? 'Round of turns' : 'Own turn',
      format: decimals(1),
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
  const [title, format] = ['Cost against strength', changeFormat('points')] as const;
  return {
    kind: 'chart',
    mark: 'dots',
    title,
    caption: STRENGTH_EXPLANATION,
    xLabel: 'Cost',
    format,
    series: [{ label: 'Strength', points: points.toSorted((a, b) => a.x - b.x) }],
    height: 360,
    isDense: true,
    table: table(
      title,
      ['Card', 'Cost', { label: 'Strength', format }],
      points.map(({ label, x, y }) => [label, x, y]),
    ),
  };
}

export const winsTable = (what: string, rows: Standing[]): ReportTable =>
  table(
    `Wins by ${what.toLowerCase()}`,
    [what, { label: 'Wins', format: count }, share('Win rate')],
    rows.map(({ label, wins, win_rate, interval }) => [label, wins, { value: win_rate, interval }]),
  );

const gamesTable = (
  title: string,
  name: string,
  rows: [string | number, number][],
  all: number,
): ReportTable =>
  table(
    title,
    [name, { label: 'Games', format: count }, share('Share')],
    rows.map(([key, games]) => [key, games, games / all]),
  );

export const endingsTable = (report: ProbeReport, names: GameNames): ReportTable =>
  gamesTable(
    'Endings',
    'Ending',
    endingsOf(report, names).map(({ label, games }) => [label, games]),
    report.games,
  );

/** Scripts read these tables, so their order and columns stay as they are. */
export function csvTables(report: ProbeReport, names: GameNames): ReportTable[] {
  const { seats, bots, decks } = standingsOf(report, names);
  const { detail, length, games } = report;
  return present([
    winsTable('Seat', seats),
    winsTable('Bot', bots),
    winsTable('Deck', decks),
    endingsTable(report, names),
    length &&
      gamesTable(
        'Length',
        'Turns',
        length.counts.map((bin) => [bin.value, bin.count]),
        games,
      ),
    ...(detail
      ? [
          deckTable(detail, names),
          verbTable(detail),
          cardTable(detail),
          ...trackerCharts(detail).map(chartTable),
        ]
      : []),
  ]).filter(({ rows }) => rows.length > 0);
}
