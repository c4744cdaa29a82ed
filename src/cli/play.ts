import type { Definition } from '../game/definition';
import { DEFAULT_SEED, type RunControl } from '../lab/settings';
import { createNodePool } from '../workers/node-thread';
import { MAX_WORKERS, type SubjectSource } from '../workers/protocol';
import type { Arguments } from './arguments';
import type { Flag } from './command';
import { UsageError } from './errors';
import { createProgressLine } from './output';
import { REPORT_FLAGS } from './report';

/** Of every command that plays games; each adds its own `games`. */
export const PLAY_FLAGS: Record<string, Flag> = {
  seed: { value: 'S', help: `The same seed gives the same report (${DEFAULT_SEED} by default)` },
  workers: { value: 'W', help: 'Threads to play on (by default, to suit the machine)' },
  option: { value: 'ID=VALUE', help: "Set one of the game's options; may be repeated" },
  decks: { value: 'A,B', help: 'A named deck for each seat' },
  ...REPORT_FLAGS,
};

export interface PlayArguments {
  workers?: number;
  settings: { games?: number; seed?: number; options: Record<string, string>; decks?: string[] };
}

function readOption(text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 1) throw new UsageError(`--option takes ID=VALUE, not "${text}".`);
  return [text.slice(0, at), text.slice(at + 1)];
}

export function readPlayArguments(args: Arguments): PlayArguments {
  return {
    workers: args.integer('workers', 1, MAX_WORKERS),
    settings: {
      games: args.integer('games', 1),
      seed: args.integer('seed'),
      options: Object.fromEntries(args.all('option').map(readOption)),
      decks: args.list('decks'),
    },
  };
}

/** Runs `work` on worker threads, with its progress on stderr. */
export async function play<Report>(
  source: SubjectSource,
  workers: number | undefined,
  work: (control: RunControl<Report>) => Promise<Report>,
): Promise<Report> {
  const pool = createNodePool(workers);
  const progress = createProgressLine();
  try {
    return await pool.withRunner(source, (runner) => work({ runner, onProgress: progress.update }));
  } finally {
    progress.clear();
    pool.close();
  }
}

/** Plays a study of one game, as `play` does. */
export function playStudy<Settings, Report>(
  study: (
    subject: { definition: Definition },
    settings: Settings,
    control: RunControl<Report>,
  ) => Promise<Report>,
  definition: Definition,
  settings: NoInfer<Settings>,
  workers: number | undefined,
): Promise<Report> {
  return play({ definition }, workers, (control) => study({ definition }, settings, control));
}
