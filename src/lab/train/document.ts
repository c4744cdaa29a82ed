import { capitalize } from '../../fx/english';
import type { Definition, Standing, Trained } from '../../game/definition';
import { countSides } from '../contest';
import { guideLine, type Chart, type ChartPoint } from '../document/chart';
import type { ReportDocument } from '../document/document';
import { aside, columns, describeBasis, sentences, stopsSection, topic } from '../document/parts';
import { table, type ReportTable } from '../document/table';
import { count, percent, plural, roundedPercent } from '../figures';
import { trainingStopSentences } from '../stops';
import { STRENGTHS } from './schedule';
import type { TrainReport } from './train';

function learningCurve(points: ChartPoint[], label: string, sides: number, end: number): Chart {
  const par = guideLine('As good as Baseline', { x: 0, y: 1 / sides }, { x: end, y: 1 / sides });
  return {
    kind: 'chart',
    mark: 'dotted lines',
    title: 'Learning curve',
    explanation: 'The best bot so far, on the same deals each time. The band is the 95% interval.',
    caption: points.length > 0 ? 'Its latest run.' : 'Its strength has not been measured.',
    xLabel: 'Games played',
    formatX: count,
    format: percent,
    xScale: [0, end],
    yScale: [0, 1],
    series: [{ label, points }, ...(sides === 1 ? [] : [par])],
    height: 250,
    table: table(
      'Learning curve',
      [
        { label: 'Games played', format: count },
        { label, format: percent },
      ],
      points.map(({ x, y, interval }) => [x, { value: y, interval }]),
    ),
  };
}

function nameOf(bot: string): string {
  const [name, checkpoint] = bot.split(':');
  return checkpoint ? `Itself (${STRENGTHS[Number(checkpoint) - 1]})` : capitalize(name);
}

function standingsTable(standings: Standing[], sides: number, object = 'win'): ReportTable {
  const columns = [
    sides === 1 ? 'In every seat' : 'Against',
    {
      label: 'Wins',
      format: percent,
      explanation: `A tie is shared.${sides > 1 ? ` An equal bot wins ${roundedPercent(1 / sides)}.` : ''}`,
    },
    ...(object === 'points'
      ? [{ label: 'Mean lead', format: (lead: number): string => lead.toFixed(2) }]
      : []),
    { label: 'Games', format: count },
  ];
  const rows = standings.map(({ bot, value, interval, margin, games }) => [
    nameOf(bot),
    { value, interval },
    ...(object === 'points' ? [margin] : []),
    games,
  ]);
  return table('How good it is', columns, rows);
}

const RETRIES = {
  collapsed: 'Its first run settled on one poor line of play, or got worse, so it went on more cautiously.',
  no_better_than_random:
    'Its first run did no better than Random, so it started again more cautiously. The game may be mostly luck.',
};

/** `planned` is the budget of a run that is still under way. */
export function trainedDocument(trained: Trained, definition: Definition, planned?: number): ReportDocument {
  const sides = countSides(definition, trained);
  const rivals = sides === 1 ? '' : sides === 2 ? ' against Baseline' : ' against a table of Baselines';
  const points = trained.curve.map(([x, y, low, high]): ChartPoint => ({ x, y, interval: [low, high] }));
  const latest = points.at(-1);
  const { standings = [] } = trained;
  const standing = standings.find(({ bot }) => bot === (sides === 1 ? 'trained' : 'baseline'));
  const headline = standing?.value ?? latest?.y;
  const measured =
    standings.length > 0
      ? [topic('How good it is', standingsTable(standings, sides, definition.bots.object))]
      : [];
  const curve = learningCurve(points, `Win rate${rivals}`, sides, planned ?? latest?.x ?? 1);
  const items = trained.habits.map((text) => ({ text }));
  const habits = topic(
    'How it plays',
    items.length > 0
      ? { kind: 'list', label: 'How it plays', items }
      : aside('This is counted at the end of a run that is not stopped, if enough games show a clear habit.'),
  );
  const wins =
    headline !== undefined ? `Wins ${roundedPercent(headline)} of games${rivals}` : 'A trained bot';
  // Played for points, the better bot may win fewer games.
  const title =
    standing && sides > 1 && definition.bots.object === 'points'
      ? `Ends ${Math.abs(standing.margin).toFixed(2)} points ${standing.margin < 0 ? 'behind' : 'ahead'} in an average game${rivals}`
      : wins;
  const lead = `${planned ? 'The best so far, after' : 'Trained on'} ${plural(trained.games, 'game')}, with ${plural(trained.players, 'player')}.`;
  return {
    title: 'Trained',
    summary: `${title}.`,
    basis: '',
    sections: [{ title, lead, blocks: [columns([[...measured, curve], [habits]])] }],
  };
}

export function trainingDocument(report: TrainReport, definition: Definition): ReportDocument {
  const { sections, ...heading } = trainedDocument(report.strategy.trained, definition);
  const stopped = sentences(trainingStopSentences(report.capped));
  return {
    ...heading,
    title: report.resumed ? 'Training, going on from what it knew' : 'Training',
    basis: describeBasis(report),
    sections: [
      stopped && { title: 'Games were stopped', blocks: [stopped] },
      ...sections,
      report.retried && { title: 'It needed a second try', blocks: [aside(RETRIES[report.retried])] },
      stopsSection(report.capped.stops),
    ],
  };
}
