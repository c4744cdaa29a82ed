import { entriesOf, isObject } from '../fx/json';
import type { Draft } from './draft';
import { asText } from './edits/keys';

export const UNTITLED = 'Untitled game';

export interface DraftSummary {
  label: string;
  brief: string;
  credit: string;
  players: { min: number; max: number };
  cooperative: boolean;
  designs: number;
}

/** Two players unless the file says otherwise; a bound that is left out follows the other. */
export function playerRange(players: unknown): { min: number; max: number } {
  const { min, max } = isObject(players) ? players : { min: undefined, max: undefined };
  const least = typeof min === 'number' ? min : Math.min(2, typeof max === 'number' ? max : 2);
  return { min: least, max: typeof max === 'number' ? max : least };
}

/** What a list of games shows. Cheap, and safe on any draft. */
export function summarizeDraft(draft: Draft): DraftSummary {
  return {
    label: asText(draft.label).trim() || UNTITLED,
    brief: asText(draft.brief),
    credit: asText(draft.credit),
    players: playerRange(draft.players),
    cooperative: isObject(draft.players) && draft.players.sides === 'cooperative',
    designs: entriesOf(draft.cards).length,
  };
}

/** Verify's method is for two rivals. */
export const suitsVerify = ({ players, cooperative }: DraftSummary): boolean =>
  !cooperative && players.min <= 2 && players.max >= 2;
