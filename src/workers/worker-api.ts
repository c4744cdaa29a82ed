import { createExecutor } from '../lab/executor';
import type { Job, JobResult, Subject } from '../lab/jobs';
import type { SubjectSource, WorkerApi } from './protocol';
import { conduct } from './studies';

export function createWorkerApi(open: (source: SubjectSource) => Promise<Subject>): WorkerApi {
  let loaded: Promise<(job: Job) => JobResult> | undefined;
  return {
    ping() {},
    conduct,
    async load(source) {
      loaded = open(source).then(createExecutor);
      await loaded;
    },
    async run(job) {
      if (!loaded) throw new Error('The worker has no game.');
      return (await loaded)(job);
    },
  };
}
