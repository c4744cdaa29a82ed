import { makeGameFile } from '../../files/game-json';
import type { Command } from '../command';
import { readGame } from '../input';

export const exportCommand: Command = {
  summary: 'Print the canonical game file',
  operands: ['GAME'],
  flags: {},
  run: async ({ operands: [name] }) => ({ text: makeGameFile(await readGame(name)) }),
};
