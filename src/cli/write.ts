import { access, constants, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { parseGameFile } from '../files/game-json';
import { decodeText } from '../files/text';
import type { Draft } from '../game/draft';
import { messageOf } from '../sim/errors';
import type { Arguments } from './arguments';
import type { Command } from './command';
import { codeOf, UsageError } from './errors';
import { readBytes } from './input';

const IS_FOLDER = 'This is a folder, not a file.';
const CAUSES = new Map([
  ['ENOENT', 'There is no such folder.'],
  ['ENOTDIR', 'There is no such folder.'],
  ['EISDIR', IS_FOLDER],
  ['EACCES', 'You have no permission to write here.'],
  ['EROFS', 'You have no permission to write here.'],
]);

const explain = (path: string) => (error: unknown) => {
  throw new Error(`${path} cannot be written. ${CAUSES.get(codeOf(error)) ?? messageOf(error)}`, {
    cause: error,
  });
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

/** Throws unless a file can be made beside `path`, as `replaceText` does. */
export const checkFolderOf = (path: string): Promise<void> =>
  access(dirname(path), constants.W_OK).catch(explain(path));

/** A game with a syntax error, or from a newer version, is still somebody's work. */
async function holdsGame(path: string): Promise<boolean> {
  const bytes = await readBytes(path);
  if (parseGameFile(bytes).ok) return true;
  const text = decodeText(bytes);
  const has = (key: string): boolean => new RegExp(`"${key}"\\s*:`).test(text);
  return !/^\s*</.test(text) && (has('format_version') || (has('zones') && has('cards')));
}

/** The same for every name of one file, links included. */
const identityOf = (path: string): Promise<string> =>
  stat(path, { bigint: true }).then(
    ({ dev, ino }) => `${dev} ${ino}`,
    () => resolve(path),
  );

async function checkOutput(flag: string, path: string, inputs: string[]): Promise<void> {
  const found = await stat(path).catch((error: unknown) =>
    codeOf(error) === 'ENOENT' ? null : explain(path)(error),
  );
  if (found?.isDirectory() || /[/\\]$/.test(path)) throw new Error(`${path}: ${IS_FOLDER}`);
  if (!found) return checkFolderOf(path);
  await access(path, constants.W_OK).catch(explain(path));
  if (!found.isFile()) return;
  const isInput = (await Promise.all(inputs.map(identityOf))).includes(await identityOf(path));
  const isGame = await holdsGame(path);
  if (!isInput && !isGame) return;
  const what = !isGame ? 'a file that this command reads' : isInput ? 'the game itself' : 'a game file';
  throw new Error(`${path} is ${what}. Give --${flag} a file of its own.`);
}

/** For a command that writes a game: it may replace a file of the same game, but not of another, nor `input`. */
export async function checkGameOutput(path: string, game: Draft, input: string): Promise<void> {
  const old = await readBytes(path).then(parseGameFile, () => undefined);
  if (!old?.ok || old.draft.label !== game.label) await checkOutput('out', path, [input]);
}

/** Runs before the command does, so that a slip in a path costs neither a game file nor the games played. */
export async function checkOutputs({ flags }: Command, args: Arguments): Promise<void> {
  const inputs = [...args.operands, ...(args.list('bots') ?? [])];
  const claimed = new Map<string, string>();
  for (const [flag, { isOutput }] of Object.entries(flags)) {
    const path = args.text(flag);
    if (!isOutput || path === undefined) continue;
    await checkOutput(flag, path, inputs);
    const identity = await identityOf(path);
    if (claimed.has(identity))
      throw new UsageError(`--${claimed.get(identity)} and --${flag} name the same file. Give each its own.`);
    claimed.set(identity, flag);
  }
}
