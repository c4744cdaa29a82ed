/** Stops a game as unfinished. `reason` is what reports count; the message names the field. */
export class Halt extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const overflow = (path: string, what: string): Halt => new Halt('overflow', `${path}: ${what}.`);

export const badValue = (path: string, value: unknown): Halt =>
  new Halt('bad_value', `${path}: a formula gave ${String(value)}, which is not a finite number.`);
