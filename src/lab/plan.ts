import { BOT_REVISION, kindOfBot, type BotSpec } from '../bots/registry';
import { ENGINE_REVISION } from '../engine/revision';
import { resolveSetup, type ResolvedSetup, type Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import { createLocalRunner } from '../sim/runner';
import { createExecutor } from './executor';
import type { GamesJob, LabRunner, Subject } from './jobs';
import type { Revisions } from './report';

export const REVISIONS: Revisions = { engine: ENGINE_REVISION, bots: BOT_REVISION };

export const runnerFor = (subject: Subject, given?: LabRunner): LabRunner =>
  given ?? createLocalRunner(createExecutor(subject));

/** For the studies that only a game file can have. */
export function definitionIn(subject: Subject): Definition {
  if ('definition' in subject) return subject.definition;
  throw new Error('This needs a game file, not a hand-written engine.');
}

export function setupFor(subject: Subject, setup: Setup): ResolvedSetup {
  if ('definition' in subject) return resolveSetup(subject.definition, setup);
  return { players: setup.players ?? 2, options: setup.options ?? {}, decks: setup.decks ?? [] };
}

/** Slower bots get smaller batches, so that progress shows and a cancel is quick. */
function batchSize(specs: readonly BotSpec[]): number {
  const bots = specs.map(kindOfBot);
  if (bots.includes('expert')) return 1;
  if (bots.includes('strong')) return 10;
  return bots.includes('baseline') || bots.includes('random') ? 50 : 250;
}

/** The batches of games `from` to `to - 1`. They never depend on the number of workers. */
export function* splitIntoJobs(
  run: Omit<GamesJob, 'kind' | 'first' | 'count'>,
  from: number,
  to: number,
): Generator<GamesJob> {
  const size = batchSize(run.bots);
  for (let first = from; first < to; first += size) {
    yield { ...run, kind: 'games', first, count: Math.min(size, to - first) };
  }
}
