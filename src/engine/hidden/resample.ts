import { Random } from '../chance';
import { resampleSecret } from '../steps/choose-one';
import {
  BELOW,
  CARDS_END,
  DESIGN,
  FRAME,
  KNOWN,
  NOBODY,
  PARENT,
  RESUME,
  SEED,
  SUMMED,
  TOP,
} from '../state/fields';
import { hasClues } from '../state/clues';
import { fitToClues } from './deal-with-clues';
import { knows, POOL_SHIFT, poolOf, raiserKnowers } from '../state/knowledge';
import type { Table } from '../state/table';
import type { Counter } from '../state/trackers';

// A run is a stretch of `picked` whose cards are of one pool.
const RUN_POOL = 0;
const RUN_START = 1;
const RUN_END = 2;
const RUN_SIZE = 3;
const DEALT = -1;

/** Deals the designs of a pool's cards again among them. Its first run is at `first`. */
function dealPool(table: Table, first: number, runsEnd: number, random: Random): void {
  const { memory, picked, listed: runs, designCounts, pickedEnd: start } = table;
  const { designs } = table.program.survey;
  const { face } = table.layout;
  const pool = runs[first + RUN_POOL];
  for (let run = first; run < runsEnd; run += RUN_SIZE) {
    if (runs[run + RUN_POOL] !== pool) continue;
    for (let i = runs[run + RUN_START], end = runs[run + RUN_END]; i < end; i++)
      designCounts[memory[picked[i] + DESIGN]]++;
  }
  // Designs in order, and cards by position: so the true arrangement leaves no trace.
  let last = start;
  for (let i = 0; i < designs.length; i++) {
    const design = designs[i];
    let left = designCounts[design];
    if (left === 0) continue;
    designCounts[design] = 0;
    for (; left > 0; left--) picked[last++] = design;
  }
  for (let run = first; run < runsEnd; run += RUN_SIZE) {
    if (runs[run + RUN_POOL] !== pool) continue;
    runs[run + RUN_POOL] = DEALT;
    for (let i = runs[run + RUN_START], end = runs[run + RUN_END]; i < end; i++) {
      const drawn = --last === start ? start : start + random.below(last - start + 1);
      const card = picked[i];
      const design = (memory[card + DESIGN] = picked[drawn]);
      if (face !== DESIGN) memory[card + face] = design;
      picked[drawn] = picked[last];
    }
  }
}

/** Pushes the cards that `viewer` does not know, and lists their runs in `listed`. Returns the runs' end. */
function gatherUnknownCards(table: Table, viewer: number): number {
  const { memory, picked, listed: runs } = table;
  const { places, viewersOf } = table.layout;
  const bit = 1 << viewer;
  let end = table.pickedEnd;
  let run = -RUN_SIZE;
  let pool = DEALT;
  for (let i = 0; i < places.length; i++) {
    const place = places[i];
    if (viewersOf[place] & bit) continue;
    memory[place + SUMMED] = 0;
    for (let card = memory[place + TOP]; card !== 0; card = memory[card + BELOW]) {
      const known = memory[card + KNOWN];
      if (known & bit) continue;
      if (known >> POOL_SHIFT !== pool) {
        if (run >= 0) runs[run + RUN_END] = end;
        run += RUN_SIZE;
        runs[run + RUN_POOL] = pool = known >> POOL_SHIFT;
        runs[run + RUN_START] = end;
      }
      picked[end++] = card;
    }
  }
  if (run >= 0) runs[run + RUN_END] = end;
  table.pickedEnd = end;
  return run + RUN_SIZE;
}

function dealUnknownCards(table: Table, viewer: number, random: Random): void {
  const { picked, listed: runs, pickedEnd: start } = table;
  const runsEnd = gatherUnknownCards(table, viewer);
  for (let run = 0; run < runsEnd; run += RUN_SIZE)
    if (runs[run + RUN_POOL] !== DEALT) dealPool(table, run, runsEnd, random);
  if (table.layout.clues.length > 0) honourClues(table, picked.slice(start, table.pickedEnd), random);
  for (let i = start; table.hasCardTrackers && i < table.pickedEnd; i++) {
    for (const counter of table.program.cardTrackers)
      counter.restart(table, table.ownerOf(picked[i]), picked[i]);
  }
  table.pickedEnd = start;
}

/** Makes an unknown card one of this design, as a new deal would. */
export function giveDesign(table: Table, card: number, design: number): void {
  const { memory, layout, program } = table;
  memory[card + DESIGN] = memory[card + layout.face] = design;
  for (const counter of program.cardTrackers) counter.restart(table, table.ownerOf(card), card);
}

/** Shuffles the designs of some unknown cards of one pool, as far as their clues allow. */
export function dealAgain(table: Table, cards: readonly number[], random: Random): void {
  const designs = cards.map((card) => table.memory[card + DESIGN]);
  random.shuffle(designs, 0, designs.length);
  fitToClues(table, cards, designs, random).forEach((design, index) =>
    giveDesign(table, cards[index], design),
  );
}

function honourClues(table: Table, unknown: number[], random: Random): void {
  const { memory } = table;
  const pools = new Set(unknown.filter((card) => hasClues(table, card)).map((card) => poolOf(memory, card)));
  for (const pool of pools)
    dealAgain(
      table,
      unknown.filter((card) => poolOf(memory, card) === pool),
      random,
    );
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

/** Redraws others' secret picks, and drops the waiting triggers of cards that `viewer` does not know. */
export function resampleSecrets(table: Table, viewer: number, random: Random): void {
  const { memory, program } = table;
  for (let frame = memory[FRAME]; frame !== 0; frame = memory[frame + PARENT]) {
    const { secrets, entry, exit } = program.routineAt[memory[frame + RESUME]];
    for (const slot of secrets) resampleSecret(memory, frame + slot, viewer, random);
    if (memory[frame + RESUME] === entry && (raiserKnowers(table, frame) & (1 << viewer)) === 0)
      memory[frame + RESUME] = exit;
  }
}

/** Deals again all that `viewer` cannot know, future chance included, without regard to what they are offered. */
export function resample(table: Table, viewer: number, seed: number): void {
  const random = new Random(seed);
  table.readAs(viewer, 0);
  table.memory[SEED] = random.nextSeed();
  dealUnknownCards(table, viewer, random);
  guessHiddenTrackers(table, viewer, random);
  resampleSecrets(table, viewer, random);
  table.forgetOffers();
}
