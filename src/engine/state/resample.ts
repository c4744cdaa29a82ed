import { Random } from '../chance';
import { resampleSecret } from '../steps/choose-one';
import { BELOW, CARDS_END, DESIGN, FRAME, FRESH, NOBODY, PARENT, RESUME, SEED, TOP } from './fields';
import { knows, poolOf } from './knowledge';
import type { Table } from './table';
import type { Counter } from './trackers';

/** Deals the designs of the pool's cards on `picked` again among them, and negates those cards. */
function dealPool(table: Table, pool: number, start: number, end: number, random: Random): void {
  const { memory, layout, picked, designCounts, program } = table;
  const { designs } = program.survey;
  for (let i = start; i < end; i++) {
    if (picked[i] > 0 && poolOf(memory, picked[i]) === pool) designCounts[memory[picked[i] + DESIGN]]++;
  }
  // Designs in order, and cards by position: so the true arrangement leaves no trace.
  let last = end;
  for (let i = 0; i < designs.length; i++) {
    const design = designs[i];
    for (let left = designCounts[design]; left > 0; left--) picked[last++] = design;
    designCounts[design] = 0;
  }
  random.shuffle(picked, end, last);
  for (let i = start; last > end; i++) {
    const card = picked[i];
    if (card < 0 || poolOf(memory, card) !== pool) continue;
    memory[card + DESIGN] = memory[card + layout.face] = picked[--last];
    picked[i] = -card;
  }
}

function dealUnknownCards(table: Table, viewer: number, random: Random): void {
  const { memory, layout, picked, program } = table;
  const start = table.pickedEnd;
  let end = start;
  for (const place of layout.places) {
    if (layout.viewersOf[place] & (1 << viewer)) continue;
    memory[place + FRESH] = 0;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      if (!knows(memory, viewer, card)) picked[end++] = card;
    }
  }
  for (let i = start; i < end; i++)
    if (picked[i] > 0) dealPool(table, poolOf(memory, picked[i]), i, end, random);
  if (program.cardTrackers.length === 0) return;
  table.pickedEnd = end;
  for (let i = start; i < end; i++) {
    for (const counter of program.cardTrackers) counter.restart(table, table.ownerOf(-picked[i]), -picked[i]);
  }
  table.pickedEnd = start;
}

function guess(table: Table, counter: Counter, owner: number, card: number, random: Random): void {
  const range = counter.range(table, owner, card);
  if (range === null) counter.restart(table, owner, card);
  else
    table.memory[counter.wordOf(owner, card)] = range[0] + random.below(Math.max(1, range[1] - range[0] + 1));
}

/** A hidden value is guessed within its bounds, or taken to be at its start if it lacks either. */
function guessHiddenTrackers(table: Table, viewer: number, random: Random): void {
  const { memory, layout } = table;
  for (const counter of table.program.hiddenTrackers) {
    if (counter.onCards) {
      for (let card = layout.cardsStart; card < memory[CARDS_END]; card += layout.cardSize) {
        const owner = table.ownerOf(card);
        if (knows(memory, viewer, card) && !counter.isSeenBy(viewer, owner))
          guess(table, counter, owner, card, random);
      }
    } else if (counter.perPlayer) {
      for (let owner = 0; owner < layout.players; owner++) {
        if (!counter.isSeenBy(viewer, owner)) guess(table, counter, owner, 0, random);
      }
    } else guess(table, counter, NOBODY, 0, random);
  }
}

/** Deals again all that `viewer` cannot know, future chance included. */
export function resample(table: Table, viewer: number, seed: number): void {
  const { memory, program } = table;
  const random = new Random(seed);
  table.readAs(viewer, 0);
  memory[SEED] = random.nextSeed();
  dealUnknownCards(table, viewer, random);
  guessHiddenTrackers(table, viewer, random);
  for (let frame = memory[FRAME]; frame !== 0; frame = memory[frame + PARENT]) {
    for (const slot of program.routineAt[memory[frame + RESUME]].secrets) {
      resampleSecret(memory, frame + slot, viewer, random);
    }
  }
  table.pickCount = -1;
}
