import type { Arguments } from './arguments';

export interface Flag {
  /** How the help writes its value. A switch has none. */
  value?: string;
  help: string;
  /** Its value is a file that the command writes. `checkOutputs` vets it before the command runs. */
  isOutput?: boolean;
}

export interface Result {
  /** Printed with `--json`. Without one, `text` is printed either way. */
  json?: object;
  text: string;
  /** Exit code 1. */
  failed?: boolean;
}

export interface Command {
  summary: string;
  /** The names of the positional arguments, all required. */
  operands: string[];
  flags: Record<string, Flag>;
  run(args: Arguments): Promise<Result>;
  /** The fields that `--json` gives beside `error` when the input is unusable. */
  failure?(message: string): object;
  /** The process lives on after the result is printed. */
  keepsRunning?: boolean;
}
