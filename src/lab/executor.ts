import { createBot, nameOfBot, type BotSpec } from '../bots/registry';
import { createEngine, definitionOf } from '../engine/contract';
import { resolveSetup, type Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import type { Arena } from '../sim/arena';
import { playBatch, type ReadySetup } from '../sim/batch';
import type { Bot } from '../sim/bot';
import { createContractArena } from '../sim/contract/arena';
import { checkContract, type CheckEffort } from '../sim/contract/check';
import { EngineFault, type ContractEngine } from '../sim/contract/engine';
import { createKernelArena } from '../sim/kernel-arena';
import { GameLoop } from '../sim/game-loop';
import { runAuditJob } from './audit/job';
import { runMirrorJob } from './goals/mirror';
import type { ContractJob, GamesJob, Job, JobResult, Subject } from './jobs';
import { runMovesJob } from './review/moves-job';
import { runTrainJob } from './train/jobs';
import { runMatchJob } from './trust/match-job';

/** Our own engine is tested at length elsewhere, so a game on it gets a short check. */
const SPOT_CHECK: CheckEffort = { games: 2, closeSteps: 4, toTheEnd: false };
const MAX_KEPT_TABLES = 256;
const MAX_KEPT_BOTS = 32;
const MAX_KEPT_VARIANTS = 32;

/** An engine from `loadGame` is played on the kernel, and any other through its contract. */
export function subjectOf(engine: object): Subject {
  const definition = definitionOf(engine);
  return definition ? { definition } : { engine };
}

/** A hand-written engine's own default config stands unless options are given. */
const configOf = (setup: Setup): Setup | undefined =>
  Object.keys(setup.options ?? {}).length > 0 || setup.decks?.length ? setup : undefined;

function createArena(subject: Subject, setup: Setup): Arena {
  if ('engine' in subject) return createContractArena(subject.engine as ContractEngine, configOf(setup));
  return createKernelArena(subject.definition, resolveSetup(subject.definition, setup));
}

function keep<Value>(cache: Map<string, Value>, key: unknown, create: () => Value): Value {
  const text = JSON.stringify(key);
  const value = cache.get(text) ?? create();
  cache.set(text, value);
  return value;
}

/** Runs jobs for one game, keeping its compiled setups and its bots between them. */
export function createExecutor(subject: Subject): (job: Job) => JobResult {
  const tables = new Map<string, { loop: GameLoop; bots: Map<string, Bot> }>();

  function venueFor(setup: Setup, specs: BotSpec[]): ReadySetup {
    if (tables.size > MAX_KEPT_TABLES) tables.clear();
    const { loop, bots } = keep(tables, setup, () => ({
      loop: new GameLoop(createArena(subject, setup)),
      bots: new Map<string, Bot>(),
    }));
    if (bots.size > MAX_KEPT_BOTS) bots.clear();
    const seated = specs.map((spec) => keep(bots, spec, () => createBot(loop.arena, spec)));
    return { loop, bots: seated, decks: setup.decks ?? [] };
  }

  function play(job: GamesJob): JobResult {
    const setups = job.setups.map((setup) => venueFor(setup, job.bots));
    try {
      return { kind: 'games', ...playBatch(job, setups, job.bots.map(nameOfBot)) };
    } catch (error) {
      // A fault of our own engine fails the study, since no figure from it could be trusted.
      if (!(error instanceof EngineFault && 'engine' in subject)) throw error;
      return { kind: 'contract', checks: [{ id: error.check, ok: false, message: error.message }] };
    }
  }

  function check({ setup, seed }: ContractJob): JobResult {
    const checks =
      'engine' in subject
        ? checkContract(subject.engine, configOf(setup), seed)
        : checkContract(createEngine(subject.definition), setup, seed, SPOT_CHECK);
    return { kind: 'contract', checks };
  }

  const variants = new Map<string, (job: Job) => JobResult>();

  function executorOf(variant: string): (job: Job) => JobResult {
    if (variants.size > MAX_KEPT_VARIANTS) variants.clear();
    const execute =
      variants.get(variant) ?? createExecutor({ definition: JSON.parse(variant) as Definition });
    variants.set(variant, execute);
    return execute;
  }

  return ({ variant, ...job }) => {
    if (variant !== undefined) return executorOf(variant)(job);
    if (job.kind === 'games') return play(job);
    if (job.kind === 'contract') return check(job);
    if ('engine' in subject) throw new Error('A hand-written engine cannot be trained on.');
    if (job.kind === 'audit') return runAuditJob(subject.definition, job);
    if (job.kind === 'match') return runMatchJob(subject.definition, job);
    if (job.kind === 'mirror') return runMirrorJob(subject.definition, job);
    if (job.kind === 'moves') return runMovesJob(subject.definition, job);
    return runTrainJob(subject.definition, job);
  };
}
