import { audit } from '../../lab/audit/audit';
import type { AuditReport } from '../../lab/audit/report';
import { auditDocument } from '../../lab/audit/document';
import type { Command } from '../command';
import { readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { deliver } from '../report';

export const auditCommand: Command = {
  summary: 'Rank what is wrong: overpowered and dead cards, dead verbs, unfair seats, endless games',
  operands: ['GAME'],
  flags: {
    games: {
      value: 'N',
      help: 'About the most games to play, training included (by default, to suit the game)',
    },
    players: { value: 'P', help: "The player count (the game's usual one by default)" },
    ...PLAY_FLAGS,
    decks: { value: 'A,B', help: 'The named decks that take turns in the seats (all by default)' },
  },
  async run(args) {
    const { workers, settings } = readPlayArguments(args);
    const players = args.integer('players', 1);
    const definition = await readPlayableGame(args.operands[0]);
    const report = await play<AuditReport>({ definition }, workers, (control) =>
      audit({ definition }, { ...settings, players }, control),
    );
    return deliver(args, definition.label, report, auditDocument(report));
  },
};
