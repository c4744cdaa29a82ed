import type { Definition } from '../../game/definition';
import { count, percent, plural, range } from '../../lab/figures';
import { endingsOf, namesOf, probeFindings, standingsOf, type Standing } from '../../lab/probe/findings';
import { detailTables } from '../../lab/probe/tables';
import type { ProbeReport } from '../../lab/report';
import { lines, listSentences, listStops, section, table } from '../text';
import { describeTable } from './table';

const WIN_COLUMNS = ['', 'Wins', 'Win rate', '95% interval'];

const winCells = ({ label, wins, win_rate, interval }: Standing): string[] => [
  label,
  count(wins),
  percent(win_rate),
  range(interval),
];

const winTable = (rows: Standing[]): string =>
  rows.length > 0 ? table([WIN_COLUMNS, ...rows.map(winCells)]) : '';

export function describeProbe(definition: Definition, report: ProbeReport): string {
  const names = namesOf(definition);
  const { seats, bots, decks } = standingsOf(report, names);
  const seatRows = report.seats.map(({ mean_turns, mean_score }, seat) => [
    ...winCells(seats[seat]),
    mean_turns.toFixed(2),
    mean_score.toFixed(2),
  ]);
  const botRows = report.bots.map(({ mean_score = 0 }, bot) => [
    ...winCells(bots[bot]),
    mean_score.toFixed(2),
  ]);
  const endings = endingsOf(report, names).map(({ label, games }) => [
    label,
    count(games),
    percent(games / report.games),
  ]);
  return lines(
    `${definition.label}: ${plural(report.games, 'game')}, seed ${report.seed}.`,
    '',
    listSentences(probeFindings(report, names)),
    section('By seat', table([[...WIN_COLUMNS, 'Turns', 'Score'], ...seatRows])),
    section('By bot', table([[...WIN_COLUMNS, 'Score'], ...botRows])),
    section('By deck', winTable(decks)),
    section('Endings', table(endings)),
    ...detailTables(report, names).map(describeTable),
    section('Unfinished games', listStops(report.stops)),
    '',
    `${count(report.timing.games_per_second)} games a second.`,
  );
}
