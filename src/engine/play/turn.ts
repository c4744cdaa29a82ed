/*
 * The order of play. After a verb, and after any automatic part of a turn that did something, the
 * game settles: the `action` event, then refills, then endings. Only then do requests to end the
 * phase, turn or round take effect.
 */
import type { Channel } from '../state/channel';
import { expireLasting, hasLasting } from '../state/lasting';
import { countEvent } from '../events/patterns';
import { playersIn } from '../formulas/players';
import { Halt } from '../state/halt';
import { isFull, refill } from './refills';
import type { Routine } from '../state/routine';
import type { CompiledPhase, Rules } from './rules';
import {
  ACTIONS,
  CLOSING_ENDING,
  DECIDER,
  END_PHASE,
  END_ROUND,
  END_TURN,
  FRAME,
  LAST_VERB,
  NEXT_PHASE,
  NEXT_PLAYER,
  OUT,
  OUT_FOR_GOOD,
  PHASE,
  REQUESTS,
  RESUME,
  ROUND,
  SETTLING,
  STAGE,
  TURN,
  TURN_PLAYER,
  TURNS_OF,
} from '../state/fields';
import { expireMarks, NEXT_TURN, PHASE_END, ROUND_END, TURN_END } from '../state/marks';
import { enqueue, FINISHED, pushFrame, resolve, runFrameless } from '../state/stack';
import type { Table } from '../state/table';
import { resetOrder, takeTurn, upcomingPlayer } from './turn-order';

// What comes next, in STAGE.
export const SETTING_UP = 0;
export const DEALING_ROUND = 1;
const STARTING_ROUND = 2;
const STARTING_TURN = 3;
export const STARTING_PHASE = 4;
export const DECIDING = 5;
const CLOSING_PHASE = 6;
const CLOSING_TURN = 7;
const CLOSING_ROUND = 8;

// What is left of settling, in SETTLING.
const SETTLED = 0;
export const ANNOUNCING = 1;
const REFILLING = 2;
const CHECKING = 3;

/** False if the game has ended. Triggers that it raises interrupt it, and it goes on after them. */
function settle(table: Table, rules: Rules): boolean {
  const { memory } = table;
  if (memory[SETTLING] === ANNOUNCING) {
    const key = memory[LAST_VERB];
    const { counts, channel } = rules.announcements[key];
    memory[SETTLING] = REFILLING;
    memory[LAST_VERB] = 0;
    for (let i = 0; i < counts.length; i++) countEvent(memory, counts[i], memory[TURN_PLAYER]);
    if (channel !== null && !channel.isIdle(table)) {
      table.eventKey = key;
      channel.raise(table, 0, memory[TURN_PLAYER], 0);
      if (table.queued !== 0) return true;
    }
  }
  if (rules.checksEachAction === true) return refillAndCheck(table, rules);
  memory[SETTLING] = SETTLED;
  return true;
}

function refillAndCheck(table: Table, { refills, endings }: Rules): boolean {
  const { memory, program } = table;
  if (memory[SETTLING] === REFILLING) {
    memory[SETTLING] = CHECKING;
    for (let i = 0; i < refills.length; i++)
      if (!(isFull(memory, refills[i]) && program.isQuick)) refill(table, refills[i]);
    if (table.queued !== 0) return true;
  }
  memory[SETTLING] = SETTLED;
  return !endings.checkNow(table);
}

/**
 * Queues an automatic part of the game, a script and then an event, and goes on to `stage`.
 * True if that left nothing to resolve, so that the next stage can follow at once.
 */
function perform(
  table: Table,
  rules: Rules,
  script: Routine | null,
  event: Channel | null,
  stage: number,
): boolean {
  table.memory[STAGE] = stage;
  return (script === null && event === null) || performPart(table, rules, script, event);
}

function performPart(table: Table, rules: Rules, script: Routine | null, event: Channel | null): boolean {
  const { memory } = table;
  if (event !== null) {
    if (!announce(table, script, event)) return true;
  } else if (script !== null) {
    const player = memory[TURN_PLAYER];
    table.readAs(player, 0);
    const resume = runFrameless(table, script);
    if (resume !== FINISHED) memory[pushFrame(table, script, player, 0) + RESUME] = resume;
    else if (rules.settlesAutomaticParts === false) return true;
  }
  memory[SETTLING] = ANNOUNCING;
  return false;
}

/** Whether anything was queued. */
function announce(table: Table, script: Routine | null, event: Channel): boolean {
  const player = table.memory[TURN_PLAYER];
  table.readAs(player, 0);
  if (script !== null) enqueue(table, script, player, 0);
  table.eventKey = table.memory[PHASE] + 1;
  event.raise(table, 0, player, 0);
  return table.queued !== 0;
}

function expire(table: Table, expiry: number, players: number): void {
  if (table.layout.marks !== 0 || table.layout.used !== 0) expireMarks(table, expiry, players);
  if (hasLasting(table)) expireLasting(table, expiry, players);
}

function dealRound(table: Table, rules: Rules): void {
  const { memory } = table;
  memory[ROUND]++;
  memory[OUT] = memory[OUT_FOR_GOOD];
  memory[TURN_PLAYER] = upcomingPlayer(table);
  memory[NEXT_PLAYER] = memory[TURN_PLAYER] + 1;
  resetOrder(memory);
  table.recorder?.began?.('round');
  perform(table, rules, rules.roundSetup, null, STARTING_ROUND);
  memory[SETTLING] = ANNOUNCING;
}

