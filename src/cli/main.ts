#!/usr/bin/env node
import { Console } from 'node:console';
import { version } from '../../package.json';
import { shippedGames } from '../files/shipped';
import { messageOf } from '../sim/errors';
import { Arguments } from './arguments';
import { COMMANDS, DEFAULT_COMMAND } from './commands';
import { UsageError } from './errors';
import { commandHelp, generalHelp } from './help';
import { print, printable } from './output';
import { checkOutputs } from './write';

const EXIT = { ran: 0, unusable: 1, usage: 2 };

const { stdout, stderr } = process;
const argv = process.argv.slice(2);
const named = argv.length > 0 && !argv[0].startsWith('-');
const name = named ? argv[0] : DEFAULT_COMMAND;
const command = COMMANDS.get(name);
const wantsJson = argv.includes('--json');

const printJson = (json: object): Promise<void> => print(stdout, JSON.stringify(json, null, 2));

function answerQuestion(): string | undefined {
  if (argv.includes('--version')) return version;
  if (name !== 'help' && !argv.includes('--help') && !argv.includes('-h')) return undefined;
  const topic = name === 'help' ? argv[1] : argv[0];
  const about = COMMANDS.get(topic);
  const games = shippedGames.map(({ id }) => id);
  return about ? commandHelp(topic, about) : generalHelp(COMMANDS, games);
}

/** Resolves to the exit code, or to nothing if the command goes on running. */
async function run(): Promise<number | undefined> {
  const answer = answerQuestion();
  if (answer) return print(stdout, answer).then(() => EXIT.ran);
  if (!command)
    throw new UsageError(`There is no command "${name}". Try: ${[...COMMANDS.keys()].join(', ')}.`);
  const args = new Arguments(command, argv.slice(named ? 1 : 0));
  await checkOutputs(command, args);
  const { json, text, failed } = await command.run(args);
  await (json && wantsJson ? printJson(json) : print(stdout, json ? printable(text) : text));
  if (failed) return EXIT.unusable;
  return command.keepsRunning ? undefined : EXIT.ran;
}

async function report(error: unknown): Promise<number> {
  const message = messageOf(error);
  const isUsage = error instanceof UsageError;
  const hint = isUsage ? `\nSee "verb-forge ${named && command ? `${name} ` : ''}--help".` : '';
  await Promise.allSettled([
    print(stderr, printable(`verb-forge: ${message}${hint}`)),
    wantsJson && printJson({ ...command?.failure?.(message), error: message }),
  ]);
  return isUsage ? EXIT.usage : EXIT.unusable;
}

const exitWith = (error: unknown): void => void report(error).then(process.exit);

// A hand-written engine may log, leave a timer running, or throw from one.
globalThis.console = new Console(stderr);
process.on('uncaughtException', exitWith);
// `print` handles a failed write.
for (const stream of [stdout, stderr]) stream.on('error', () => undefined);

run().then((code) => code === undefined || process.exit(code), exitWith);
