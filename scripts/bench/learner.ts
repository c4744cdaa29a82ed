import { readFileSync } from 'node:fs';
import { createRoutines, ENTRY_BYTES, ROW_BYTES, type Routines } from '../../src/bots/network/routines';
import { createBot, TRAINED } from '../../src/bots/registry';
import type { Definition } from '../../src/game/definition';
import type { Bot } from '../../src/sim/bot';
import { GameLoop } from '../../src/sim/game-loop';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { definitionFrom, draftOf } from '../../tests/support/games';
import { plainRoutines } from '../../tests/support/plain-routines';
import { cpuClock, measureCeiling, median, printRow, verdict } from './yardstick';

/** About what one decision reads. */
const ENTRIES = 100;
const ROWS = 2000;
const CALLS = 20_000;
const ROUNDS = 5;
const SIMD_AIM = 8;
const DECISION_AIM = 7;

function secondsFor(work: () => void): number {
  const start = cpuClock();
  work();
  return cpuClock() - start;
}

function measureRoutines(): void {
  const [out, vector, table] = [0, ROW_BYTES, 2 * ROW_BYTES];
  const entries = table + ROWS * ROW_BYTES;
  const end = entries + ENTRIES * ENTRY_BYTES;
  const { routines, buffer } = createRoutines(end + ENTRIES * 4);
  new Float32Array(buffer).fill(0.01);
  for (let at = 0; at < ENTRIES; at++)
    new Int32Array(buffer)[entries / 4 + 2 * at] = ((at * 397) % ROWS) * ROW_BYTES;
  const plain = plainRoutines(buffer);
  const calls: Record<string, (of: Routines) => void> = {
    'Add up rows': (of) => of.sumRows(out, table, entries, end),
    'Add to rows': (of) => of.addToRows(vector, table, entries, end),
    'Dot with rows': (of) => of.dotRows(end, vector, table, entries, end),
  };
  console.log(`\nThe SIMD routines against plain loops (median of ${ROUNDS})`);
  for (const [name, call] of Object.entries(calls)) {
    const time = (of: Routines): number =>
      secondsFor(() => {
        for (let i = 0; i < CALLS; i++) call(of);
      });
    const gain = median(Array.from({ length: ROUNDS }, () => time(plain) / time(routines)));
    printRow(name, `${gain.toFixed(1)}x`, verdict(`${SIMD_AIM}x`, gain >= SIMD_AIM));
  }
}

/** Whole games are timed, so a decision carries its share of the rules and of the forced moves. */
function measureDecision(definition: Definition): void {
  const arena = createKernelArena(definition);
  const loop = new GameLoop(arena);
  const trained = createBot(arena, TRAINED);
  let decisions = 0;
  const counted: Bot = {
    choose(seat) {
      if ((seat.freeAction?.() ?? -1) < 0 && seat.countActions() > 1) decisions++;
      return trained.choose(seat);
    },
  };
  const costs = Array.from({ length: ROUNDS }, () => {
    decisions = 0;
    const seconds = secondsFor(() => {
      for (let game = 0; game < 1000; game++) {
        loop.start(game);
        loop.finish([counted, counted]);
      }
    });
    return (seconds / decisions) * measureCeiling();
  });
  console.log('\nOne trained decision, in ceiling games');
  printRow('starforge', median(costs).toFixed(1), verdict(`${DECISION_AIM}`, median(costs) <= DECISION_AIM));
}

export async function measureLearner(): Promise<void> {
  measureRoutines();
  const draft = draftOf('starforge');
  const trained: unknown = JSON.parse(readFileSync('presets/bots/starforge.bot.json', 'utf8'));
  measureDecision(definitionFrom({ ...draft, bots: { ...draft.bots, strategies: { trained } } }));
}
