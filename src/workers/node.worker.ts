import { Console } from 'node:console';
import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { importEngine } from './engine-module';
import { endpointOf } from './node-endpoint';
import { createWorkerApi } from './worker-api';

// What an engine logs must stay out of the report on stdout.
globalThis.console = new Console(process.stderr);

expose(
  createWorkerApi(async (source) => ('definition' in source ? source : importEngine(source.engineUrl))),
  endpointOf(parentPort!),
);
