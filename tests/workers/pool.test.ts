import { afterEach, describe, expect, test, vi } from 'vitest';
import { nodeThreads } from '../../src/workers/node-thread';
import { WorkerPool } from '../../src/workers/pool';
import { workersFor } from '../../src/workers/protocol';

const scripted = nodeThreads(new URL('./scripted.worker.mjs', import.meta.url));
const chess = { definition: { label: 'Chess' } };
const go = { definition: { label: 'Go' } };
const answer = (n = 0) => ({ act: 'answer', n });

let pool;
const open = (size, spawn = scripted) => (pool = new WorkerPool(spawn, size));
const runOne = (job, source = chess) => pool.withRunner(source, (runner) => runner.run(job));

afterEach(() => {
  pool?.close();
  vi.useRealTimers();
});

test('a small machine uses every core, and a large one keeps one free', () => {
  expect([0, 1, 2, 4, 8, 256].map(workersFor)).toEqual([1, 1, 2, 4, 7, 64]);
  expect(() => open(0)).toThrow('whole number from 1');
});

test('jobs are spread over the workers, each of which gets the game once', async () => {
  const numbers = [...Array(20).keys()];
  const results = await open(2).withRunner(chess, (runner) =>
    Promise.all(numbers.map((n) => runner.run(answer(n)))),
  );
  expect(results.map(({ n }) => n)).toEqual(numbers);
  expect(new Set(results.map(({ threadId }) => threadId)).size).toBe(2);
  expect(await runOne(answer())).toMatchObject({ loads: 1 });
});

test('overlapping runs each play their own game', async () => {
  open(1);
  const games = [chess, go].map((source) =>
    pool.withRunner(source, async (runner) => {
      const results = [await runner.run(answer()), await runner.run(answer()), await runner.run(answer())];
      return results.map(({ game }) => game).join();
    }),
  );
  expect(await Promise.all(games)).toEqual(['Chess,Chess,Chess', 'Go,Go,Go']);
});

describe('a failure is an error, not a hang', () => {
  test('a job that throws keeps its message and its worker', async () => {
    open(1);
    const { threadId } = await runOne(answer());
    await expect(runOne({ act: 'refuse' })).rejects.toThrow('This job is wrong.');
    expect(await runOne(answer())).toMatchObject({ threadId });
  });

  test.each([
    ['exit', 'it exited with code 3'],
    ['crash', 'Out of the blue'],
  ])('a worker that dies (%s) is replaced for the next run', async (act, cause) => {
    open(1);
    await expect(runOne({ act })).rejects.toThrow(cause);
    expect(await runOne(answer(7))).toMatchObject({ n: 7, game: 'Chess' });
  });

  test('a worker whose script is missing', async () => {
    open(2, nodeThreads(new URL('./missing.mjs', import.meta.url)));
    await expect(runOne(answer())).rejects.toThrow(/stopped: Cannot find module/);
  });

  test('a worker that cannot be made', async () => {
    open(1, () => {
      throw new Error('No threads here');
    });
    await expect(runOne(answer())).rejects.toThrow(/could not be started.*No threads here/);
  });

  test('a worker that never starts', async () => {
    vi.useFakeTimers();
    const terminate = vi.fn();
    const endpoint = { postMessage() {}, addEventListener() {}, removeEventListener() {} };
    open(1, () => ({ endpoint, terminate }));
    const refused = expect(runOne(answer())).rejects.toThrow('did not start within 30 seconds');
    await vi.advanceTimersByTimeAsync(30_000);
    await refused;
    expect(terminate).toHaveBeenCalledOnce();
  });

  test('a hand-written engine in an endless loop has broken its contract', async () => {
    await open(1).withRunner({ engineUrl: 'stuck.mjs' }, async (runner) => {
      vi.useFakeTimers();
      const result = runner.run({ kind: 'contract', act: 'spin' });
      await vi.advanceTimersByTimeAsync(45_000);
      expect(await result).toMatchObject({ checks: [{ id: 'termination', ok: false }] });
    });
  });

  test('a worker in an endless loop', async () => {
    await open(1).withRunner(chess, async (runner) => {
      vi.useFakeTimers();
      const refused = expect(runner.run({ act: 'spin' })).rejects.toThrow('endless loop');
      await vi.advanceTimersByTimeAsync(5 * 60_000);
      await refused;
    });
  });
});

test('cancelling frees a stuck worker, and another run’s job behind it still gets done', async () => {
  open(1);
  const abort = new AbortController();
  let other;
  const stuck = pool.withRunner(
    chess,
    async (runner) => {
      const jobs = runner.run({ act: 'spin' });
      other = pool.withRunner(go, (second) => {
        const waiting = second.run(answer(5));
        abort.abort();
        return waiting;
      });
      return jobs;
    },
    abort.signal,
  );
  await expect(stuck).rejects.toThrow('The run has ended.');
  expect(await other).toMatchObject({ n: 5, game: 'Go' });
});

describe('a study', () => {
  const study = (...jobs) => ({ kind: 'probe', ...chess, settings: { jobs } });

  test('streams its figures', async () => {
    const updates = [];
    const report = await open(1).study(study(answer(), answer()), {
      onUpdate: ({ played }) => updates.push(played),
    });
    expect(updates).toEqual([1, 2]);
    expect(report).toEqual({ played: 2, status: 'complete' });
  });

  test('keeps what it had when it is cancelled', async () => {
    const abort = new AbortController();
    const control = { signal: abort.signal, onUpdate: () => setTimeout(() => abort.abort()) };
    expect(await open(1).study(study(answer(), { act: 'spin' }), control)).toEqual({
      played: 1,
      status: 'cancelled',
    });
  });

  test.each([
    ['a playing', false],
    ['the conducting', true],
  ])('fails if %s worker dies', async (_, here) => {
    await expect(open(1).study(study(answer(), { act: 'exit', here }))).rejects.toThrow('exited with code 3');
  });
});
