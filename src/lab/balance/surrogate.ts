// A Gaussian process for each figure. Its prior slopes come from screening, and the versions that were played
// correct them. Its kernel is a sum over the variables, so a prediction is a few look-ups.
import { errorOf, type Figures, type Sums } from '../goals/mirror';
import { exp, log, sigmoid, sumOf } from '../math';
import type { Contrast } from './screening';
import { sizeOf, type Point, type Variable } from './variables';

/** Bots that were adapted to one version in one training. */
export interface Adaptation {
  /** Names the training, and gives it its seed. */
  name: string;
  point: Point;
}

export interface Observation {
  point: Point;
  bots: Adaptation;
  figures: Figures;
}

/** A mean and its variance, on a figure's own scale. */
interface Normal {
  mean: number;
  variance: number;
}

/** Keeps a share of none or all at a finite log-odds. */
const EDGE = 0.01;

/** Changes add up better in the log-odds of a share, and in the logarithm of a length. `unit` is a small difference there. */
const SCALES = {
  share: {
    unit: 0.06,
    to(sums: Sums): Normal {
      const share = EDGE + ((1 - 2 * EDGE) * sums.sum) / sums.games;
      return { mean: log(share / (1 - share)), variance: squared(errorOf(sums) / (share * (1 - share))) };
    },
    from: (value: number): number => (sigmoid(value) - EDGE) / (1 - 2 * EDGE),
  },
  number: {
    unit: 0.01,
    to(sums: Sums): Normal {
      const size = 1 + Math.max(0, sums.sum / sums.games);
      return { mean: log(size), variance: squared(errorOf(sums) / size) };
    },
    from: (value: number): number => exp(value) - 1,
  },
};

/** Standard deviations, as shares of a screened effect. */
const DOUBT = {
  /** Of one slope, and of all together. */
  slope: 0.3,
  gain: 0.4,
  /** Of the wandering from a straight line, in each stride. */
  bend: 0.35,
  /** Of what a bot makes of a version that it was not adapted to. */
  unadapted: 0.25,
};
const LEVEL_VARIANCE = 25;

function squared(value: number): number {
  return value * value;
}

const scaleOf = (name: string) => SCALES[/^(turns|winning_margin)/.test(name) ? 'number' : 'share'];

/** For each stride. A later screening, made nearer to the answer, prevails where two disagree. */
function slopeOf(name: string, { stride }: Variable, contrasts: Contrast[]): Normal {
  const slopes = contrasts.flatMap(({ low, high, figures }): Normal[] => {
    if (low === high || !figures.every((side) => name in side)) return [];
    const [from, to] = figures.map((side) => scaleOf(name).to(side[name]));
    const strides = (high - low) / stride;
    return [
      { mean: (to.mean - from.mean) / strides, variance: (from.variance + to.variance) / squared(strides) },
    ];
  });
  if (slopes.length === 0) return { mean: 0, variance: 0 };
  const { mean, variance } = slopes.reduce((earlier, later) => {
    const doubt = earlier.variance + squared(earlier.mean - later.mean) / 2;
    const weight = doubt / (doubt + later.variance);
    return { mean: earlier.mean + weight * (later.mean - earlier.mean), variance: weight * later.variance };
  });
  // A slope within its own error is taken for none.
  return { mean: squared(mean) > variance ? mean - variance / mean : 0, variance };
}

/** Gaussian elimination, which needs no pivoting for a covariance matrix. */
function solve(matrix: number[][], right: number[]): number[] {
  const rows = matrix.map((row, at) => [...row, right[at]]);
  rows.forEach((pivot, at) => {
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[at] / pivot[at];
      for (let column = at; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  });
  return rows.map((row, at) => row[rows.length] / row[at]);
}

/** What the figure would be in any version, with a bot that is adapted to it. `screenings` are by variable. */
export function fitFigure(
  name: string,
  variables: Variable[],
  screenings: Contrast[][],
  observations: Observation[],
): (point: Point) => number {
  const scale = scaleOf(name);
  const seen = observations.filter(({ figures }) => name in figures);
  const slopes = variables.map((variable, at) =>
    slopeOf(
      name,
      variable,
      screenings.map((all) => all[at]),
    ),
  );
  const stepsOf = (at: number, value: number): number => (value - variables[at].value) / variables[at].stride;
  const trendOf = (point: Point): number =>
    sumOf(slopes.keys(), (at) => slopes[at].mean * stepsOf(at, point[at]));

  /** One variable's part of the covariance: an unsure slope, and a random walk away from the present value. */
  function shared(at: number, a: number, b: number): number {
    const { mean, variance } = slopes[at];
    const [x, y] = [stepsOf(at, a), stepsOf(at, b)];
    const walked = x * y > 0 ? Math.min(Math.abs(x), Math.abs(y)) : 0;
    return (
      (variance + squared(DOUBT.slope * mean)) * x * y + (variance / 4 + squared(DOUBT.bend * mean)) * walked
    );
  }
  /** What belongs to one version alone, because its changes interact. */
  const ownVariance = (point: Point): number => (squared(scale.unit) * sizeOf(variables, point)) / 2;

  const rows = seen.map(({ point, bots, figures }) => {
    const trend = trendOf(point);
    const strain = DOUBT.unadapted * (trend - trendOf(bots.point));
    return { point, key: point.join(), bots: bots.name, trend, strain, ...scale.to(figures[name]) };
  });
  const covariances = rows.map((a) =>
    rows.map(
      (b) =>
        LEVEL_VARIANCE +
        squared(DOUBT.gain) * a.trend * b.trend +
        sumOf(slopes.keys(), (at) => shared(at, a.point[at], b.point[at])) +
        (a.key === b.key ? ownVariance(a.point) : 0) +
        (a.bots === b.bots ? squared(scale.unit) + a.strain * b.strain : 0) +
        (a === b ? a.variance : 0),
    ),
  );
  const weights = solve(
    covariances,
    rows.map(({ mean, trend }) => mean - trend),
  );
  const weighted = (term: (row: (typeof rows)[number]) => number): number =>
    sumOf(rows.keys(), (row) => weights[row] * term(rows[row]));

  const level = weighted(() => LEVEL_VARIANCE);
  const gain = 1 + squared(DOUBT.gain) * weighted(({ trend }) => trend);
  const effects = variables.map(({ values }, at) => {
    const effectOf = (value: number): number =>
      gain * slopes[at].mean * stepsOf(at, value) + weighted(({ point }) => shared(at, point[at], value));
    return new Map(values.map((value) => [value, effectOf(value)]));
  });
  const owns = rows.map(({ point }, row) => weights[row] * ownVariance(point));
  return (point) => {
    let sum = level;
    for (let at = 0; at < point.length; at++) sum += effects[at].get(point[at]) ?? 0;
    rows.forEach(
      (row, at) => (sum += row.point.every((value, index) => value === point[index]) ? owns[at] : 0),
    );
    return scale.from(sum);
  };
}
