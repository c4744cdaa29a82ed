import { subjectOf } from '../lab/executor';
import type { Subject } from '../lab/jobs';

/** Takes the contract's functions from the named exports, or else from the default export. */
export async function importEngine(url: string): Promise<Subject> {
  const module: { init?: unknown; default?: unknown } = await import(/* @vite-ignore */ url);
  const isDefault = !module.init && typeof module.default === 'object' && module.default !== null;
  return subjectOf(isDefault ? (module.default as object) : module);
}
