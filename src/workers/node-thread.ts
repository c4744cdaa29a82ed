import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../sim/errors';
import { endpointOf } from './node-endpoint';
import { WorkerPool } from './pool';
import { workersFor, type SpawnThread } from './protocol';

// The build puts this file beside every chunk.
const WORKER_FILE = 'node.worker.js';

export function nodeThreads(script: URL | string = new URL(WORKER_FILE, import.meta.url)): SpawnThread {
  return (onCrash) => {
    // The caller's own flags, such as --input-type, can stop a worker from starting.
    const worker = new Worker(script, { execArgv: [] });
    worker.on('error', (error: unknown) => onCrash(messageOf(error)));
    worker.on('messageerror', () => onCrash('its answer could not be read'));
    worker.on('exit', (code) => onCrash(`it exited with code ${code}`));
    return { endpoint: endpointOf(worker), terminate: () => void worker.terminate() };
  };
}

/** Its workers keep the process alive until `close`. */
export function createNodePool(size = workersFor(availableParallelism())): WorkerPool {
  return new WorkerPool(nodeThreads(), size);
}
