import { capitalize } from '../../fx/english';
import type { Bars } from '../document/chart';
import type { Action, Optional, ReportDocument, Section } from '../document/document';
import {
  actions,
  columns,
  describeBasis,
  describeLineUp,
  exampleAction,
  examplesSection,
  lengthChart,
  sentences,
  stopsSection,
} from '../document/parts';
import { decimals, plural } from '../figures';
import { describeSetup, labelIn, type GameNames } from '../names';
import type { ProbeReport } from '../report';
import type { ProbeSettings } from '../settings';
import type { ProbeDetail } from './detail';
import { endingsOf, probeFindings, standingsOf, type Standing } from './findings';
import {
  cardTable,
  csvTables,
  deckTable,
  endingsTable,
  strengthChart,
  trackerCharts,
  verbTable,
  winsTable,
} from './tables';

const winBars = (what: string, style: number, rows: Standing[]): Bars => ({
  kind: 'bars',
  title: `By ${what.toLowerCase()}`,
  style,
  bars: rows.map(({ label, win_rate, interval }) => ({ label, share: win_rate, interval })),
  table: winsTable(what, rows),
});

function winsSection(report: ProbeReport, names: GameNames): Section {
  const { seats, bots, decks } = standingsOf(report, names);
  const bySeat = winBars('Seat', 0, seats);
  bySeat.table.columns.push(...['Turns', 'Score'].map((label) => ({ label, format: decimals(2) })));
  report.seats.forEach(({ mean_turns, mean_score }, seat) =>
    bySeat.table.rows[seat].push(mean_turns, mean_score),
  );
  return {
    title: 'Wins',
    lead: 'The share of games won, with its 95% interval. A tie is nobody’s win.',
    blocks: [columns([[bySeat], [winBars('Bot', 1, bots)], [decks.length > 0 && winBars('Deck', 2, decks)]])],
  };
}

function endingsSection(report: ProbeReport, names: GameNames): Section {
  const { seats, games, length, detail } = report;
  const endings: Bars = {
    kind: 'bars',
    title: names.sides === 'cooperative' || seats.length === 1 ? 'Wins and causes of loss' : 'Endings',
    bars: endingsOf(report, names).map((ending) => ({ label: ending.label, share: ending.games / games })),
    table: endingsTable(report, names),
  };
  const notable = (detail?.notable ?? []).map((game): Action => {
    const title =
      game.why === 'ending'
        ? labelIn(names.endings, game.reason)
        : `${capitalize(game.why)}: ${plural(game.turns, 'turn')}`;
    return { do: 'replay', label: title, game: { ...game, title } };
  });
  return {
    title: 'How games end',
    blocks: [columns([[endings], [length && lengthChart(length)]]), actions(notable)],
  };
}

function detailSections(detail: ProbeDetail, names: GameNames): Optional<Section>[] {
  const [decks, cards, trackers] = [deckTable(detail, names), cardTable(detail), trackerCharts(detail)];
  return [
    decks && {
      title: 'Deck against deck',
      lead: 'How often each row’s deck won when a rival held the column’s.',
      blocks: [decks],
    },
    cards.rows.length > 0 && {
      title: 'Cards',
      lead: 'Counts are for one game, over all players.',
      blocks: [
        strengthChart(detail),
        cards,
        actions([{ do: 'export', label: 'This table as CSV', table: cards }]),
      ],
    },
    { title: 'Verbs', blocks: [verbTable(detail)] },
    trackers.length > 0 && {
      title: 'Trackers over time',
      lead: 'The mean over the games that were still going.',
      blocks: [
        columns(
          trackers.map((chart) => [chart]),
          19,
        ),
      ],
    },
  ];
}

export function probeDocument(
  report: ProbeReport,
  names: GameNames,
  settings: ProbeSettings,
): ReportDocument {
  const findings = probeFindings(report, names);
  const answer: Section = {
    title: describeLineUp(
      report.bots.map(({ name }) => name),
      names,
    ),
    lead: `${settings.fixedSeats ? 'Fixed seats.' : 'Seats rotate.'} ${describeSetup(settings, names)}`.trim(),
    blocks: [sentences(findings)],
  };
  return {
    title: 'Probe',
    summary: findings.at(0)?.text ?? '',
    basis: describeBasis(report),
    sections: [
      answer,
      winsSection(report, names),
      endingsSection(report, names),
      stopsSection(report.stops),
      ...(report.detail ? detailSections(report.detail, names) : []),
      examplesSection(report.examples.map((example) => exampleAction(example, names))),
    ],
    csvTables: csvTables(report, names),
  };
}
