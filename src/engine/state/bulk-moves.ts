/* Moves of several cards at once. They give exactly what `moveCard` would, one card after another. */
import {
  ABOVE,
  BELOW,
  BOTTOM,
  DESIGN,
  EXPOSED,
  SUMMED,
  KNOWN,
  MARKED,
  MIXED,
  PLACE,
  SIZE,
  TOP,
} from './fields';
import { KNOWERS } from './knowledge';
import { isStale, refresh } from './marks';
import { land, moveCard, ON_TOP, PICKED, SHOWN } from './moves';
import { planOf, type MovePlan } from './move-plans';
import type { Table } from './table';

/** The places' books, after `count` cards were linked on with `top` last. */
function finishRun(table: Table, plan: MovePlan, top: number, count: number, knownToAny: number): void {
  const { memory } = table;
  const { from, to } = plan;
  memory[top + ABOVE] = 0;
  memory[to + TOP] = top;
  memory[to + SIZE] += count;
  memory[from + SUMMED] = 0;
  if ((memory[from + SIZE] -= count) === 0) memory[from + EXPOSED] = memory[from + MARKED] = 0;
  if ((knownToAny & KNOWERS) !== plan.seenAfter) memory[to + EXPOSED] = 1;
  if (plan.covers === true) land(table, to);
}

/** `moveCard` onto the top, for the cards of one place on `picked` from `start`. Returns where they end. */
function moveQuietly(table: Table, start: number, plan: MovePlan, seeing: number): number {
  const { memory, picked, pickedEnd } = table;
  const { from, to } = plan;
  const needsRefresh = isStale(table, from);
  let top = memory[to + TOP];
  let knownToAll = KNOWERS;
  let knownToAny = 0;
  let end = start;
  for (; end < pickedEnd; end++) {
    const card = picked[end];
    if (memory[card + PLACE] !== from) break;
    const above = memory[card + ABOVE];
    const below = memory[card + BELOW];
    memory[above === 0 ? from + TOP : above + BELOW] = below;
    memory[below === 0 ? from + BOTTOM : below + ABOVE] = above;
    memory[top === 0 ? to + BOTTOM : top + ABOVE] = card;
    memory[card + BELOW] = top;
    memory[card + PLACE] = to;
    const known = (memory[card + KNOWN] |= seeing);
    knownToAll &= known;
    knownToAny |= known;
    top = card;
  }
  finishRun(table, plan, top, end - start, knownToAny);
  if (knownToAll !== plan.everyone && plan.changesOwner) memory[MIXED] = 1;
  if (needsRefresh) for (let i = start; i < end; i++) refresh(table, picked[i]);
  return end;
}

/** Whether a step may move cards of the plan's first place together, as they lie. */
export const isClear = (table: Table, plan: MovePlan): boolean =>
  plan.isQuiet === true &&
  plan.changesOwner === false &&
  table.recorder === null &&
  !isStale(table, plan.from);

/** Moves up to `limit` cards, one after another, from the top of a place to the top of another. */
export function moveFromTop(table: Table, plan: MovePlan, limit: number): void {
  const { memory } = table;
  const { from, to } = plan;
  const size = memory[from + SIZE];
  const count = limit < size ? limit : size;
  if (count <= 0) return;
  table.workLeft -= count;
  let card = memory[from + TOP];
  if (!isClear(table, plan)) return moveInTurn(table, card, count, to);
  const seeing = plan.seenAfter;
  let top = memory[to + TOP];
  let knownToAny = 0;
  memory[top === 0 ? to + BOTTOM : top + ABOVE] = card;
  for (let i = 0; i < count; i++) {
    const below = memory[card + BELOW];
    memory[card + BELOW] = top;
    memory[card + ABOVE] = below;
    memory[card + PLACE] = to;
    knownToAny |= memory[card + KNOWN] |= seeing;
    top = card;
    card = below;
  }
  memory[from + TOP] = card;
  memory[card === 0 ? from + BOTTOM : card + ABOVE] = 0;
  finishRun(table, plan, top, count, knownToAny);
}

/**
 * Moves the cards of a clear plan whose design has the verdict 1, into a place that everyone sees.
 * Lists them in the words from `list`, and returns their number.
 */
export function movePassing(table: Table, plan: MovePlan, verdicts: readonly number[], list: number): number {
  const { memory } = table;
  const { from, to, everyone } = plan;
  let top = memory[to + TOP];
  let topward = top === 0 ? to + BOTTOM : top + ABOVE;
  let kept = 0;
  let downward = from + TOP;
  let end = list;
  for (let card = memory[downward]; card !== 0;) {
    const below = memory[card + BELOW];
    if (verdicts[memory[card + DESIGN]] === 1) {
      memory[topward] = memory[end++] = card;
      memory[card + BELOW] = top;
      memory[card + PLACE] = to;
      memory[card + KNOWN] |= everyone;
      topward = card + ABOVE;
      top = card;
    } else {
      memory[downward] = card;
      memory[card + ABOVE] = kept;
      downward = card + BELOW;
      kept = card;
    }
    card = below;
  }
  memory[downward] = 0;
  memory[from + BOTTOM] = kept;
  if (end > list) finishRun(table, plan, top, end - list, everyone);
  return end - list;
}

function moveInTurn(table: Table, first: number, count: number, to: number): void {
  const { memory, picked, pickedEnd: start } = table;
  for (let i = 0, card = first; i < count; i++, card = memory[card + BELOW]) picked[table.pickedEnd++] = card;
  moveCards(table, start, to, ON_TOP, 0);
  table.pickedEnd = start;
}

/** Moves the cards on `picked` from `start` to one place, one after another. */
export function moveCards(table: Table, start: number, to: number, position: number, manner: number): void {
  const { memory, picked, pickedEnd } = table;
  const isUnwatched = position === ON_TOP && table.recorder === null;
  for (let i = start; i < pickedEnd;) {
    const plan = planOf(table, memory[picked[i] + PLACE], to);
    const { everyone } = plan;
    const seeing = manner & SHOWN ? everyone : plan.seenAfter;
    const hidesPick =
      manner & PICKED &&
      plan.seenBefore !== everyone &&
      (seeing !== everyone || memory[plan.from + EXPOSED] !== 0);
    if (isUnwatched && !hidesPick && plan.isQuiet) i = moveQuietly(table, i, plan, seeing);
    else moveCard(table, picked[i++], to, position, manner);
  }
}
