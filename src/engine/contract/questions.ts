import type { Cards, Expr } from '../../fx/expr';
import { memoize } from '../../fx/memoize';
import type { ChooseStep } from '../../game/steps';
import { naming, ONLOOKER, Visibility } from '../formulas/visibility';
import { pendingChoice } from '../state/choice';
import { DECIDER, FRAME } from '../state/fields';
import { raiserKnowers } from '../state/knowledge';
import type { Program } from '../state/program';
import type { Table } from '../state/table';

/** The fields of steps, options and triggers that decide whether what is inside them happens. */
const GUARDS = ['if', 'condition', 'where', 'until', 'count', 'min', 'max', 'such_that'];
const FROM = naming(ONLOOKER, true, '$source', '$card', '$event');

/** The `choose` steps that are put to a player, or skipped, according to something that others cannot see. */
function findTellingChoices(program: Program): Set<unknown> {
  const visibility = new Visibility(program);
  const found = new Set<unknown>();
  const isOpen = (node: Record<string, unknown>): boolean =>
    GUARDS.every((key) => visibility.sees(node[key] as Expr, FROM)) &&
    (node.do === undefined || visibility.seesWhich(node.cards as Cards, FROM));
  const visit = (value: unknown, isReachedOpenly: boolean): void => {
    if (typeof value !== 'object' || value === null) return;
    const node = value as Record<string, unknown>;
    const staysOpen = isReachedOpenly && (Array.isArray(value) || isOpen(node));
    const options = (node.options ?? []) as Record<string, unknown>[];
    if (node.do === 'choose' && !(staysOpen && options.every(isOpen))) found.add(node);
    for (const part of Object.values(node)) visit(part, staysOpen);
  };
  const { cards, verbs, triggers, phases, setup, round_setup } = program.definition;
  visit([cards.map(({ abilities }) => abilities), verbs.map(({ script }) => script)], true);
  visit([triggers, phases, setup, round_setup], true);
  return found;
}

const tellingChoices = memoize(findTellingChoices);

/** Whether being asked the pending choice says something hidden, and no pick has yet shown that it was asked. */
export function isTellingQuestion(table: Table): boolean {
  const choice = pendingChoice(table);
  return tellingChoices(table.program).has(choice.step) && choice.status(table).picked.length === 0;
}

/** Whether the pick takes nothing, or an option that does nothing. */
export const isRefusal = (
  step: ChooseStep,
  { decline, option }: { decline?: true; option?: string },
): boolean =>
  decline === true ||
  (step.what === 'option' &&
    step.options.some(({ steps }) => steps.length > 0) &&
    step.options.some(({ id, steps }) => id === option && steps.length === 0));

/** Who can tell that the pending choice is being asked. */
export function questionKnowers(table: Table): number {
  const { memory } = table;
  const chooser = 1 << memory[DECIDER];
  return isTellingQuestion(table) ? chooser : chooser | raiserKnowers(table, memory[FRAME]);
}