/** True if the first phase can follow at once. */
function startTurn(table: Table, rules: Rules): boolean {
  const { limits } = rules;
  const { memory } = table;
  if (memory[TURN] >= limits.turns) throw tooManyTurns(rules);
  if (table.onTurnEnd !== null && memory[TURN] > 0) table.onTurnEnd();
  const player = takeTurn(table);
  memory[NEXT_PLAYER] = memory[ACTIONS] = 0;
  memory[TURN]++;
  memory[TURNS_OF + player]++;
  memory[PHASE] = -1;
  table.stepsLeft = limits.steps_per_action;
  table.renewWork();
  table.recorder?.began?.('turn');
  if (rules.expires === true) expire(table, NEXT_TURN, 1 << player);
  const isQuiet = perform(table, rules, null, rules.turnStart, STARTING_PHASE);
  if (rules.settlesAutomaticParts === false) return isQuiet;
  memory[SETTLING] = ANNOUNCING;
  return false;
}

const tooManyTurns = ({ limits }: Rules): Halt =>
  new Halt('turn_limit', 'limits.turns', `the game had not ended after ${limits.turns} turns.`);

const endlessPhases = ({ id }: CompiledPhase): Halt =>
  new Halt('step_limit', `phases.${id}`, 'phases follow each other in a circle, with nothing to decide.', id);

const isPlayerOut = (memory: Int32Array): boolean => (memory[OUT] & (1 << memory[TURN_PLAYER])) !== 0;

/** Starts the next phase, or else ends the turn. True if that left nothing to resolve. */
function startPhase(table: Table, rules: Rules): boolean {
  const { phases, turnEnd } = rules;
  const { memory } = table;
  const requests = (memory[REQUESTS] &= ~END_PHASE);
  let index = memory[NEXT_PHASE] !== 0 ? memory[NEXT_PHASE] - 1 : memory[PHASE] + 1;
  memory[NEXT_PHASE] = 0;
  if (requests & END_TURN || isPlayerOut(memory))
    while (index < phases.length && !phases[index].automatic) index++;
  if (index >= phases.length || requests & END_ROUND)
    return perform(table, rules, null, turnEnd, CLOSING_TURN);
  const phase = phases[index];
  if (--table.stepsLeft < 0) throw endlessPhases(phase);
  memory[PHASE] = index;
  table.recorder?.began?.('phase');
  return perform(table, rules, phase.onEnter, phase.starts, DECIDING);
}

function hasAction(table: Table, { quickestFirst: verbs }: CompiledPhase): boolean {
  for (let i = 0; i < verbs.length; i++) if (verbs[i].find(table, -1) >= 0) return true;
  return false;
}

/** True if another turn of the round follows. */
function closeTurn(table: Table, rules: Rules): boolean {
  const { memory, layout } = table;
  if (rules.expires === true) expire(table, TURN_END, layout.everyone);
  rules.resetEachTurn.apply(table);
  for (let word = layout.countsStart; word < layout.countsEnd; word++) memory[word] = 0;
  const endsRound = (memory[REQUESTS] & END_ROUND) !== 0 || playersIn(table) === 0;
  memory[REQUESTS] = memory[NEXT_PHASE] = 0;
  if (endsRound) perform(table, rules, null, rules.roundEnd, CLOSING_ROUND);
  else memory[STAGE] = STARTING_TURN;
  return !endsRound;
}

function closeRound(table: Table, rules: Rules): void {
  const { memory } = table;
  expire(table, ROUND_END, table.layout.everyone);
  expire(table, NEXT_TURN, memory[OUT]);
  rules.resetEachRound.apply(table);
  memory[REQUESTS] = 0;
  memory[STAGE] = DEALING_ROUND;
}

/** From the end of one phase towards the start of the next. False if the game has ended. */
function moveOn(table: Table, rules: Rules, from: number): boolean {
  if (from === CLOSING_PHASE) {
    if (rules.expires === true) expire(table, PHASE_END, table.layout.everyone);
    if (!startPhase(table, rules) || table.memory[STAGE] === DECIDING) return true;
  }
  if (from >= CLOSING_PHASE) {
    if (rules.endings.check(table, rules.endings.atTurnEnd)) return false;
    if (table.memory[CLOSING_ENDING] !== 0 && rules.endings.checkLastTurns(table)) return false;
    if (!closeTurn(table, rules)) return true;
  }
  if (from === STARTING_PHASE || startTurn(table, rules)) startPhase(table, rules);
  return true;
}

/** The stages between rounds. False if the game has ended. */
function changeRound(table: Table, rules: Rules): boolean {
  const { memory } = table;
  if (memory[STAGE] === SETTING_UP) {
    memory[PHASE] = -1;
    perform(table, rules, rules.setup, null, DEALING_ROUND);
    memory[SETTLING] = SETTLED;
  } else if (memory[STAGE] === DEALING_ROUND) dealRound(table, rules);
  else if (memory[STAGE] === STARTING_ROUND) perform(table, rules, null, rules.roundStart, STARTING_TURN);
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
      if (!settle(table, rules)) return;
      if (table.queued !== 0) continue;
    }
    let stage = memory[STAGE];
    if (stage === DECIDING) {
      const phase = rules.phases[memory[PHASE]];
      const requests = memory[REQUESTS];
      memory[DECIDER] = memory[TURN_PLAYER];
      if (
        requests === 0 &&
        !isPlayerOut(memory) &&
        (phase.alwaysHasAction === true || hasAction(table, phase))
      )
        return;
      stage = CLOSING_PHASE;
      if (!(requests & END_ROUND) && !perform(table, rules, phase.onExit, phase.ends, stage)) continue;
    }
    const isWithinRound = stage >= STARTING_TURN && stage <= CLOSING_TURN;
    if (!(isWithinRound ? moveOn(table, rules, stage) : changeRound(table, rules))) return;
  }
}
