import { playBout, type Bout, type BoutPlan } from '../../bots/learner/bout';
import { calibrate, type Calibration, type CalibrationPlan } from '../../bots/learner/calibration';
import { SelfPlay, type Experience, type SelfPlayPlan } from '../../bots/learner/self-play';
import { createNetworkPlayer } from '../../bots/network/player';
import { createBot, type BotSpec } from '../../bots/registry';
import { observeHabits, type Habit, type HabitsPlan } from '../../bots/trained/habits';
import type { Kernel } from '../../engine/kernel';
import type { Setup } from '../../engine/setup';
import type { Definition } from '../../game/definition';
import { createMeteredArena } from '../../sim/kernel-arena';

export type TrainJob = { kind: 'train'; setup: Setup } & (
  | ({ task: 'self-play'; teacher: BotSpec | null } & SelfPlayPlan)
  | ({ task: 'bout'; bot: BotSpec; rival: BotSpec } & BoutPlan)
  | ({ task: 'habits'; bot: BotSpec } & HabitsPlan)
  | ({ task: 'calibration'; network: string } & CalibrationPlan)
);

export type TrainJobResult =
  | { kind: 'self-play'; experience: Experience }
  | { kind: 'bout'; bout: Bout }
  | ({ kind: 'calibration' } & Calibration)
  | { kind: 'habits'; habits: Habit[]; games: number; work: number };

const selfPlays = new WeakMap<Kernel, SelfPlay>();

export function runTrainJob(definition: Definition, job: TrainJob): TrainJobResult {
  const hasLadderBot = job.task === 'bout' || (job.task === 'self-play' && job.teacher !== null);
  const arena = createMeteredArena(definition, job.setup, hasLadderBot);
  if (job.task === 'habits')
    return { kind: 'habits', ...observeHabits(arena, createBot(arena, job.bot), job) };
  if (job.task === 'calibration')
    return { kind: 'calibration', ...calibrate(arena, createNetworkPlayer(arena, job.network), job) };
  if (job.task === 'bout')
    return {
      kind: 'bout',
      bout: playBout(arena, createBot(arena, job.bot), createBot(arena, job.rival), job),
    };
  const selfPlay = selfPlays.get(arena.kernel) ?? new SelfPlay(arena);
  selfPlays.set(arena.kernel, selfPlay);
  const teacher = job.teacher === null ? null : createBot(arena, job.teacher);
  return { kind: 'self-play', experience: selfPlay.play(job, teacher) };
}
