import type { Trace } from '../../sim/trace';
import { calibrate } from './calibration';
import { crossFitCurve, fitCurve, outcomeOf, specCurve, type Curve } from './curves';
import { errorAmong, halvesOf } from './fit-error';
import { Moments, standardDeviation } from '../statistics';
import { ratio } from '../math';
import { CURVE_METRICS, type CurveMetricId, type ReliabilityBin } from '../report';

const COMEBACK_FROM = 0.25;
const FLAT_CHANGE = 0.03;
const FLAT_TURNS = 5;
const RELIABILITY_BINS = 10;
export const IDLE = { change: 0.01, minTurns: 20, share: 0.7 };

/** The curve is fitted again as the games reach each of these, so no more than the last need be kept. */
const FIT_SIZES = [10, 20, 50, 100, 200, 400, 800, 1600];
const MAX_KEPT_TRACES = FIT_SIZES[FIT_SIZES.length - 1];
const MAX_CALIBRATION_GAMES = 20_000;

/** Curves are set against each other on so many games. */
const MAX_COMPARED_TRACES = 200;
/** Where a half of the games allows no T, the T that it was heading for is next to nothing. */
const VANISHING_TEMPERATURE = 1e-9;

export type CurveFigures = Record<CurveMetricId, number>;

function countLeadChanges(series: readonly number[]): number {
  const leaders = series.filter((wp) => wp !== 0.5).map((wp) => wp > 0.5);
  return leaders.filter((leader, at) => at > 0 && leader !== leaders[at - 1]).length;
}

/** The experience metrics on one curve, summed over games. */
export class CurveTally {
  readonly curve: Curve;
  readonly tension = new Moments();
  readonly leadChanges = new Moments();
  readonly finalStretch = new Moments();
  readonly squaredError = new Moments();
  private readonly bins = Array.from({ length: RELIABILITY_BINS }, () => ({
    predicted: 0,
    won: 0,
    positions: 0,
  }));
  games = 0;
  comebacks = 0;
  flatGames = 0;
  /** Long games in which most turns change next to nothing. */
  idleGames = 0;

  constructor(curve: Curve) {
    this.curve = curve;
  }

  add(trace: Trace): void {
    const series = this.curve(trace);
    const turns = series.length - 1;
    const outcome = outcomeOf(trace);
    let run = 0;
    let longestRun = 0;
    let idleTurns = 0;
    for (let turn = 0; turn < turns; turn++) {
      const change = Math.abs(series[turn + 1] - series[turn]);
      run = change <= FLAT_CHANGE ? run + 1 : 0;
      longestRun = Math.max(longestRun, run);
      if (change <= IDLE.change) idleTurns++;
      this.squaredError.add((series[turn] - outcome) * (series[turn] - outcome));
      const bin = this.bins[Math.min(RELIABILITY_BINS - 1, Math.floor(series[turn] * RELIABILITY_BINS) || 0)];
      bin.predicted += series[turn];
      bin.won += outcome;
      bin.positions++;
    }
    this.games++;
    this.tension.add(standardDeviation(series));
    this.leadChanges.add(countLeadChanges(series));
    this.finalStretch.add(standardDeviation(series.slice(-Math.max(2, Math.ceil(turns / 4)))));
    const { winner } = trace;
    if (winner !== null && series.some((wp) => (winner === 0 ? wp : 1 - wp) <= COMEBACK_FROM))
      this.comebacks++;
    if (longestRun >= FLAT_TURNS) this.flatGames++;
    if (turns >= IDLE.minTurns && idleTurns >= IDLE.share * turns) this.idleGames++;
  }

  get figures(): CurveFigures {
    return {
      tension: this.tension.mean,
      lead_changes: this.leadChanges.mean,
      comeback_rate: ratio(this.comebacks, this.games),
      flatness_ratio: ratio(this.flatGames, this.games),
      final_stretch_volatility: this.finalStretch.mean,
    };
  }

  get reliability(): ReliabilityBin[] {
    return this.bins
      .filter(({ positions }) => positions > 0)
      .map(({ predicted, won, positions }) => ({
        predicted: predicted / positions,
        won: won / positions,
        positions,
      }));
  }

  get brier(): number | null {
    return this.squaredError.count > 0 ? this.squaredError.mean : null;
  }
}

