import type { Command } from '../command';
import { auditCommand } from './audit';
import { balanceCommand } from './balance';
import { cardsCommand } from './cards';
import { checkCommand } from './check';
import { diffCommand } from './diff';
import { experimentCommand } from './experiment';
import { exportCommand } from './export';
import { fxCommand } from './fx';
import { goalsCommand } from './goals';
import { probeCommand } from './probe';
import { reviewCommand } from './review';
import { serveCommand } from './serve';
import { sweepCommand } from './sweep';
import { trainCommand } from './train';
import { verifyCommand } from './verify';

export const DEFAULT_COMMAND = 'serve';

export const COMMANDS = new Map<string, Command>([
  ['serve', serveCommand],
  ['check', checkCommand],
  ['export', exportCommand],
  ['fx', fxCommand],
  ['probe', probeCommand],
  ['verify', verifyCommand],
  ['review', reviewCommand],
  ['audit', auditCommand],
  ['goals', goalsCommand],
  ['diff', diffCommand],
  ['sweep', sweepCommand],
  ['balance', balanceCommand],
  ['experiment', experimentCommand],
  ['train', trainCommand],
  ['cards', cardsCommand],
]);
