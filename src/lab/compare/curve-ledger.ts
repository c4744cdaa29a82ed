import type { Sample } from '../../sim/observe/samples';
import type { Trace } from '../../sim/trace';
import { crossFitCurve, fitCurve, specCurve, type Curve } from '../verify/curves';
import { figuresOn, fitErrors, type CurveFigures } from '../verify/experience';
import { halvesOf } from '../verify/fit-error';
import { CURVE_METRICS, type CurveMetricId } from '../report';
import { Paired } from '../statistics';

const FEWEST_TO_FIT = 20;
const MOST_TO_FIT = 400;

export type CurveColumns = Record<CurveMetricId, Paired>;

const traceOf = ({ game, seed, points, outcome: { winners } }: Sample): Trace => ({
  game,
  seed,
  points,
  winner: winners.length === 1 ? winners[0] : null,
});

function createColumns(curve: Curve): { columns: CurveColumns; add(pair: Trace[]): void } {
  const columns = Object.fromEntries(CURVE_METRICS.map((id) => [id, new Paired()])) as CurveColumns;
  return {
    columns,
    add(pair) {
      const [before, after] = pair.map((trace) => figuresOn(curve, [trace]));
      for (const id of CURVE_METRICS) columns[id].add([before[id], 1], [after[id], 1]);
    },
  };
}

/** The experience metrics of two versions, both read on the earlier one's curves. */
export class CurveLedger {
  /** What the fit adds to the standard error of the later version's fitted figures. */
  fitErrors?: CurveFigures;
  private readonly spec: ReturnType<typeof createColumns>;
  private fit: ReturnType<typeof createColumns> | null = null;
  private readonly waiting: Trace[][] = [];
  private readonly fitAt: number;

  /** With no temperature, only the calibrated curve's lead changes mean anything. */
  constructor(temperature: number | null, games: number) {
    this.spec = createColumns(specCurve(temperature ?? 1));
    this.fitAt = Math.min(games, MOST_TO_FIT);
  }

  get calibrated(): CurveColumns {
    return this.spec.columns;
  }

  /** Null until the games that it is fitted to have been played. */
  get fitted(): CurveColumns | null {
    return this.fit?.columns ?? null;
  }

  add(before: Sample, after: Sample): void {
    const pair = [traceOf(before), traceOf(after)];
    this.spec.add(pair);
    if (this.fit) return this.fit.add(pair);
    if (this.waiting.push(pair) < Math.max(this.fitAt, FEWEST_TO_FIT)) return;
    const [earlier, later] = [0, 1].map((version) => this.waiting.map((waited) => waited[version]));
    const curve = crossFitCurve(earlier);
    this.fit = createColumns(curve);
    this.fitErrors = fitErrors(curve, halvesOf(earlier).map(fitCurve), later);
    for (const waited of this.waiting.splice(0)) this.fit.add(waited);
  }
}
