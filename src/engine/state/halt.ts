import { FormulaError } from '../../fx/operators';

/** Why a game was stopped. */
export interface Fault {
  code: 'turn_limit' | 'action_limit' | 'step_limit' | 'overflow' | 'bad_value';
  /** The field at fault; empty if none can be named. */
  path: string;
  /** The id of the card, verb or phase that would not stop. */
  subject?: string;
  /** For people: a sentence that follows the field's name. */
  cause: string;
}

/** Stops a game as unfinished. `reason` is what reports count; the message names the field. */
export class Halt extends Error {
  readonly fault: Fault;
  readonly reason: string;

  constructor(code: Fault['code'], path: string, cause: string, subject?: string) {
    super(path ? `${path}: ${cause}` : cause);
    this.fault = { code, path, cause, ...(subject !== undefined && { subject }) };
    this.reason = subject === undefined ? code : `${code}:${subject}`;
  }
}

/** What a fault of the game's own comes to. Any other error is thrown on. */
export function asHalt(error: unknown): Halt {
  if (error instanceof Halt) return error;
  if (error instanceof FormulaError) return new Halt('bad_value', '', error.message);
  throw error;
}

export const divisionByZero = (path: string): Halt =>
  new Halt('bad_value', path, 'a formula divided by zero.');

export const overflow = (path: string, what: string): Halt => new Halt('overflow', path, `${what}.`);

export const badValue = (path: string, value: unknown): Halt =>
  new Halt(
    'bad_value',
    path,
    value === Infinity || value === -Infinity
      ? 'a formula gave a number that is too large.'
      : 'a formula needed a number, and was given something else, such as a word.',
  );
