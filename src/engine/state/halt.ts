import { FormulaError } from '../../fx/operators';

/** Stops a game as unfinished. `reason` is what reports count; the message names the field. */
export class Halt extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

/** What a fault of the game's own comes to. Any other error is thrown on. */
export function asHalt(error: unknown): Halt {
  if (error instanceof Halt) return error;
  if (error instanceof FormulaError) return new Halt('bad_value', error.message);
  throw error;
}

export const divisionByZero = (path: string): Halt =>
  new Halt('bad_value', `${path}: a formula divided by zero.`);

export const overflow = (path: string, what: string): Halt => new Halt('overflow', `${path}: ${what}.`);

export const badValue = (path: string, value: unknown): Halt =>
  new Halt('bad_value', `${path}: a formula gave ${String(value)}, which is not a finite number.`);
