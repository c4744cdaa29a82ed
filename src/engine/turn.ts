/*
 * The order of play. After a verb, and after any automatic part of a turn that did something, the
 * game settles: the `action` event, then refills, then endings. Only then do requests to end the
 * phase, turn or round take effect.
 */
import type { Channel } from './events/channel';
import { expireLasting } from './events/lasting';
import { firstFrom, playersIn } from './formulas/players';
import { Halt } from './halt';
import { refill } from './refills';
import type { Routine } from './routine';
import type { Rules } from './rules';
import {
  ACTIONS,
  CALLED_ENDING,
  DECIDER,
  END_PHASE,
  END_ROUND,
  END_TURN,
  FRAME,
  LAST_VERB,
  LASTING_END,
  NEXT_PHASE,
  NEXT_PLAYER,
  NOBODY,
  OUT,
  OUT_FOR_GOOD,
  PHASE,
  REQUESTS,
  ROUND,
  SETTLING,
  STAGE,
  TURN,
  TURN_PLAYER,
  TURNS_OF,
} from './state/fields';
import { expireMarks, NEXT_TURN, PHASE_END, ROUND_END, TURN_END } from './state/marks';
import { enqueue, pushFrame, resolve } from './state/stack';
import type { Table } from './state/table';

// What comes next, in STAGE.
const SETTING_UP = 0;
const DEALING_ROUND = 1;
const STARTING_ROUND = 2;
const STARTING_TURN = 3;
const STARTING_PHASE = 4;
const DECIDING = 5;
const CLOSING_PHASE = 6;
const CLOSING_TURN = 7;
const CLOSING_ROUND = 8;

// What is left of settling, in SETTLING.
const SETTLED = 0;
export const ANNOUNCING = 1;
const REFILLING = 2;
const CHECKING = 3;

/** False if settling after this verb (as its index plus 1, or 0 for none) could do nothing. */
function needsSettling({ memory, program }: Table, rules: Rules, verb: number): boolean {
  return (
    rules.checksEachAction ||
    program.channels.of.action.watchesKey(verb) ||
    (memory[CALLED_ENDING] | memory[OUT_FOR_GOOD]) !== 0
  );
}

/** False if the game has ended. Triggers that it raises interrupt it, and it goes on after them. */
function settle(table: Table, rules: Rules): boolean {
  const { memory } = table;
  if (memory[SETTLING] === ANNOUNCING) {
    memory[SETTLING] = REFILLING;
    const { action } = table.program.channels.of;
    if (action.watchesKey(memory[LAST_VERB])) {
      table.eventKey = memory[LAST_VERB];
      action.raise(table, 0, memory[TURN_PLAYER], 0);
    }
    memory[LAST_VERB] = 0;
    if (table.queued !== 0) return true;
  }

  if (memory[SETTLING] === REFILLING) {
    memory[SETTLING] = CHECKING;
    for (let i = 0; i < rules.refills.length; i++) refill(table, rules.refills[i]);
    if (table.queued !== 0) return true;
  }
  memory[SETTLING] = SETTLED;
  return !rules.endings.checkNow(table);
}

/** Queues an automatic part of the game, a script and then an event, and goes on to `stage`. */
function perform(table: Table, script: Routine | null, event: Channel | null, stage: number): void {
  const { memory } = table;
  const player = memory[TURN_PLAYER];
  if (script !== null && !event?.active) {
    pushFrame(table, script, player, 0);
    memory[SETTLING] = ANNOUNCING;
  } else if (event !== null && event.active) {
    table.readAs(player, 0);
    if (script !== null) enqueue(table, script, player, 0);
    table.eventKey = memory[PHASE] + 1;
    event.raise(table, 0, player, 0);
    if (table.queued !== 0) memory[SETTLING] = ANNOUNCING;
  }
  memory[STAGE] = stage;
}

function expire(table: Table, expiry: number, players: number): void {
  if (table.layout.marks !== 0 || table.layout.used !== 0) expireMarks(table, expiry, players);
  if (table.memory[LASTING_END] > table.layout.lastingStart) expireLasting(table, expiry, players);
}

/** Whoever was named, if they are in; or else the next player round the table. */
function upcomingPlayer(table: Table): number {
  const { memory } = table;
  const from =
    memory[NEXT_PLAYER] !== 0 ? memory[NEXT_PLAYER] - 1 : memory[TURN] === 0 ? 0 : memory[TURN_PLAYER] + 1;
  const player = firstFrom(playersIn(table), from);
  return player === NOBODY ? memory[TURN_PLAYER] : player;
}

function dealRound(table: Table, rules: Rules): void {
  const { memory } = table;
  memory[ROUND]++;
  memory[OUT] = memory[OUT_FOR_GOOD];
  memory[TURN_PLAYER] = upcomingPlayer(table);
  memory[NEXT_PLAYER] = memory[TURN_PLAYER] + 1;
  table.recorder?.began('round');
  perform(table, rules.roundSetup, null, STARTING_ROUND);
  memory[SETTLING] = ANNOUNCING;
}

function startTurn(table: Table, rules: Rules): void {
  const { limits } = rules;
  const { memory, program } = table;
  if (memory[TURN] >= limits.turns) {
    throw new Halt('turn_limit', `limits.turns: the game had not ended after ${limits.turns} turns.`);
  }
  if (memory[TURN] > 0) table.onTurnEnd?.();
  const player = (memory[TURN_PLAYER] = upcomingPlayer(table));
  memory[NEXT_PLAYER] = memory[ACTIONS] = 0;
  memory[TURN]++;
  memory[TURNS_OF + player]++;
  memory[PHASE] = -1;
  table.stepsLeft = limits.steps_per_action;
  table.recorder?.began('turn');
  expire(table, NEXT_TURN, 1 << player);
  perform(table, null, program.channels.of.turn_start, STARTING_PHASE);
  if (needsSettling(table, rules, 0)) memory[SETTLING] = ANNOUNCING;
}

