import { COMBINED } from '../operator';
import type { Slot } from '../slots';

export const CARDS: Slot = { type: 'cards', label: 'Cards', required: true };
export const OF_CARD: Slot = {
  type: 'cards',
  label: 'Of',
  hint: 'The card under test, or else this card, if left empty.',
};
export const ATTRIBUTE: Slot = { type: 'attribute', label: 'Attribute', required: true };
export const OWNER: Slot = { type: 'player', label: 'Whose', default: 'player' };
export const ZONES: Slot = { type: 'zones', label: 'Zones', required: true };
export const COMBINE: Slot = { type: 'choice', label: 'Take', default: 'sum', choices: COMBINED };

export function number(label: string): Slot {
  return { type: 'count', label, required: true };
}
