/*
 * Finds what a turn that never ends keeps doing. The action that breaks the limit may be any other, such as
 * the pass of a bot that has seen the limit coming, so the actions before it vote (after Boyer and Moore).
 */
import { Halt } from '../state/halt';
import type { Rules } from './rules';
import { ACTIONS, FRAME, REPEATED, REPEATED_VOTES, RESUME } from '../state/fields';
import { PICK } from '../actions';

/** More than one, so that a verb holds the lead in a loop of several. */
const VOTES_FOR_REPEAT = 3;

/** The actions of a turn that are too early to vote. */
export const earlyActions = ({ actions_per_turn }: Rules['limits']): number => actions_per_turn >> 1;

/** Call for each later action, once it is counted. Throws if it is one too many. */
export function watchForLoop(memory: Int32Array, rules: Rules, verb: number): void {
  if (memory[ACTIONS] > rules.limits.actions_per_turn) throw endlessTurn(rules, memory[REPEATED]);
  if (memory[ACTIONS] === earlyActions(rules.limits) + 1) memory[REPEATED_VOTES] = 0;
  const action = verb === PICK ? ~memory[memory[FRAME] + RESUME] : verb;
  if (memory[REPEATED_VOTES] === 0) memory[REPEATED] = action;
  memory[REPEATED_VOTES] += memory[REPEATED] === action ? VOTES_FOR_REPEAT : -1;
}

function endlessTurn({ program, verbs }: Rules, action: number): Halt {
  const routine = action < 0 ? program.routineAt[~action] : null;
  const id = routine?.raiser.id ?? verbs[action].verb.id;
  const path = routine?.path ?? `action_definitions.${id}`;
  return new Halt(
    'action_limit',
    path,
    'one turn took more actions than limits.actions_per_turn allows.',
    id,
  );
}
