import type { SpawnThread } from './protocol';

export const spawnBrowserThread: SpawnThread = (onCrash) => {
  const name = `verb-forge-worker-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const worker = new Worker(new URL('./browser.worker.ts', import.meta.url), { type: 'module', name });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onCrash(event.message || 'its script could not be loaded. Reload the page and try again');
  });
  worker.addEventListener('messageerror', () => onCrash('its answer could not be read'));
  worker.addEventListener('message', ({ data }: MessageEvent<{ holdsLock?: boolean }>) => {
    if (data.holdsLock) void navigator.locks.request(name, () => onCrash('the browser closed it'));
  });
  return { endpoint: worker, terminate: () => worker.terminate() };
};