export function figuresOn(curve: Curve, traces: readonly Trace[]): CurveFigures {
  const tally = new CurveTally(curve);
  for (const trace of traces) tally.add(trace);
  return tally.figures;
}

/** The standard error that each figure has from `curve` alone. `refits` are its fits to halves of its games. */
export function fitErrors(curve: Curve, refits: readonly Curve[], traces: readonly Trace[]): CurveFigures {
  const compared = traces.slice(0, MAX_COMPARED_TRACES);
  const [own, ...others] = [curve, ...refits].map((each) => figuresOn(each, compared));
  const errorOf = (id: CurveMetricId): number =>
    errorAmong(
      own[id],
      others.map((other) => other[id]),
    );
  return Object.fromEntries(CURVE_METRICS.map((id) => [id, errorOf(id)])) as CurveFigures;
}

/** Both curves over the Strong mirror. Every final gap must be given before the first trace. */
export class Experience {
  readonly kept: Trace[] = [];
  /** With no T this is at T = 1, and only its lead changes, which T cannot alter, mean anything. */
  spec: CurveTally | null = null;
  private fit: CurveTally | null = null;
  /** How many games the next fit is due to be made on, or 0. A fit that nobody asks for is never made. */
  private dueOn = 0;
  private fittedOn = 0;
  private errors: Partial<Record<'spec' | 'fitted', CurveFigures>> = {};
  private readonly finalGaps: number[] = [];
  private readonly isTemperatureGiven: boolean;
  private calibrated: number | null | undefined;

  constructor(temperature?: number) {
    this.isTemperatureGiven = temperature !== undefined;
    this.calibrated = temperature;
  }

  get temperature(): number | null {
    if (this.calibrated === undefined) this.calibrated = calibrate(this.finalGaps);
    return this.calibrated;
  }

  get fitted(): CurveTally | null {
    this.fitIfDue();
    return this.fit;
  }

  private fitIfDue(): void {
    if (this.dueOn === 0) return;
    this.fit = new CurveTally(crossFitCurve(this.kept.slice(0, this.dueOn)));
    [this.fittedOn, this.dueOn, this.errors] = [this.dueOn, 0, {}];
    for (const trace of this.kept) this.fit.add(trace);
  }

  /** What the fit of a curve, or of its T, adds to each figure's standard error. */
  errorsOn(curve: 'spec' | 'fitted'): CurveFigures | undefined {
    const { fitted, spec, kept } = this;
    const tally = curve === 'spec' ? spec : fitted;
    if (!tally || this.fittedOn === 0) return undefined;
    const traces = kept.slice(0, this.fittedOn);
    return (this.errors[curve] ??= fitErrors(
      tally.curve,
      curve === 'spec' ? this.recalibrated() : halvesOf(traces).map(fitCurve),
      traces,
    ));
  }

  private recalibrated(): Curve[] {
    if (this.isTemperatureGiven || this.temperature === null) return [];
    return halvesOf(this.finalGaps).map((gaps) => specCurve(calibrate(gaps) ?? VANISHING_TEMPERATURE));
  }

  /** The curve that predicts winners better. */
  get better(): 'spec' | 'fitted' {
    const fittedBrier = this.fitted?.brier ?? Infinity;
    return fittedBrier < (this.specBrier ?? Infinity) ? 'fitted' : 'spec';
  }

  get specBrier(): number | null {
    return this.spec && this.temperature !== null ? this.spec.brier : null;
  }

  addFinalGap(gap: number): void {
    if (this.isTemperatureGiven || this.finalGaps.length === MAX_CALIBRATION_GAMES) return;
    this.finalGaps.push(gap);
    this.calibrated = undefined;
  }

  addTrace(trace: Trace): void {
    this.spec ??= new CurveTally(specCurve(this.temperature ?? 1));
    this.spec.add(trace);
    if (this.kept.length < MAX_KEPT_TRACES) this.kept.push(trace);
    if (FIT_SIZES.includes(this.spec.games)) this.dueOn = this.spec.games;
    else if (this.dueOn === 0) this.fit?.add(trace);
    // Later traces are not kept, so the last fit cannot wait.
    if (this.spec.games === MAX_KEPT_TRACES) this.fitIfDue();
  }
}
