import { sigmoid } from './math';

const MAX_ROUNDS = 12;
const SETTLED = 1e-4;

export interface Example {
  features: number[];
  /** From 0 to 1. */
  outcome: number;
  weight: number;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Solves a positive definite system, given its upper triangle. Both arguments are overwritten. */
export function solve(matrix: number[][], vector: number[]): number[] {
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

/** Logistic regression by Newton's method. `ridge` holds back each weight, with features scaled alike. */
export function fitLogistic(examples: readonly Example[], size: number, ridge: number): number[] {
  const zeros = (): number[] => Array.from({ length: size }, () => 0);
  const meanSquares = zeros();
  for (const { features } of examples) {
    for (let i = 0; i < size; i++) meanSquares[i] += (features[i] * features[i]) / examples.length;
  }
  const penalties = meanSquares.map((meanSquare) => ridge * (meanSquare || 1));
  const weights = zeros();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const slope = weights.map((weight, i) => -penalties[i] * weight);
    const curvature = penalties.map((penalty, i) => zeros().with(i, penalty));
    for (const { features, outcome, weight } of examples) {
      const predicted = sigmoid(dot(weights, features));
      const miss = weight * (outcome - predicted);
      const spread = weight * predicted * (1 - predicted);
      for (let i = 0; i < size; i++) {
        const row = curvature[i];
        const scaled = spread * features[i];
        slope[i] += miss * features[i];
        for (let j = i; j < size; j++) row[j] += scaled * features[j];
      }
    }
    const step = solve(curvature, slope);
    if (!step.every(Number.isFinite)) break;
    step.forEach((change, i) => (weights[i] += change));
    if (step.every((change, i) => Math.abs(change) * Math.sqrt(meanSquares[i]) < SETTLED)) break;
  }
  return weights;
}
