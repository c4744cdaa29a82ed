import { setImmediate } from 'node:timers/promises';
import { createEngine } from './engine/contract';
import { parseGameFile } from './files/game-json';
import { compileGame } from './game/compile';
import { readDraft, type Draft } from './game/draft';
import { errorAt, type Problem } from './game/problems';
import { createExecutor, subjectOf } from './lab/executor';
import type { LabRunner } from './lab/jobs';
import type { VerifyReport } from './lab/report';
import type { RunControl, VerifySettings } from './lab/settings';
import { verify as verifySubject } from './lab/verify/verify';
import { createLocalRunner } from './sim/runner';
import { createNodePool } from './workers/node-thread';

export { evaluate } from './fx/compile';
export type { Problem } from './game/problems';
export type { Metric, MetricId, Verdict, VerifyReport } from './lab/report';
export type { ContractEngine } from './sim/contract/engine';

export type Engine = ReturnType<typeof createEngine>;

/** A game that cannot be played. The message lists its errors; `problems` has the warnings too. */
export class GameError extends Error {
  override name = 'GameError';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const errors = problems.filter(({ severity }) => severity === 'error');
    const list = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    super(['The game cannot be played:', ...list].join('\n  '));
    this.problems = problems;
  }
}

function draftOf(json: unknown): Draft {
  const read = typeof json === 'string' || json instanceof Uint8Array ? parseGameFile(json) : readDraft(json);
  if (read.ok) return read.draft;
  throw new GameError(['problem' in read ? read.problem : errorAt('', read.message)]);
}

/** The engine contract for a game file, given parsed, as text or as bytes. Throws a `GameError`. */
export function loadGame(json: unknown): Engine {
  const { definition, problems } = compileGame(draftOf(json));
  if (!definition) throw new GameError(problems);
  return createEngine(definition);
}

export interface LibrarySettings extends VerifySettings, Pick<RunControl<VerifyReport>, 'onProgress'> {
  /** Threads for a game from `loadGame`. Left out, and for any other engine, the calling thread plays. */
  workers?: number;
  /** A cancelled run resolves to the figures that it had, with `status: 'cancelled'`. */
  signal?: AbortSignal;
}

/** Verifies a game from `loadGame`, or any object with the contract's functions. */
export async function verify(
  engine: object,
  { workers, signal, onProgress, ...settings }: LibrarySettings = {},
): Promise<VerifyReport> {
  const subject = subjectOf(engine);
  const run = (runner: LabRunner): Promise<VerifyReport> =>
    verifySubject(subject, settings, { runner, signal, onProgress });
  if (workers === undefined || !('definition' in subject)) {
    // Timers and I/O get a turn between batches, so that an abort can be heard.
    return run(createLocalRunner(createExecutor(subject), setImmediate));
  }
  const pool = createNodePool(workers);
  try {
    return await pool.withRunner(subject, run, signal);
  } finally {
    pool.close();
  }
}
