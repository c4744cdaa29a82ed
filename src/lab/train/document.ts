import type { Definition, Trained } from '../../game/definition';
import { countSides } from '../contest';
import { guideLine, type Chart, type ChartPoint } from '../document/chart';
import type { ReportDocument } from '../document/document';
import { aside, columns, describeBasis, sentences, stopsSection, topic } from '../document/parts';
import { table } from '../document/table';
import { count, percent, plural, roundedPercent } from '../figures';
import { trainingStopSentences } from '../stops';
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

/** `planned` is the budget of a run that is still under way. */
export function trainedDocument(trained: Trained, definition: Definition, planned?: number): ReportDocument {
  const sides = countSides(definition, trained);
  const rivals = sides === 1 ? '' : sides === 2 ? ' against Baseline' : ' against a table of Baselines';
  const points = trained.curve.map(([x, y, low, high]): ChartPoint => ({ x, y, interval: [low, high] }));
  const latest = points.at(-1);
  const curve = learningCurve(points, `Win rate${rivals}`, sides, planned ?? latest?.x ?? 1);
  const items = trained.habits.map((text) => ({ text }));
  const habits = topic(
    'How it plays',
    items.length > 0
      ? { kind: 'list', label: 'How it plays', items }
      : aside('Too few games have been watched to say.'),
  );
  const title = latest ? `Wins ${roundedPercent(latest.y)} of games${rivals}` : 'A trained bot';
  const lead = `${planned ? 'The best so far, after' : 'Trained on'} ${plural(trained.games, 'game')}, with ${plural(trained.players, 'player')}.`;
  return {
    title: 'Trained',
    summary: `${title}.`,
    basis: '',
    sections: [{ title, lead, blocks: [columns([[curve], [habits]])] }],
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
      stopsSection(report.capped.stops),
    ],
  };
}
