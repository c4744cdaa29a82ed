import type { Problem } from '../game/problems';

type Line = string | false | null | undefined;

/** Joins lines, leaving out those that do not apply. */
export const lines = (...parts: Line[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

/** A heading after a blank line, then the body; nothing if the body is empty. */
export const section = (heading: string, body: string): Line => body !== '' && `\n${heading}\n${body}`;

/** Indented, aligned columns. */
export function table(rows: (string | number)[][]): string {
  const widths: number[] = [];
  for (const row of rows) row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, `${cell}`.length)));
  return rows
    .map((row) => `  ${row.map((cell, i) => `${cell}`.padEnd(widths[i])).join('  ')}`.trimEnd())
    .join('\n');
}

export const count = (value: number): string => value.toLocaleString('en-US');

export const plural = (value: number, noun: string): string =>
  `${count(value)} ${noun}${value === 1 ? '' : 's'}`;

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export const range = ([low, high]: [number, number], format = percent): string =>
  `${format(low)} to ${format(high)}`;

export const listProblems = (problems: Pick<Problem, 'path' | 'message'>[]): string =>
  problems.map(({ path, message }) => `  ${path && `${path}: `}${message}`).join('\n');

export const listErrors = (problems: Problem[]): string =>
  listProblems(problems.filter(({ severity }) => severity === 'error'));
