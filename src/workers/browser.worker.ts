import { expose } from 'comlink';
import { createWorkerApi } from './worker-api';

// No event tells a page that its worker has gone, but a lock held for life is released then.
navigator.locks
  ?.request(self.name, () => new Promise(() => postMessage({ holdsLock: true })))
  .catch(() => undefined);

expose(
  createWorkerApi(async (source) => {
    if ('definition' in source) return source;
    throw new Error('A hand-written engine can be verified only on the command line.');
  }),
);
