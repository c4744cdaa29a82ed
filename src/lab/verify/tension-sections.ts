import { capitalize } from '../../fx/english';
import { guideLine, NEUTRAL_STYLE, type Chart, type Series } from '../document/chart';
import type { Action, Block, Blocks, Optional, Section } from '../document/document';
import { aside, columns, fold, paragraph, topic } from '../document/parts';
import { table } from '../document/table';
import { count, decimals, orDash, percent, plural } from '../figures';
import { CURVE_METRICS, type RungReport, type SampleCurve, type VerifyReport } from '../report';
import { CURVE_TERMS, GLOSSARY, seatLabel, type CurveId } from '../terms';
import { measureTable } from './measures';

const CURVES: CurveId[] = ['fitted', 'spec'];
const CURVE_WIDTH = 27;
/** A point from fewer positions than this is mostly one game's luck. */
const LEAST_POSITIONS = 20;

type Measured = Pick<VerifyReport, 'metrics' | 'fitted'>;
type ReplayOf = (sample: SampleCurve, curve: CurveId) => Action | undefined;

const metricsOn = (curve: CurveId, measured: Measured): VerifyReport['metrics'] =>
  (curve === 'spec' ? measured : measured.fitted).metrics;

const brierOn = (curve: CurveId, { fitted }: Measured): string =>
  orDash(curve === 'spec' ? fitted.spec_brier : fitted.brier, decimals(3));

function whyMissing({ temperature, charts, status }: VerifyReport, curve: CurveId): string {
  if (curve === 'spec' && temperature === null && charts.curves.length > 0)
    return 'No temperature gives Strong a final chance of 90% against Random, so this curve cannot be drawn. You can fix one under Settings.';
  return status === 'running'
    ? 'Waiting for Strong to play itself…'
    : 'Too few games were played to draw this curve.';
}

function curveChart(report: VerifyReport, curve: CurveId, replayOf: ReplayOf): Chart {
  const series = report.charts.curves.flatMap((sample): Series[] => {
    const { game, winner, [curve]: chances } = sample;
    const group = {
      label: winner === null ? 'No winner' : `${seatLabel(winner)} won`,
      style: winner ?? NEUTRAL_STYLE,
    };
    const points = chances?.map((y, x) => ({ x, y }));
    return points ? [{ label: `Game ${game + 1}`, group, points, action: replayOf(sample, curve) }] : [];
  });
  return {
    kind: 'chart',
    mark: 'lines',
    title: CURVE_TERMS[curve].label,
    explanation: CURVE_TERMS[curve].explanation,
    caption:
      series.length > 0
        ? `The first player’s chance in ${plural(series.length, 'sample game')}.`
        : whyMissing(report, curve),
    xLabel: 'Turn',
    format: percent,
    yScale: [0, 1],
    series,
    height: 250,
    isDense: true,
  };
}

function reliabilityChart({ charts: { reliability } }: VerifyReport): Optional<Chart> {
  const title = 'Do the chances come true?';
  const series = CURVES.map((curve) => ({
    label: CURVE_TERMS[curve].label,
    points: (reliability?.[curve] ?? [])
      .filter(({ positions }) => positions >= LEAST_POSITIONS)
      .map(({ predicted, won }) => ({ x: predicted, y: won })),
  })).filter(({ points }) => points.length > 0);
  if (series.length === 0) return null;
  return {
    kind: 'chart',
    mark: 'dotted lines',
    title,
    explanation:
      'Positions are grouped by the chance that a curve gave the first player. A curve steeper than the diagonal is too timid, and a flatter one too sure of itself.',
    caption: 'How often the first player really won, against the chance that they were given.',
    xLabel: 'Chance given',
    formatX: percent,
    format: percent,
    xScale: [0, 1],
    yScale: [0, 1],
    series: [...series, guideLine('A perfect forecast', { x: 0, y: 0 }, { x: 1, y: 1 })],
    height: 250,
    table: table(
      title,
      ['Curve', { label: 'Chance given', format: percent }, { label: 'Games won', format: percent }],
      series.flatMap(({ label, points }) => points.map(({ x, y }) => [label, x, y])),
    ),
  };
}

export function tensionSection(report: VerifyReport, replayOf: ReplayOf): Section {
  const { fitted, headline, temperature } = report;
  const better = fitted.brier !== null && fitted.spec_brier !== null ? headline.curve : null;
  const accuracyOf = (curve: CurveId): Block =>
    paragraph([
      `${CURVE_TERMS[curve].label}: `,
      { label: 'Brier score', explanation: GLOSSARY.brier },
      ` ${brierOn(curve, report)}`,
      curve === 'spec' ? ` · temperature ${orDash(temperature, decimals(2))}` : '',
      curve === better ? ' · the better predictor' : '',
    ]);
  const curveBlocks = (curve: CurveId): Blocks => [
    curveChart(report, curve, replayOf),
    measureTable(
      `Measures on the ${CURVE_TERMS[curve].label.toLowerCase()}`,
      CURVE_METRICS,
      metricsOn(curve, report),
    ),
  ];
  return {
    title: 'Tension',
    lead: [
      'The ',
      { label: 'win probability', explanation: GLOSSARY.winProbability },
      ' when Strong plays itself, estimated in two ways.',
      better
        ? ` The ${CURVE_TERMS[better].label.toLowerCase()} predicts winners better, so the answer follows it.`
        : '',
    ],
    blocks: [
      columns(CURVES.map(curveBlocks), CURVE_WIDTH),
      fold('How this was measured', ...CURVES.map(accuracyOf), reliabilityChart(report)),
    ],
  };
}

function mirrorBlocks({ bot, mirror }: RungReport, curve: CurveId): Blocks {
  if (!mirror) return [];
  const label = `${capitalize(bot)} against itself`;
  const basis = `On the ${CURVE_TERMS[curve].label.toLowerCase()}; Brier score ${brierOn(curve, mirror)}.`;
  return [topic(label, aside(basis), measureTable(label, CURVE_METRICS, metricsOn(curve, mirror)))];
}

export function rungsSection({ rungs = [], headline }: VerifyReport): Optional<Section> {
  if (rungs.length === 0) return null;
  const title = 'Wins against Strong';
  const bars = rungs.map(({ bot, games, win_rate: { value, interval } }) => ({
    label: `${capitalize(bot)} against Strong`,
    tag: plural(games, 'game'),
    share: value,
    interval,
  }));
  const figures = table(
    title,
    ['Bot', { label: 'Games', format: count }, { label: 'Wins', format: percent }],
    rungs.map(({ bot, games, win_rate }) => [capitalize(bot), games, win_rate]),
  );
  return {
    title: 'Better bots',
    lead: 'How much more there is to the game than Strong finds, and how it feels between better players. The answer above does not count these.',
    blocks: [
      { kind: 'bars', title, bars, table: figures },
      columns(
        rungs.map((rung) => mirrorBlocks(rung, headline.curve)),
        CURVE_WIDTH,
      ),
    ],
  };
}
