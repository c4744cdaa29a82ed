import { readFile, stat } from 'node:fs/promises';
import { findBotProblem, type BotSpec } from '../bots/registry';
import { parseGameFile } from '../files/game-json';
import { parseJsonFile } from '../files/json';
import { refuseOversized, refuseOversizedGame } from '../files/refusal';
import { isShipped, loadShipped, shippedGames } from '../files/shipped';
import { compileGame } from '../game/compile';
import type { Definition, Strategy } from '../game/definition';
import type { Draft } from '../game/draft';
import { compileStrategy } from '../game/strategy-file';
import { messageOf } from '../sim/errors';
import { codeOf } from './errors';
import { listErrors } from './text';
import { warnOfUntrueCards } from './untrue';

const CAUSES = new Map([
  ['ENOENT', 'There is no such file.'],
  ['EISDIR', 'This is a folder, not a file.'],
  ['EACCES', 'You have no permission to read this file.'],
]);

/** False for a folder, true for a pipe. */
export const isFile = (path: string): Promise<boolean> =>
  stat(path).then(
    (found) => !found.isDirectory(),
    () => false,
  );

/** An oversized file is refused unread. */
export async function readBytes(path: string, refuseSize = refuseOversized): Promise<Uint8Array> {
  try {
    const oversized = refuseSize((await stat(path)).size);
    if (oversized) throw new Error(oversized.message);
    return await readFile(path);
  } catch (error) {
    throw new Error(`${path}: ${CAUSES.get(codeOf(error)) ?? messageOf(error)}`, { cause: error });
  }
}

/** `name` is a file, or else a shipped game. */
export async function readGame(name: string): Promise<Draft> {
  if (isShipped(name) && !(await isFile(name))) return loadShipped(name);
  const bytes = await readBytes(name, refuseOversizedGame).catch((error: Error) => {
    if (codeOf(error.cause) !== 'ENOENT') throw error;
    throw new Error(
      `${error.message} The shipped games are: ${shippedGames.map(({ id }) => id).join(', ')}.`,
    );
  });
  const read = parseGameFile(bytes);
  if (!read.ok) throw new Error(`${name}: ${read.message}`);
  return read.draft;
}

/** `given` spares a second reading, for a caller that needs the file too. */
export async function readPlayableGame(name: string, given?: Draft): Promise<Definition> {
  const draft = given ?? (await readGame(name));
  const compiled = compileGame(draft);
  const { definition, problems } = compiled;
  if (!definition)
    throw new Error(`${name} cannot be played, because it has errors:\n${listErrors(problems)}`);
  await warnOfUntrueCards(draft, compiled);
  return definition;
}

export async function readStrategy(path: string, definition: Definition): Promise<Strategy> {
  const json = parseJsonFile(await readBytes(path));
  if (!json.ok) throw new Error(`${path}: ${json.message}`);
  const { strategy, problems } = compileStrategy(json.value, definition, path);
  if (!strategy) throw new Error(`${path} is not a strategy for this game:\n${listErrors(problems)}`);
  return strategy;
}

/** `name` is a bot of the game, or else a strategy file. */
export async function readBot(name: string, definition: Definition): Promise<BotSpec> {
  const problem = findBotProblem(name, definition.bots.strategies);
  if (!problem) return name;
  if (!(await isFile(name))) throw new Error(`${problem} There is no strategy file of that name either.`);
  return readStrategy(name, definition);
}
