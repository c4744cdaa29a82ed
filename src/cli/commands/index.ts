import type { Command } from '../command';
import { cardsCommand } from './cards';
import { checkCommand } from './check';
import { exportCommand } from './export';
import { fxCommand } from './fx';
import { probeCommand } from './probe';
import { serveCommand } from './serve';
import { verifyCommand } from './verify';

export const DEFAULT_COMMAND = 'serve';

export const COMMANDS = new Map<string, Command>([
  ['serve', serveCommand],
  ['check', checkCommand],
  ['export', exportCommand],
  ['fx', fxCommand],
  ['probe', probeCommand],
  ['verify', verifyCommand],
  ['cards', cardsCommand],
]);
