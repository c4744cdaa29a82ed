/* Moves of several cards at once. They give exactly what `moveCard` would, one card after another. */
import { ABOVE, BELOW, BOTTOM, EXPOSED, FRESH, KNOWN, MARKED, MIXED, PLACE, SIZE, TOP } from './fields';
import { KNOWERS } from './knowledge';
import { HAS_PILES, IN_PLAY, SHOWS_TOP } from './layout';
import { isStale, refresh } from './marks';
import { land, moveCard, ON_TOP, PICKED, SHOWN } from './moves';
import type { Table } from './table';

/** Whether cards can go between the places with nothing to ask or to tell, and no piles to keep. */
function isQuietRoute(table: Table, from: number, to: number): boolean {
  const { traitsOf } = table.layout;
  const { redirects, moves } = table.program.channels;
  return (
    from !== to &&
    table.recorder === null &&
    (traitsOf[from] & ~IN_PLAY) === 0 &&
    (traitsOf[to] & HAS_PILES) === 0 &&
    (traitsOf[from] & traitsOf[to]) === 0 &&
    !(redirects.active && redirects.watchesRoute(table, from, to)) &&
    !(moves.active && moves.watchesRoute(table, from, to))
  );
}

/** The places' books, after `count` cards were linked onto `to` with `top` last. */
function finishRun(
  table: Table,
  from: number,
  to: number,
  top: number,
  count: number,
  knownToAny: number,
): void {
  const { memory, layout } = table;
  memory[top + ABOVE] = 0;
  memory[to + TOP] = top;
  memory[to + SIZE] += count;
  memory[from + FRESH] = memory[to + FRESH] = 0;
  if ((memory[from + SIZE] -= count) === 0) memory[from + EXPOSED] = memory[from + MARKED] = 0;
  if ((knownToAny & KNOWERS) !== layout.viewersOf[to]) memory[to + EXPOSED] = 1;
  if (layout.traitsOf[to] & SHOWS_TOP) land(table, to);
}

/** `moveCard` onto the top, for the cards of one place on `picked` from `start`. Returns where they end. */
function moveQuietly(table: Table, start: number, from: number, to: number, seeing: number): number {
  const { memory, layout, picked, pickedEnd } = table;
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
  finishRun(table, from, to, top, end - start, knownToAny);
  if (knownToAll !== layout.everyone && layout.ownerOf[from] !== layout.ownerOf[to]) memory[MIXED] = 1;
  if (needsRefresh) for (let i = start; i < end; i++) refresh(table, picked[i]);
  return end;
}

/** Moves up to `limit` cards, one after another, from the top of a place to the top of another. */
export function moveFromTop(table: Table, from: number, limit: number, to: number): void {
  const { memory, layout, picked } = table;
  const start = table.pickedEnd;
  const count = Math.min(limit, memory[from + SIZE]);
  if (count <= 0) return;
  let card = memory[from + TOP];
  if (!isQuietRoute(table, from, to) || isStale(table, from) || layout.ownerOf[from] !== layout.ownerOf[to]) {
    for (let i = 0; i < count; i++, card = memory[card + BELOW]) picked[table.pickedEnd++] = card;
    moveCards(table, start, to, ON_TOP, 0);
    table.pickedEnd = start;
    return;
  }
  const seeing = layout.viewersOf[to];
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
  finishRun(table, from, to, top, count, knownToAny);
}

/** Moves the cards on `picked` from `start` to one place, one after another. */
export function moveCards(table: Table, start: number, to: number, position: number, manner: number): void {
  const { memory, layout, picked, pickedEnd } = table;
  const { everyone, viewersOf } = layout;
  const seeing = manner & SHOWN ? everyone : viewersOf[to];
  for (let i = start; i < pickedEnd;) {
    const from = memory[picked[i] + PLACE];
    const hidesPick =
      manner & PICKED &&
      viewersOf[from] !== everyone &&
      (seeing !== everyone || memory[from + EXPOSED] !== 0);
    if (position === ON_TOP && !hidesPick && isQuietRoute(table, from, to))
      i = moveQuietly(table, i, from, to, seeing);
    else moveCard(table, picked[i++], to, position, manner);
  }
}
