import type { Cause } from '../fx/context';

/** Something wrong with a game. `path` is dotted, and empty for the file as a whole. */
export interface Problem extends Partial<Cause> {
  severity: 'error' | 'warning';
  path: string;
  message: string;
}

/** A place where the designer says that the game differs from the rules that it models. */
export interface Approximation {
  path: string;
  message: string;
}

export function errorAt(path: string, message: string): Problem {
  return { severity: 'error', path, message };
}

export function hasErrors(problems: readonly Problem[]): boolean {
  return problems.some((problem) => problem.severity === 'error');
}
