import type { ChooseStep } from '../../game/steps';
import { tellingChoices } from '../formulas/telling-choices';
import { pendingChoice } from '../state/choice';
import { DECIDER, FRAME } from '../state/fields';
import { raiserKnowers } from '../state/knowledge';
import type { Table } from '../state/table';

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
