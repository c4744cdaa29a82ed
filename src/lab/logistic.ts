import { sigmoid } from './math';

const MAX_ROUNDS = 12;
const SETTLED = 1e-4;

export interface Example {
  features: number[];
  /** From 0 to 1. */
  outcome: number;
  weight: number;
}

type Numbers = number[] | Float64Array;

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Solves a positive definite system, given its upper triangle. Both arguments are overwritten. */
export function solve<Row extends Numbers>(matrix: Row[], vector: Row): Row {
  const size = vector.length;
  for (let pivot = 0; pivot < size; pivot++) {
    for (let row = pivot + 1; row < size; row++) {
      const factor = matrix[pivot][row] / matrix[pivot][pivot];
      for (let column = row; column < size; column++) matrix[row][column] -= factor * matrix[pivot][column];
      vector[row] -= factor * vector[pivot];
    }
  }
  for (let row = size - 1; row >= 0; row--) {
    for (let column = row + 1; column < size; column++) vector[row] -= matrix[row][column] * vector[column];
    vector[row] /= matrix[row][row];
  }
  return vector;
}

function meanSquaresOf(examples: readonly Example[], size: number): Float64Array {
  const means = new Float64Array(size);
  for (const { features } of examples) {
    for (let i = 0; i < size; i++) means[i] += (features[i] * features[i]) / examples.length;
  }
  return means;
}

/** Adds one example's part of the likelihood's slope, and of the upper triangle of its curvature. */
function addExample(
  { features, outcome, weight }: Example,
  weights: Numbers,
  slope: Float64Array,
  curvature: Float64Array[],
): void {
  const predicted = sigmoid(dot(weights, features));
  const miss = weight * (outcome - predicted);
  const spread = weight * predicted * (1 - predicted);
  for (let i = 0; i < slope.length; i++) {
    const row = curvature[i];
    const scaled = spread * features[i];
    slope[i] += miss * features[i];
    for (let j = i; j < slope.length; j++) row[j] += scaled * features[j];
  }
}

/** Logistic regression by Newton's method. `ridge` holds back each weight, with features scaled alike. */
export function fitLogistic(examples: readonly Example[], size: number, ridge: number): Float64Array {
  const meanSquares = meanSquaresOf(examples, size);
  const penalties = meanSquares.map((meanSquare) => ridge * (meanSquare || 1));
  const weights = new Float64Array(size);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const slope = weights.map((weight, i) => -penalties[i] * weight);
    const curvature = Array.from(penalties, (penalty, i) => new Float64Array(size).with(i, penalty));
    examples.forEach((example) => addExample(example, weights, slope, curvature));
    const step = solve(curvature, slope);
    if (!step.every(Number.isFinite)) break;
    step.forEach((change, i) => (weights[i] += change));
    if (step.every((change, i) => Math.abs(change) * Math.sqrt(meanSquares[i]) < SETTLED)) break;
  }
  return weights;
}
