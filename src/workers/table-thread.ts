import { wrap, type ProxyMarked, type Remote } from 'comlink';
import type { Setup } from '../engine/setup';
import type { Definition } from '../game/definition';
import type { TableBots } from './table-api';

export interface TableThread {
  /** Rejects if the worker fails. After `close` it never settles. */
  ask<Answer>(question: (bots: Remote<TableBots>) => Promise<Answer>): Promise<Answer>;
  close(): void;
}

/** A worker of its own, so that a run of the lab never keeps an opponent waiting. */
export function openTableThread(definition: Definition, setup: Setup): TableThread {
  const worker = new Worker(new URL('./table.worker.ts', import.meta.url), { type: 'module' });
  const crashed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      reject(new Error(event.message || 'The bots could not be loaded. Reload the page to go on.'));
    });
  });
  const open = wrap<(definition: Definition, setup: Setup) => TableBots & ProxyMarked>(worker);
  const bots = Promise.race([open(definition, setup), crashed]) as Promise<Remote<TableBots>>;
  // Whoever asks next hears of it.
  bots.catch(() => undefined);
  return { ask: (question) => Promise.race([bots.then(question), crashed]), close: () => worker.terminate() };
}
