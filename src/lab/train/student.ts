import { WIDTH } from '../../bots/trained/policy';
import type { Lesson, PracticePlan } from '../../bots/trained/practice';
import { solve } from '../logistic';
import { sumOf } from '../math';

type Model = PracticePlan['model'];

// Adam's memory of a slope, and of its square.
const MOMENTUM = 0.6;
const STEADINESS = 0.95;
/** Added to a slope's typical size, for each game: it slows the rows that are seldom met. */
const NOISE_FLOOR = 0.0003;
/** The share of the position score's evidence that is kept from one round to the next. */
const EVIDENCE_KEPT = 0.9;
/** Holds back each term of the position score, as if by this many positions that say nothing. */
const RIDGE = 20;

/** One decimal is as fine as a liking needs, and keeps a game file small. */
const rounded = (weight: number): number => Math.round(weight * 10) / 10 || 0;

export const scaleWeights = (weights: Model['weights'], factor: number): Model['weights'] =>
  Object.fromEntries(
    Object.entries(weights).map(([key, row]) => [key, row.map((weight) => rounded(weight * factor))]),
  );

/** Of tables in the order learned, so that the last has every row. */
export function averageWeights(tables: Model['weights'][]): Model['weights'] {
  const rows = Object.entries(tables.at(-1) ?? {}).map(([key, row]) => {
    const mean = row.map((_, k) => rounded(sumOf(tables, (table) => table[key]?.[k] ?? 0) / tables.length));
    return [key, mean.slice(0, mean.findLastIndex((weight) => weight !== 0) + 1)] as const;
  });
  return Object.fromEntries(rows.filter(([, row]) => row.length > 0));
}

/** The bot in training: it takes one step for each round of lessons. */
export class Student {
  model: Model;
  private readonly moments = new Map<string, { mean: Float64Array; square: Float64Array }>();
  private evidence: Float64Array | null = null;
  /** What an average that began at zero has reached by now. */
  private warmth = 0;

  constructor({ weights, score }: Model) {
    this.model = { weights, score };
  }

  learn(lessons: Lesson[], games: number, pace: number): void {
    this.model = { weights: this.stepTable(lessons, games, pace), score: this.stepScore(lessons) };
  }

  private stepTable(lessons: Lesson[], games: number, pace: number): Model['weights'] {
    const weights = { ...this.model.weights };
    this.warmth = STEADINESS * this.warmth + (1 - STEADINESS);
    for (const key of new Set(lessons.flatMap(({ slopes }) => [...slopes.keys()]))) {
      const moments = this.moments.get(key) ?? {
        mean: new Float64Array(WIDTH),
        square: new Float64Array(WIDTH),
      };
      const { mean, square } = moments;
      const rows = lessons.flatMap(({ slopes }) => slopes.get(key) ?? []);
      this.moments.set(key, moments);
      weights[key] = Array.from(mean, (_, k) => {
        const slope = rows.reduce((sum, row) => sum + row[k], 0) / games;
        mean[k] = MOMENTUM * mean[k] + (1 - MOMENTUM) * slope;
        square[k] = STEADINESS * square[k] + (1 - STEADINESS) * slope * slope;
        const step = (pace * mean[k]) / (Math.sqrt(square[k] / this.warmth) + NOISE_FLOOR);
        return (weights[key]?.[k] ?? 0) + step;
      });
    }
    return weights;
  }

  /** One step of Newton's method, on evidence that fades as the bot changes. */
  private stepScore(lessons: Lesson[]): Model['score'] {
    const { terms, misses, spread } = lessons[0];
    const size = misses.length;
    const evidence = (this.evidence ??= new Float64Array(spread.length));
    for (let i = 0; i < evidence.length; i++) evidence[i] *= EVIDENCE_KEPT;
    for (const lesson of lessons) for (let i = 0; i < evidence.length; i++) evidence[i] += lesson.spread[i];
    const known = terms.flatMap((term) => [0, 1].map((i) => this.model.score[term]?.[i] ?? 0));
    const matrix = known.map((_, row) => {
      const cells = Array.from(evidence.subarray(row * size, (row + 1) * size));
      cells[row] += RIDGE + cells[row] * 1e-3;
      return cells;
    });
    const slope = known.map(
      (weight, i) =>
        lessons.reduce((sum, lesson) => sum + lesson.misses[i], 0) - RIDGE * (1 - EVIDENCE_KEPT) * weight,
    );
    const step = solve(matrix, slope);
    if (!step.every(Number.isFinite)) return this.model.score;
    const fitted = terms.map((term, i) => [
      term,
      [2 * i, 2 * i + 1].map((at) => Number((known[at] + step[at]).toPrecision(3)) || 0),
    ]);
    return { ...this.model.score, ...(Object.fromEntries(fitted) as Model['score']) };
  }
}
