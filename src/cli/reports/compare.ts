import type { Experiment, ExperimentResult } from '../../game/records';
import { changeFormat, FORMATS, GROUPS, PLAIN_TERMS } from '../../lab/compare/catalog';
import type { DiffReport } from '../../lab/diff/diff';
import { describeInterval, diffFindings, diffHeadline } from '../../lab/diff/findings';
import { stateOf, thresholdSentences } from '../../lab/experiment/wording';
import { describeTarget, orDash, plural, range } from '../../lab/figures';
import { goalFindings, goalsHeadline, type GoalsReport } from '../../lab/goals/goals';
import { movedMetrics, sweepFindings, type SweepReport } from '../../lab/sweep/sweep';
import { VERDICT_LABELS } from '../../lab/terms';
import { lines, listSentences, listStops, section, table } from '../text';

type Figures = Pick<
  ExperimentResult['figures'][number],
  'id' | 'label' | 'unit' | 'before' | 'after' | 'interval' | 'significant'
>[];

function figureTable(figures: Figures): string {
  const rows = figures.map((figure) => {
    const { label, unit, before, after, significant } = figure;
    return [
      `${significant ? '*' : ' '} ${label}`,
      FORMATS[unit](before),
      FORMATS[unit](after),
      changeFormat(unit)(after - before),
      describeInterval(figure),
    ];
  });
  return rows.length > 0 ? table([['', 'Before', 'After', 'Change', 'Interval'], ...rows]) : '';
}

const listChanges = (changes: { summary: string }[]): string =>
  changes.map(({ summary }) => `  ${summary}`).join('\n');

export function describeDiff(report: DiffReport): string {
  const groups = Object.entries(GROUPS).map(([id, title]) => {
    const metrics = report.metrics.filter(
      ({ group, significant }) => group === id && (id !== 'cards' || significant),
    );
    return section(id === 'cards' ? 'Cards that moved' : title, figureTable(metrics));
  });
  return lines(
    `${diffHeadline(report)}. Seed ${report.seed}.`,
    '',
    listSentences(diffFindings(report)),
    section('What changed', listChanges(report.changes) || '  Nothing in the rules or the bots.'),
    section('Unfinished games before', listStops(report.capped?.before.stops ?? [])),
    section('Unfinished games after', listStops(report.capped?.after.stops ?? [])),
    ...(report.identical_play
      ? []
      : [...groups, '', '* More than chance, allowing for the number of figures compared.']),
  );
}

export function describeGoals(label: string, report: GoalsReport): string {
  const rows = report.goals.flatMap(({ metric, target, checks }) => {
    const { label: name, unit } = PLAIN_TERMS[metric];
    const format = FORMATS[unit];
    return checks.map(({ players, value, interval, verdict }) => [
      name,
      players,
      orDash(value, format),
      range(interval, format),
      describeTarget(target, format),
      VERDICT_LABELS[verdict],
    ]);
  });
  return lines(
    `${label}: ${goalsHeadline(report)}. ${plural(report.progress.played, 'game')}, seed ${report.seed}.`,
    '',
    listSentences(goalFindings(report)),
    section('Goals', table([['', 'Players', 'Value', '95% interval', 'Goal', 'Verdict'], ...rows])),
  );
}

export function describeSweep(report: SweepReport): string {
  const { field, values, metrics } = report;
  const moved = movedMetrics(report);
  const rows = metrics
    .filter(
      (metric) =>
        metric.group !== 'cards' || moved.includes(metric) || metric.points.some((point) => point?.differs),
    )
    .map(({ label, unit, points }) => [
      label,
      ...points.map((point) => `${orDash(point?.value, FORMATS[unit])}${point?.differs ? '*' : ''}`),
    ]);
  return lines(
    `${field.group}, ${field.label}: now ${field.value}. ${plural(report.progress.played, 'game')}, seed ${report.seed}.`,
    '',
    listSentences(sweepFindings(report)),
    section('Figures', table([['', ...values], ...rows])),
    '',
    `* Differs from ${field.value} by more than chance.`,
    ...(report.capped ?? []).map(({ stops }, at) =>
      section(`Unfinished games with ${values[at]}`, listStops(stops)),
    ),
  );
}

export function describeExperiment(experiment: Experiment, withFigures: boolean): string {
  const { id, hypothesis, changes, result, notes } = experiment;
  return lines(
    `Experiment ${id} (${stateOf(experiment)}): ${hypothesis}`,
    listChanges(changes),
    listSentences(thresholdSentences(experiment)),
    notes && `  ${notes}`,
    withFigures && result && section('Figures', figureTable(result.figures)),
  );
}
