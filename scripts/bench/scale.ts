import { KernelMatch } from '../../src/engine/play/kernel-match';
import { rulesOf } from '../../src/engine/play/rules';
import { definitionFrom, draftOf } from '../../tests/support/games';
import { withCommandLine } from './commands';
import { rateOf } from './suite';
import { cpuClock, printRow, verdict, whole } from './yardstick';

/** Starforge, with copies of its trade cards under new ids until there are so many designs. */
function enlarged(designs: number): unknown {
  const draft = draftOf('starforge');
  const cards = Object.values<{ zone?: string }>(draft.cards);
  const stock = draft.zones.market.refill.from;
  const models = cards.filter(({ zone }) => zone === stock);
  for (let index = cards.length; index < designs; index++) {
    draft.cards[`extra_${index}`] = { ...models[index % models.length], copies: 1 };
  }
  return draft;
}

function heapInUse(): number {
  // The second collection frees the buffers that the first let go of.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Plays the same opening turns again and again. Restoring the position is not counted. */
async function secondsPerAction(match: KernelMatch): Promise<number> {
  const start = new KernelMatch(match.rules);
  start.start(1);
  const actions = 200;
  let spent = 0;
  let applied = 0;
  await rateOf(
    () => {
      match.copyFrom(start);
      const list: number[] = [];
      const before = performance.now();
      for (let i = 0; i < actions && !match.isOver(); i++, applied++) {
        const free = match.freeAction();
        match.apply(free >= 0 ? free : list[match.listActions(list) - 1]);
      }
      spent += performance.now() - before;
      return 1;
    },
    cpuClock,
    1,
  );
  return spent / 1000 / applied;
}

async function measureSize(designs: number, copies: number): Promise<void> {
  const draft = enlarged(designs);
  const before = heapInUse();
  const start = cpuClock();
  const matches = Array.from({ length: copies }, () => new KernelMatch(rulesOf(definitionFrom(draft))));
  const seconds = (cpuClock() - start) / copies;
  const bytes = (heapInUse() - before) / copies;
  const nanoseconds = (await secondsPerAction(matches[0])) * 1e9;
  printRow(String(designs), whole(seconds * 1000), whole(bytes / 1000), whole(nanoseconds));
}

export async function measureScale(): Promise<void> {
  console.log('\nLarger games (Starforge with more designs)');
  printRow('Designs', 'compile, ms', 'memory, kB', 'ns an action');
  // So that V8's own compiled code is not counted against the smallest game.
  for (let round = 0; round < 40; round++) rulesOf(definitionFrom(enlarged(50)));
  await measureSize(50, 100);
  await measureSize(500, 10);
  await measureSize(5000, 2);
}

const TRAINING_GAMES = 1000;
const MOST_GROWTH = 10;

/** The budget is in games, since one in work would hold the time level by playing fewer of them. */
export function measureGrowth(): Promise<void> {
  return withCommandLine(({ run, write }) => {
    console.log(`\nTraining for ${whole(TRAINING_GAMES)} games on two workers (Starforge with more designs)`);
    printRow('Designs', 'CPU seconds', 'peak MB', 'growth in time', 'in memory', 'aim');
    const args = ['--out', write('bot.json', {}), '--games', `${TRAINING_GAMES}`, '--workers', '2'];
    let smaller = null;
    for (const designs of [50, 500, 5000]) {
      const { cpuSeconds, peakMegabytes } = run('train', write('game.json', enlarged(designs)), ...args);
      const growth = smaller ? [cpuSeconds / smaller.cpuSeconds, peakMegabytes / smaller.peakMegabytes] : [];
      printRow(
        String(designs),
        cpuSeconds.toFixed(1),
        whole(peakMegabytes),
        ...growth.map((factor) => `${factor.toFixed(1)}x`),
        smaller ? verdict(`${MOST_GROWTH}x`, Math.max(...growth) <= MOST_GROWTH) : '',
      );
      smaller = { cpuSeconds, peakMegabytes };
    }
  });
}
