import { rename, rm, writeFile } from 'node:fs/promises';
import { messageOf } from '../sim/errors';
import { codeOf } from './errors';

const CAUSES = new Map([
  ['ENOENT', 'There is no such folder.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'You have no permission to write here.'],
]);

const explain = (path: string) => (error: unknown) => {
  throw new Error(`${path}: ${CAUSES.get(codeOf(error)) ?? messageOf(error)}`, { cause: error });
};

export const writeText = (path: string, text: string): Promise<void> =>
  writeFile(path, text).catch(explain(path));

/** For a file that holds the user's work: it is never left half written. */
export async function replaceText(path: string, text: string): Promise<void> {
  const partial = `${path}.${process.pid}.partial`;
  await writeFile(partial, text)
    .then(() => rename(partial, path))
    .finally(() => rm(partial, { force: true }))
    .catch(explain(path));
}
