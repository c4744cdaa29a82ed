import type { Snapshot, Trace } from '../../sim/trace';
import { dot, fitLogistic, type Example } from '../logistic';
import { ratio, sigmoid, sumOf } from '../math';

/** Seat 0's win probability at each point of a game. */
export type Curve = (trace: Trace) => number[];

const FEATURES = 8;
const RIDGE = 0.1;
/** Keeps a fit short enough for the page's own thread. */
const MAX_EXAMPLES = 5000;

export const outcomeOf = ({ winner }: Trace): number => (winner === null ? 0.5 : 1 - winner);

export const specCurve =
  (temperature: number): Curve =>
  ({ points }) =>
    points.map(({ gap }) => sigmoid(gap / temperature));

/** `time` is the turn over a typical game's length. Nothing here is known only in hindsight. */
function featuresOf({ gap, fading, progress, mover }: Snapshot, time: number): number[] {
  const toMove = mover === 0 ? -1 : 1;
  return [1, toMove, toMove * progress, gap, gap * progress, gap * time, fading, fading * progress];
}

/** Fitted to who won `traces`. A game weighs the same however long it is, and its last point is left out. */
export function fitCurve(traces: readonly Trace[]): Curve {
  const turns = sumOf(traces, ({ points }) => points.length - 1);
  const typicalLength = Math.max(1, ratio(turns, traces.length));
  // Time stops at the last point that a typical game is fitted on, so the fit is never extrapolated.
  const describe = (point: Snapshot, turn: number): number[] =>
    featuresOf(point, Math.min(turn, typicalLength - 1) / typicalLength);
  // An odd stride samples both players' turns.
  const stride = Math.ceil(turns / MAX_EXAMPLES) | 1;
  const examples: Example[] = [];
  traces.forEach((trace, index) => {
    const length = trace.points.length - 1;
    for (let turn = index % stride; turn < length; turn += stride) {
      examples.push({
        features: describe(trace.points[turn], turn),
        outcome: outcomeOf(trace),
        weight: stride / length,
      });
    }
  });
  const weights = fitLogistic(examples, FEATURES, RIDGE);
  return ({ points }) => points.map((point, turn) => sigmoid(dot(weights, describe(point, turn))));
}

/** Fits one curve to the even games and one to the odd, and scores each game by the one that never saw it. */
export function crossFitCurve(traces: readonly Trace[]): Curve {
  const curves = [1, 0].map((parity) => fitCurve(traces.filter(({ game }) => game % 2 === parity)));
  return (trace) => curves[trace.game % 2](trace);
}
