/*
 * An action is one number: a verb's index, an activated ability's index, and a subject, which is a
 * card, a place, a player plus 1, or a pick in a choice.
 */
const VERB_BITS = 9;
const VERB_MASK = 511;
const ABILITY_MASK = 7;
const SUBJECT_UNIT = 4096;

/** In place of a verb: a pick in the pending choice. */
export const PICK = 511;
/** In place of a verb: listing the actions failed, and taking this halts the game with the cause. */
export const FAULT = 510;
export const NO_ACTION = -1;
/** In place of an action: the verb cannot be taken now on anything. */
export const UNAVAILABLE = -2;

export const makeAction = (verb: number, subject: number, ability: number): number =>
  subject * SUBJECT_UNIT + (ability << VERB_BITS) + verb;

export const verbIn = (action: number): number => action & VERB_MASK;
export const abilityIn = (action: number): number => (action >> VERB_BITS) & ABILITY_MASK;
export const subjectIn = (action: number): number => (action / SUBJECT_UNIT) | 0;

/** The pick that takes nothing, or nothing more. Every other pick is a candidate's index plus 1. */
export const DECLINE = 0;

/** A zone, with its owner if it has one. */
export interface Where {
  zone: string;
  owner?: number;
}

/** An action as JSON. `type` is a verb's id, or `choose` for a pick in a pending choice. */
export interface Action extends Partial<Where> {
  type: string;
  /** The design; null if the deciding player cannot see it. */
  card?: string | null;
  /** From the top of the zone, where the design alone may not say which card is meant. */
  position?: number;
  /** Of a card in a row. */
  space?: number;
  ability?: string;
  player?: number;
  number?: number;
  option?: string;
  decline?: true;
}

/** Whatever the order of their keys. */
export function isSameAction(a: Action, b: unknown): boolean {
  if (typeof b !== 'object' || b === null) return false;
  const given = Object.entries(b).filter(([, value]) => value !== undefined);
  return (
    given.length === Object.keys(a).length && given.every(([key, value]) => a[key as keyof Action] === value)
  );
}

/** As a new list, where speed does not matter. */
export function legalActionsIn(position: { listActions(out: number[]): number }): number[] {
  const actions: number[] = [];
  actions.length = position.listActions(actions);
  return actions;
}
