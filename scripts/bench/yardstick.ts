import { execFileSync } from 'node:child_process';
import type { Clock } from './suite';

export const cpuClock: Clock = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
};

export const wallClock: Clock = () => performance.now() / 1000;

/** Games for each CPU second of the hand-written Big Money. */
export function measureCeiling(): number {
  const output = execFileSync(process.execPath, ['scripts/bench/ceiling.mjs'], { encoding: 'utf8' });
  return (JSON.parse(output) as { gamesPerSecond: number }).gamesPerSecond;
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const rangeOf = (values: number[], digits: number): string =>
  `${Math.min(...values).toFixed(digits)} to ${Math.max(...values).toFixed(digits)}`;

export const whole = (value: number): string => Math.round(value).toLocaleString('en-US');

export function printRow(name: string, ...cells: string[]): void {
  console.log(`  ${name.padEnd(38)}${cells.map((cell) => cell.padStart(16)).join('')}`);
}

export interface Timed {
  seconds: number;
}

export type Costed<Run> = Run & { ceilingGames: number };

/** One run is long enough for the machine to change speed, so the ceiling is read before and after each. */
export async function againstCeiling<Run extends Timed>(
  rounds: number,
  run: () => Run | Promise<Run>,
): Promise<Costed<Run>[]> {
  const runs = [];
  let before = measureCeiling();
  for (let round = 0; round < rounds; round++) {
    const result = await run();
    const after = measureCeiling();
    runs.push({ ...result, ceilingGames: (result.seconds * (before + after)) / 2 });
    before = after;
  }
  return runs;
}

export const COST_HEADINGS = ['seconds', 'ceiling games', 'their range', 'aim'];

/** `aim` is in millions of ceiling games. */
export function costCells(runs: Costed<Timed>[], aim: number): string[] {
  const millions = runs.map(({ ceilingGames }) => ceilingGames / 1e6);
  return [
    median(runs.map(({ seconds }) => seconds)).toFixed(1),
    `${median(millions).toFixed(2)}M`,
    runs.length > 1 ? rangeOf(millions, 2) : 'one run',
    verdict(`${aim}M`, median(millions) <= aim),
  ];
}

export const verdict = (aim: string, isMet: boolean): string => `${aim}: ${isMet ? 'met' : 'MISSED'}`;
