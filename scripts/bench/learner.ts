import { createRoutines, ENTRY_BYTES, ROW_BYTES, type Routines } from '../../src/bots/network/routines';
import { createBot } from '../../src/bots/registry';
import { Table } from '../../src/engine/state/table';
import type { Definition } from '../../src/game/definition';
import { train, type TrainReport } from '../../src/lab/train/train';
import type { Bot } from '../../src/sim/bot';
import { createKernelArena } from '../../src/sim/kernel-arena';
import { createNodePool } from '../../src/workers/node-thread';
import { definitionFrom } from '../../tests/support/games';
import { plainRoutines } from '../../tests/support/plain-routines';
import { cpuClock, measureCeiling, median, printRow, wallClock } from './yardstick';

/** About what one decision reads. */
const ENTRIES = 100;
const ROWS = 2000;
const CALLS = 20_000;
const ROUNDS = 5;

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
    printRow(
      name,
      `${median(Array.from({ length: ROUNDS }, () => time(plain) / time(routines))).toFixed(1)}x`,
    );
  }
}

/** Whole games are timed, so a decision carries its share of the rules and of the forced moves. */
function measureDecision(definition: Definition, { strategy }: TrainReport): void {
  const arena = createKernelArena(definition);
  const table = new Table(arena);
  const trained = createBot(arena, strategy);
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
        table.start(game);
        table.finish([counted, counted]);
      }
    });
    return (seconds / decisions) * measureCeiling();
  });
  printRow('One trained decision in Starforge', `${median(costs).toFixed(1)} ceiling games`);
}

export async function measureLearner(): Promise<void> {
  measureRoutines();
  console.log('\nA default training on two workers');
  printRow('', 'seconds', 'ceiling games');
  for (const id of ['starforge', 'dominion', 'jaipur', 'love-letter']) {
    const definition = definitionFrom(id);
    const [before, start] = [measureCeiling(), wallClock()];
    const pool = createNodePool(2);
    const report = await pool.withRunner({ definition }, (runner) =>
      train(definition, { from: null }, { runner }),
    );
    const seconds = wallClock() - start;
    pool.close();
    printRow(id, seconds.toFixed(1), `${((seconds * (before + measureCeiling())) / 2e6).toFixed(1)}M`);
    if (id === 'starforge') measureDecision(definition, report);
  }
}
