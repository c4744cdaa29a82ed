import { alignColumns } from '../files/reports/text';
import type { Problem } from '../game/problems';

type Line = string | false | null | undefined;

/** Joins lines, leaving out those that do not apply. */
export const lines = (...parts: Line[]): string =>
  parts.filter((part) => typeof part === 'string').join('\n');

/** A heading after a blank line, then the body; nothing if the body is empty. */
export const section = (heading: string, body: string): Line => body !== '' && `\n${heading}\n${body}`;

/** Indented, aligned columns. */
export const table = (rows: (string | number)[][]): string =>
  alignColumns(rows.map((row) => row.map(String)))
    .map((line) => `  ${line}`)
    .join('\n');

export const listProblems = (problems: Pick<Problem, 'path' | 'message'>[]): string =>
  problems.map(({ path, message }) => `  ${path && `${path}: `}${message}`).join('\n');

export const listErrors = (problems: Problem[]): string =>
  listProblems(problems.filter(({ severity }) => severity === 'error'));
