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
