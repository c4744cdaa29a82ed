import { COMMON_FLAGS } from './arguments';
import type { Command } from './command';
import { lines, table } from './text';

const synopsis = (name: string, command: Command): string => [name, ...command.operands].join(' ');

export function generalHelp(commands: Map<string, Command>, games: string[]): string {
  return lines(
    'Usage: verb-forge [COMMAND] [FLAGS]',
    '',
    table([...commands].map(([name, command]) => [synopsis(name, command), command.summary])),
    '',
    `GAME is a game file, or a shipped game: ${games.join(', ')}.`,
    '"verb-forge COMMAND --help" lists the flags of a command, and --version prints the version.',
    'Exit code 0: it ran, whatever the verdicts. 1: the input is unusable. 2: wrong usage.',
  );
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS });
  return lines(
    `Usage: verb-forge ${synopsis(name, command)} [FLAGS]`,
    '',
    `${command.summary}.`,
    '',
    table(flags.map(([flag, { value = '', help }]) => [`--${flag} ${value}`, help])),
  );
}
