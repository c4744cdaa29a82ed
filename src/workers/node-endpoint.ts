import type { MessagePort, Worker } from 'node:worker_threads';
import type { Endpoint } from 'comlink';
// The ES module build of the adapter comes without types.
import nodeEndpoint, { type NodeEndpoint } from 'comlink/dist/umd/node-adapter.js';

export const endpointOf = (port: MessagePort | Worker): Endpoint => nodeEndpoint(port as NodeEndpoint);
