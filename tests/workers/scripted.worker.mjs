// Speaks the workers' protocol, and does whatever each job says.
import { parentPort, threadId } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

let game;
let loads = 0;

const ACTS = {
  answer: ({ n }) => ({ n, game, loads, threadId }),
  refuse() {
    throw new Error('This job is wrong.');
  },
  exit: () => process.exit(3),
  crash: () =>
    new Promise(() =>
      setTimeout(() => {
        throw new Error('Out of the blue');
      }),
    ),
  spin() {
    for (;;);
  },
};

expose(
  {
    ping() {},
    load({ definition }) {
      game = definition?.label;
      loads++;
    },
    run: (job) => ACTS[job.act](job),
    async conduct({ settings }, _concurrency, run, onUpdate) {
      let played = 0;
      for (const job of settings.jobs) {
        if (job.here) await ACTS[job.act](job);
        else if (!(await run(job))) return { played, status: 'cancelled' };
        await onUpdate({ played: ++played });
      }
      return { played, status: 'complete' };
    },
  },
  nodeEndpoint(parentPort),
);