const isTurnOver = ({ memory }: Table): boolean =>
  (memory[REQUESTS] & END_TURN) !== 0 || (memory[OUT] & (1 << memory[TURN_PLAYER])) !== 0;

function startPhase(table: Table, { phases }: Rules): void {
  const { memory } = table;
  const { phase_start, turn_end } = table.program.channels.of;
  let phase = memory[NEXT_PHASE] !== 0 ? memory[NEXT_PHASE] - 1 : memory[PHASE] + 1;
  memory[NEXT_PHASE] = 0;
  memory[REQUESTS] &= ~END_PHASE;
  if (isTurnOver(table)) while (phase < phases.length && !phases[phase].automatic) phase++;
  if (phase >= phases.length || memory[REQUESTS] & END_ROUND)
    return perform(table, null, turn_end, CLOSING_TURN);
  if (--table.stepsLeft < 0) {
    const { id } = phases[phase];
    throw new Halt(
      `step_limit:${id}`,
      `phases.${id}: phases follow each other in a circle, with nothing to decide.`,
    );
  }
  memory[PHASE] = phase;
  table.recorder?.began('phase');
  perform(table, phases[phase].onEnter, phase_start, DECIDING);
}

function canAct(table: Table, { phases }: Rules): boolean {
  const { memory } = table;
  const { quickestFirst: verbs, alwaysHasAction } = phases[memory[PHASE]];
  if (memory[REQUESTS] !== 0 || isTurnOver(table)) return false;
  if (alwaysHasAction) return true;
  for (let i = 0; i < verbs.length; i++) if (verbs[i].find(table, -1) >= 0) return true;
  return false;
}

function closeTurn(table: Table, rules: Rules): void {
  const { memory, layout } = table;
  expire(table, TURN_END, layout.everyone);
  rules.resetEachTurn.apply(table);
  for (let word = layout.countsStart; word < layout.countsEnd; word++) memory[word] = 0;
  const endsRound = (memory[REQUESTS] & END_ROUND) !== 0 || playersIn(table) === 0;
  memory[REQUESTS] = memory[NEXT_PHASE] = 0;
  if (endsRound) perform(table, null, table.program.channels.of.round_end, CLOSING_ROUND);
  else memory[STAGE] = STARTING_TURN;
}

function closeRound(table: Table, rules: Rules): void {
  const { memory } = table;
  expire(table, ROUND_END, table.layout.everyone);
  expire(table, NEXT_TURN, memory[OUT]);
  rules.resetEachRound.apply(table);
  memory[REQUESTS] = 0;
  memory[STAGE] = DEALING_ROUND;
}

const stageOf = ({ memory }: Table): number => memory[STAGE];

/** Whether the stage just done left nothing to resolve or settle, so that the next can follow at once. */
const isQuiet = (table: Table): boolean => table.memory[SETTLING] === SETTLED && table.queued === 0;

/** From the end of one phase towards the start of the next. False if the game has ended. */
function moveOn(table: Table, rules: Rules): boolean {
  if (stageOf(table) === CLOSING_PHASE) {
    expire(table, PHASE_END, table.layout.everyone);
    startPhase(table, rules);
    if (stageOf(table) === DECIDING || !isQuiet(table)) return true;
  }
  if (stageOf(table) === CLOSING_TURN) {
    if (rules.endings.check(table, rules.endings.atTurnEnd)) return false;
    closeTurn(table, rules);
    if (stageOf(table) !== STARTING_TURN) return true;
  }
  if (stageOf(table) === STARTING_TURN) {
    startTurn(table, rules);
    if (!isQuiet(table)) return true;
  }
  startPhase(table, rules);
  return true;
}

/** The stages between rounds. False if the game has ended. */
function changeRound(table: Table, rules: Rules): boolean {
  const { memory } = table;
  if (memory[STAGE] === SETTING_UP) {
    memory[PHASE] = -1;
    perform(table, rules.setup, null, DEALING_ROUND);
    memory[SETTLING] = SETTLED;
  } else if (memory[STAGE] === DEALING_ROUND) dealRound(table, rules);
  else if (memory[STAGE] === STARTING_ROUND)
    perform(table, null, table.program.channels.of.round_start, STARTING_TURN);
  else if (rules.endings.check(table, rules.endings.atRoundEnd)) return false;
  else closeRound(table, rules);
  return true;
}

/** Plays on until somebody must decide, or the game ends. */
export function advance(table: Table, rules: Rules): void {
  const { memory } = table;
  for (;;) {
    if ((memory[FRAME] !== 0 || table.queued !== 0) && !resolve(table)) return;
    if (memory[SETTLING] !== SETTLED) {
      if (!needsSettling(table, rules, memory[LAST_VERB])) memory[SETTLING] = memory[LAST_VERB] = 0;
      else if (!settle(table, rules)) return;
      if (table.queued !== 0) continue;
    }
    if (memory[STAGE] === DECIDING) {
      memory[DECIDER] = memory[TURN_PLAYER];
      if (canAct(table, rules)) return;
      if (memory[REQUESTS] & END_ROUND) memory[STAGE] = CLOSING_PHASE;
      else
        perform(
          table,
          rules.phases[memory[PHASE]].onExit,
          table.program.channels.of.phase_end,
          CLOSING_PHASE,
        );
      if (!isQuiet(table)) continue;
    }
    const isWithinRound = memory[STAGE] >= STARTING_TURN && memory[STAGE] <= CLOSING_TURN;
    if (!(isWithinRound ? moveOn(table, rules) : changeRound(table, rules))) return;
  }
}
