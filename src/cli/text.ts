import type { Problem } from '../game/problems';
import { plural } from '../lab/figures';
import type { Sentence, Stop } from '../lab/report';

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

const TONE_MARKS: Record<Sentence['tone'], string> = { good: '+', bad: '!', unclear: '?', note: '-' };

export const listSentences = (sentences: Sentence[]): string =>
  sentences.map(({ tone, text }) => `  ${TONE_MARKS[tone]} ${text}`).join('\n');

export const listStops = (stops: Stop[]): string =>
  table(
    stops.map(({ reason, detail, games, seed }) => [
      plural(games, 'game'),
      `${detail || reason} (first with seed ${seed})`,
    ]),
  );

export const listProblems = (problems: Pick<Problem, 'path' | 'message'>[]): string =>
  problems.map(({ path, message }) => `  ${path && `${path}: `}${message}`).join('\n');

export const listErrors = (problems: Problem[]): string =>
  listProblems(problems.filter(({ severity }) => severity === 'error'));
