import { labelOf } from '../fx/context';
import { entriesOf, type JsonObject } from '../fx/json';
import type { Draft } from '../game/draft';
import { FED_ABILITY, textFault } from '../game/text-checks';
import { asList, asObject, asText, getAt } from '../game/edits/keys';

/** The ability that a sheet's number columns feed. The next import looks for it, so it stays. */
const isFromSheet = (ability: unknown): boolean => asObject(ability).id === FED_ABILITY;

export interface CardText {
  id: string;
  label: string;
  text: string;
}

/** The cards that are not known to do what their texts say; with `redo`, all that have text. */
export function cardsToRead(draft: Draft, redo = false): CardText[] {
  return entriesOf(draft.cards).flatMap(([id, card]) => {
    const text = asText(asObject(card).text);
    return (redo ? text.trim() : textFault(asObject(card))) ? { id, label: labelOf(id, card), text } : [];
  });
}

export const withAbilities = (draft: Draft, id: string, abilities: JsonObject[]): JsonObject => ({
  abilities: [...asList(getAt(draft, ['cards', id, 'abilities'])).filter(isFromSheet), ...abilities],
});
