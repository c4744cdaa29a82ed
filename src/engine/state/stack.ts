import { Halt } from './halt';
import type { Routine } from './routine';
import {
  ACTOR,
  EVENT_AMOUNT,
  EVENT_CARD,
  EVENT_PLAYER,
  FRAME,
  FRAME_SIZE,
  NOBODY,
  PARENT,
  RESUME,
  SOURCE,
  STACK_END,
} from './fields';
import type { Table } from './table';

/** One step of a routine. It returns the index of the next, or one of the values below. */
export type Op = (table: Table) => number;

export const FINISHED = -1;
export const SUSPENDED = -2;
/** Only where there is no frame: it did nothing, and must be run again in one. */
export const NEEDS_FRAME = -3;

const QUEUE_ENTRY = 6;

/** The routine of the top frame, which for a suspended game is the one that is asking. */
export function currentRoutine({ memory, program }: Table): Routine {
  return program.routineAt[memory[memory[FRAME] + RESUME]];
}

function endless({ raiser, path }: Routine): Halt {
  return new Halt(
    'step_limit',
    path,
    'one action took more steps than limits.steps_per_action allows.',
    raiser.id,
  );
}

/** Reserves words above the top frame. They are freed with it. */
export function reserve(table: Table, words: number): number {
  const { memory } = table;
  const start = memory[STACK_END];
  if (start + words > memory.length) throw endless(currentRoutine(table));
  memory[STACK_END] = start + words;
  return start;
}

/** Starts a routine for the registers' actor and source, above whatever is being resolved. */
export function pushFrame(table: Table, routine: Routine, actor: number, source: number): number {
  const { memory } = table;
  const frame = memory[STACK_END];
  const end = frame + routine.size;
  if (end > memory.length) throw endless(routine);
  memory[frame + PARENT] = memory[FRAME];
  memory[frame + RESUME] = routine.entry;
  memory[frame + ACTOR] = actor;
  memory[frame + SOURCE] = source;
  memory[frame + EVENT_CARD] = memory[frame + EVENT_AMOUNT] = 0;
  memory[frame + EVENT_PLAYER] = NOBODY;
  for (let local = frame + FRAME_SIZE; local < end; local++) memory[local] = 0;
  memory[FRAME] = frame;
  memory[STACK_END] = end;
  return frame;
}

export function popFrame({ memory }: Table): void {
  const frame = memory[FRAME];
  memory[STACK_END] = frame;
  memory[FRAME] = memory[frame + PARENT];
}

/** Sets the registers from the top frame, and returns where it goes on. */
export function enterFrame(table: Table): number {
  const { memory } = table;
  const frame = (table.frame = memory[FRAME]);
  if (frame === 0) return FINISHED;
  table.actor = memory[frame + ACTOR];
  table.source = table.card = table.outer = memory[frame + SOURCE];
  table.eventCard = memory[frame + EVENT_CARD];
  table.eventPlayer = memory[frame + EVENT_PLAYER];
  table.amount = memory[frame + EVENT_AMOUNT];
  return memory[frame + RESUME];
}

export const leave: Op = (table) => {
  popFrame(table);
  return enterFrame(table);
};

/** Has a routine run after the current step, with the event in the registers. First queued, first run. */
export function enqueue(table: Table, routine: Routine, actor: number, source: number): void {
  const { queue } = table;
  table.recorder?.ran?.(routine.raiser.id, routine.path);
  let end = table.queued;
  queue[end++] = routine.entry;
  queue[end++] = actor;
  queue[end++] = source;
  queue[end++] = table.eventCard;
  queue[end++] = table.eventPlayer;
  queue[end++] = table.amount;
  table.queued = end;
}

function pushQueued(table: Table): void {
  const { memory, queue, program } = table;
  for (let entry = table.queued - QUEUE_ENTRY; entry >= 0; entry -= QUEUE_ENTRY) {
    const frame = pushFrame(table, program.routineAt[queue[entry]], queue[entry + 1], queue[entry + 2]);
    memory[frame + EVENT_CARD] = queue[entry + 3];
    memory[frame + EVENT_PLAYER] = queue[entry + 4];
    memory[frame + EVENT_AMOUNT] = queue[entry + 5];
  }
  table.queued = 0;
}

/**
 * Runs a routine, from the registers, for as long as it has no use for a frame: most never have.
 * Returns FINISHED, or the op at which its frame must resume.
 */
export function runFrameless(table: Table, routine: Routine): number {
  const { ops } = table.program;
  table.recorder?.ran?.(routine.raiser.id, routine.path);
  table.frame = 0;
  let at = routine.entry;
  if (table.program.isQuick === false) return at;
  for (; table.queued === 0 && table.stepsLeft > 0; table.stepsLeft--) {
    if (at === routine.exit) {
      table.stepsLeft--;
      return FINISHED;
    }
    const next = at < routine.framedFrom ? ops[at](table) : NEEDS_FRAME;
    if (next === NEEDS_FRAME) break;
    at = next;
  }
  return at;
}

/** Runs every frame and queued routine. False if one stops for a player's choice. */
export function resolve(table: Table): boolean {
  const { memory, program } = table;
  const { ops } = program;
  if (table.queued !== 0) pushQueued(table);
  let next = enterFrame(table);
  let stepsLeft = table.stepsLeft;
  while (next >= 0) {
    if (--stepsLeft < 0) throw endless(program.routineAt[next]);
    next = ops[next](table);
    if (table.queued !== 0) {
      memory[table.frame + RESUME] = next;
      pushQueued(table);
      next = enterFrame(table);
    }
  }
  table.stepsLeft = stepsLeft;
  return next === FINISHED;
}
