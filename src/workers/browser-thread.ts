import { countAsStudy } from './activity';
import { WorkerPool, type StudyControl } from './pool';
import { workersFor, type SpawnThread } from './protocol';
import type { Study, StudyKind, StudyReport } from './studies';

const spawnBrowserThread: SpawnThread = (onCrash) => {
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

export const defaultWorkers = (): number => workersFor(navigator.hardwareConcurrency || 2);

let shared: WorkerPool | undefined;

/** Runs on the page's one pool, which stays warm; another number of workers gets a pool for this study alone. */
export async function studyInBrowser<Kind extends StudyKind>(
  study: Study<Kind>,
  control: StudyControl<Kind>,
  workers = defaultWorkers(),
): Promise<StudyReport<Kind>> {
  shared ??= new WorkerPool(spawnBrowserThread, defaultWorkers());
  const pool = workers === shared.size ? shared : new WorkerPool(spawnBrowserThread, workers);
  try {
    return await countAsStudy(pool.study(study, control));
  } finally {
    if (pool !== shared) pool.close();
  }
}
