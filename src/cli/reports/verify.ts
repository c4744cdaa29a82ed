import { capitalize } from '../../fx/english';
import { count, decimals, describeTarget, orDash, percent, plural, points, range } from '../../lab/figures';
import {
  CURVE_METRICS,
  LADDER_METRICS,
  type Distribution,
  type MetricId,
  type VerifyReport,
} from '../../lab/report';
import {
  CURVE_TERMS,
  matchupLabel,
  METRIC_TERMS,
  PATTERN_TERMS,
  VERDICT_LABELS,
  type CurveId,
} from '../../lab/terms';
import { lines, listSentences, listStops, section, table } from '../text';

function metricTable(ids: readonly MetricId[], metrics: VerifyReport['metrics']): string {
  const rows = ids.flatMap((id) => {
    const metric = metrics[id];
    if (!metric) return [];
    const { label, format } = METRIC_TERMS[id];
    const { value, interval, target, games, verdict } = metric;
    return [
      [
        label,
        orDash(value, format),
        range(interval, format),
        describeTarget(target, format),
        count(games),
        VERDICT_LABELS[verdict],
      ],
    ];
  });
  return table([['', 'Value', '95% interval', 'Target', 'Games', 'Verdict'], ...rows]);
}

function curveSection(report: VerifyReport, curve: CurveId): ReturnType<typeof section> {
  const { fitted, temperature, headline } = report;
  const facts = [
    curve === 'spec' && `temperature ${orDash(temperature, decimals(2))}`,
    `Brier score ${orDash(curve === 'spec' ? fitted.spec_brier : fitted.brier, decimals(3))}`,
    curve === headline.curve && 'the headline follows this one',
  ];
  return section(
    `${CURVE_TERMS[curve].label} (${facts.filter(Boolean).join(', ')})`,
    metricTable(CURVE_METRICS, curve === 'spec' ? report.metrics : fitted.metrics),
  );
}

const matchupTable = ({ matchups }: VerifyReport): string =>
  table([
    ['', 'Games', 'Win rate', 'First player', 'Seat gap', 'Ties', 'Unfinished', 'Turns'],
    ...matchups
      .filter(({ games }) => games > 0)
      .map((matchup) => [
        matchupLabel(matchup.id),
        count(matchup.games),
        matchup.bots[0] === matchup.bots[1] ? '–' : percent(matchup.win_rate.value),
        percent(matchup.first_player_win_rate.value),
        points(matchup.first_player_advantage.value),
        count(matchup.ties),
        count(matchup.unfinished),
        matchup.mean_turns.toFixed(1),
      ]),
  ]);

const usageTable = ({ usage }: VerifyReport): string =>
  table([
    ['Bot', 'Verb', 'Of its actions', 'When offered', 'Of games'],
    ...usage.flatMap(({ bot, verbs }) =>
      verbs.map((verb, index) => [
        index === 0 ? capitalize(bot) : '',
        verb.label + (verb.core ? ' (core)' : ''),
        percent(verb.share),
        orDash(verb.taken_when_offered, percent),
        percent(verb.share_of_games),
      ]),
    ),
  ]);

const spreadRow = (label: string, spread: Distribution | null): (string | number)[][] =>
  spread ? [[label, spread.mean.toFixed(1), spread.median, range([spread.p10, spread.p90], String)]] : [];

export function describeVerification(label: string, report: VerifyReport): string {
  const { contract, charts, patterns } = report;
  const broken = contract.filter(({ ok }) => !ok);
  if (broken.length > 0) {
    return lines(
      `${label} breaks the engine contract, so nothing was measured.`,
      section('Broken invariants', table(broken.map(({ id, message }) => [id, message]))),
    );
  }
  if (!report.applies) {
    return lines(
      `${label}: the verification does not apply.`,
      report.reason,
      'Use "verb-forge probe GAME --bots A,B,...", which plays any game with 1 to 6 players.',
    );
  }
  return lines(
    `${label}: ${report.headline.text}`,
    '',
    listSentences(report.summary),
    section('Ladder', metricTable(LADDER_METRICS, report.metrics)),
    curveSection(report, 'fitted'),
    curveSection(report, 'spec'),
    section(
      'Strong against itself',
      table([
        ['', 'Mean', 'Median', 'Middle 80%'],
        ...spreadRow('Turns in a game', charts.length),
        ...spreadRow(METRIC_TERMS.decision_density.label, charts.decision_density),
      ]),
    ),
    ...report.rungs.map(
      ({ bot, mirror }) =>
        mirror &&
        section(
          `${capitalize(bot)} against itself, on the fitted curve`,
          metricTable(CURVE_METRICS, mirror.fitted.metrics),
        ),
    ),
    section('Matchups', matchupTable(report)),
    section('Action usage', usageTable(report)),
    section(
      'Failure patterns',
      table(patterns.map(({ id, message }) => [PATTERN_TERMS[id].label, message])) || '  None found.',
    ),
    section('Unfinished games', listStops(report.capped.stops)),
    '',
    `${plural(report.progress.played, 'game')}, seed ${report.seed}.`,
  );
}
