/*
 * The last few actions, as every player saw them. Each is one word of a ring in the header, so that a
 * learner can remember a pass, a bid or a claim that left no trace on the table.
 */
import { DECLINE } from '../actions';
import { pendingChoice } from './choice';
import { DECIDER, DESIGN, FRAME, RECENT, RECENT_COUNT, RECENT_SIZE, RESUME } from './fields';
import { isPublic } from './knowledge';
import type { Table } from './table';

const SITE_SHIFT = 3;
const DETAIL_SHIFT = 18;
const LARGEST_DETAIL = (1 << (31 - DETAIL_SHIFT)) - 1;
/** Sites below this are verbs. From it on they are choices, by the index of their op. */
export const FIRST_CHOICE = 512;
const MOST_SITES = 1 << (DETAIL_SHIFT - SITE_SHIFT);

export const playerIn = (word: number): number => word & ((1 << SITE_SHIFT) - 1);
export const siteIn = (word: number): number => (word >> SITE_SHIFT) & (MOST_SITES - 1);
/** A design plus 1, or the subject of an action that is not about a card; 0 for none, or an unseen card. */
export const detailIn = (word: number): number => word >> DETAIL_SHIFT;

function note(memory: Int32Array, site: number, detail: number): void {
  if (site >= MOST_SITES) return;
  const kept = detail > 0 && detail <= LARGEST_DETAIL ? detail : 0;
  memory[RECENT + (memory[RECENT_COUNT]++ & (RECENT_SIZE - 1))] =
    memory[DECIDER] | (site << SITE_SHIFT) | (kept << DETAIL_SHIFT);
}

export const noteVerb = ({ memory }: Table, verb: number, subject: number): void =>
  note(memory, verb, subject);

/** Notes an answer to the pending choice, if everyone hears both question and answer. */
export function notePick(table: Table, pick: number): void {
  const { memory } = table;
  const choice = pendingChoice(table);
  if (choice.isOvert)
    note(
      memory,
      FIRST_CHOICE + memory[memory[FRAME] + RESUME],
      pick === DECLINE ? 0 : choice.candidate(table, pick),
    );
}

/** Adds the card of the action last noted, if everyone has seen it. */
export function noteCard(table: Table, card: number): void {
  const { memory } = table;
  if (isPublic(table, card))
    memory[RECENT + ((memory[RECENT_COUNT] - 1) & (RECENT_SIZE - 1))] |=
      (memory[card + DESIGN] + 1) << DETAIL_SHIFT;
}

/** 0 is the latest. */
export const recentAction = (memory: Int32Array, age: number): number =>
  memory[RECENT + ((memory[RECENT_COUNT] - 1 - age) & (RECENT_SIZE - 1))];
