import { show } from '../fx/json';
import type { Build } from './build';
import type { Standing, Trained } from './definition';
import type { StrategySource } from './format/sections';
import { isSoundNetwork } from './network-file';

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

function readStanding(build: Build, line: string, path: string): Standing {
  const [bot, ...words] = line.split(' ');
  const [games = 0, value = 0, low = 0, high = 1, margin = 0] = readNumbers(build, words, path);
  return { bot, games, value, interval: [low, high], margin };
}

function checkNetwork(build: Build, network: string | undefined, path: string): void {
  if (network !== undefined && !isSoundNetwork(network))
    build.error(`${path}.network`, 'These weights are damaged. Train the bot again.');
}

export function readTrained(build: Build, source: TrainedSource, path: string): Trained {
  const { games, rules_hash, players, options, habits, network, checkpoints, standings } = source;
  checkNetwork(build, network, path);
  checkpoints?.forEach((earlier, index) =>
    checkNetwork(build, earlier.network, `${path}.checkpoints.${index}`),
  );
  const curve = source.curve.map((line, index) =>
    readNumbers(build, line.split(' '), `${path}.curve.${index}`),
  );
  return {
    ...{ games, rules_hash, players, options, habits },
    ...(network !== undefined && { network, checkpoints }),
    ...(standings && {
      standings: standings.map((line, index) => readStanding(build, line, `${path}.standings.${index}`)),
    }),
    curve: curve.filter(({ length }) => length === CURVE_COLUMNS),
    weights: readRows(build, source.weights, `${path}.weights`),
    score: readRows(build, source.score, `${path}.score`),
  };
}

export const writeTrained = ({ curve, weights, score, standings, ...rest }: Trained): TrainedSource => ({
  ...rest,
  standings: standings?.map(({ bot, games, value, interval, margin }) =>
    [bot, games, value, ...interval, margin].join(' '),
  ),
  curve: curve.map((point) => point.join(' ')),
  weights: writeRows(weights),
  score: writeRows(score),
});
