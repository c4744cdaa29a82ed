/*
 * The cap on work other than steps. Formulas and searches spend units of work, each about as dear as
 * looking at one card. An action may spend WORK_PER_STEP for each step that its limit allows.
 */
import { Halt } from './halt';
import type { Table } from './table';

const WORK_PER_STEP = 500;
/** An action's allowance is handed out in this many portions. The first is all that most ever need. */
const PORTIONS = 20;
/** The total of all later portions, over a game and every position that bots imagine from it. */
const WORK_PER_GAME = 500_000_000;

export const portionOf = (stepsPerAction: number): number => (stepsPerAction * WORK_PER_STEP) / PORTIONS;

/** What a game shares with its copies, so that looking ahead cannot escape the cap. */
export class WorkBudget {
  heavyWork = 0;
  /** Once set, the game and all its copies stop at their next action. */
  fault: Halt | null = null;
}

const NAMED_SECTIONS = ['cards', 'action_definitions', 'triggers', 'trackers', 'zones'];

export class Overwork extends Halt {}

/** It stops the real game too, even if a bot only imagined it: each further try would cost as much. */
export function overwork({ budget }: Table, path: string, what: string): Overwork {
  const [section, id] = path.split('.');
  const subject = NAMED_SECTIONS.includes(section) ? id : section;
  const halt = new Overwork(
    'step_limit',
    path,
    `${what} takes more work than limits.steps_per_action allows.`,
    subject,
  );
  return (budget.fault = halt);
}

/**
 * Counts work done for the field at `path`, and stops the game if it is too much. Code that knows no field
 * lowers `workLeft` itself, and the next call settles for it.
 */
export function spend(table: Table, units: number, path: string): void {
  if ((table.workLeft -= units) < 0) drawPortions(table, path);
}

/** The work done since the allowance was last renewed. */
export const spentIn = ({ portion, portionsUsed, workLeft }: Table): number =>
  portion * (portionsUsed + 1) - workLeft;

function drawPortions(table: Table, path: string): void {
  const { portion, budget } = table;
  while (table.workLeft < 0) {
    if (++table.portionsUsed >= PORTIONS) throw overwork(table, path, 'a formula here');
    budget.heavyWork += portion;
    if (budget.heavyWork > WORK_PER_GAME)
      throw overwork(table, path, 'over a whole game, with the bots’ looking ahead, a formula here');
    table.workLeft += portion;
  }
}
