import { show } from '../fx/json';
import type { Build } from './build';
import type { Trained } from './definition';
import type { StrategySource } from './format/sections';

/** As `Trained`, but each row of numbers is one line of text, so that a game file stays short when indented. */
export type TrainedSource = NonNullable<StrategySource['trained']>;

const LARGEST_WEIGHT = 1e9;
const CURVE_COLUMNS = 4;

function readNumbers(build: Build, words: string[], path: string): number[] {
  const bad = words.find((word) => word === '' || !(Math.abs(Number(word)) <= LARGEST_WEIGHT));
  if (bad !== undefined) build.error(path, `Expected a number, not ${show(bad)}. Train the bot again.`);
  return words.map(Number);
}

function readRows(build: Build, lines: string[], path: string): Record<string, number[]> {
  return Object.fromEntries(
    lines.flatMap((line, index) => {
      const [key, ...words] = line.split(' ');
      return [[key, readNumbers(build, words, `${path}.${index}`)]];
    }),
  );
}

const writeRows = (rows: Record<string, number[]>): string[] =>
  Object.keys(rows)
    .sort()
    .map((key) => [key, ...rows[key]].join(' '));

export function readTrained(build: Build, source: TrainedSource, path: string): Trained {
  const { games, rules_hash, players, options, habits } = source;
  const curve = source.curve.map((line, index) =>
    readNumbers(build, line.split(' '), `${path}.curve.${index}`),
  );
  return {
    ...{ games, rules_hash, players, options, habits },
    curve: curve.filter(({ length }) => length === CURVE_COLUMNS),
    weights: readRows(build, source.weights, `${path}.weights`),
    score: readRows(build, source.score, `${path}.score`),
  };
}

export const writeTrained = ({ curve, weights, score, ...rest }: Trained): TrainedSource => ({
  ...rest,
  curve: curve.map((point) => point.join(' ')),
  weights: writeRows(weights),
  score: writeRows(score),
});
