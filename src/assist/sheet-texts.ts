/* Builds the cards that an import brought from their texts. */
import { objectAt } from '../files/sheets/ids';
import type { Plan } from '../files/sheets/plan';
import type { Draft } from '../game/draft';
import { ownAbilities, textFault } from '../game/text-checks';
import { buildTexts } from './card-text';

/** Abilities that a card already has may be hand work. They are replaced only with `rebuilds`, where the text changed. */
export function buildImported({ draft, ids }: Plan, { rebuilds = false, most = Infinity } = {}): Draft {
  const isOpen = (id: string): boolean => {
    const card = objectAt(objectAt(draft, 'cards'), id);
    const fault = textFault(card);
    return (
      fault !== undefined && fault !== 'changed_abilities' && (rebuilds || ownAbilities(card).length === 0)
    );
  };
  return buildTexts(draft, [...ids.values()].filter(isOpen).slice(0, most)).draft;
}
