/*
 * The cap on work other than steps. Formulas and searches spend units of work, each about as dear as
 * looking at one card. An action may spend WORK_PER_STEP for each step that its limit allows.
 */
import { Halt } from './halt';
import type { Table } from './state/table';

const WORK_PER_STEP = 500;
/** An action's allowance is handed out in this many portions. The first is all that most ever need. */
const PORTIONS = 20;
/** The total of all later portions, over a game and every position that bots imagine from it. */
const WORK_PER_GAME = 500_000_000;

export const portionOf = (stepsPerAction: number): number => (stepsPerAction * WORK_PER_STEP) / PORTIONS;

/** What a game shares with its copies, so that looking ahead cannot escape the cap. */
export class Ledger {
  heavyWork = 0;
  /** Once set, the game and all its copies stop at their next action. */
  fault: Halt | null = null;
}

const NAMED_SECTIONS = ['cards', 'action_definitions', 'triggers', 'trackers', 'zones'];

export class Overwork extends Halt {
  constructor(path: string, what: string) {
    const [section, id] = path.split('.');
    super(
      `step_limit:${NAMED_SECTIONS.includes(section) ? id : section}`,
      `${path}: ${what} than limits.steps_per_action allows.`,
    );
  }
}

/** Counts work done for the field at `path`, and stops the game if it is too much. */
export function spend(table: Table, units: number, path: string): void {
  if ((table.workLeft -= units) < 0) drawPortions(table, path);
}

function drawPortions(table: Table, path: string): void {
  const { portion, ledger } = table;
  while (table.workLeft < 0) {
    if (++table.portionsUsed >= PORTIONS) throw new Overwork(path, 'a formula here takes more work');
    ledger.heavyWork += portion;
    if (ledger.heavyWork > WORK_PER_GAME)
      throw new Overwork(path, 'over the game, with the bots’ looking ahead, a formula here takes more work');
    table.workLeft += portion;
  }
}

/** What one evaluation costs, apart from the cards that it goes through. */
export function costOf(expr: unknown): number {
  if (typeof expr !== 'object' || expr === null) return 0;
  return Object.values(expr).reduce<number>((cost, part) => cost + costOf(part), 2);
}
