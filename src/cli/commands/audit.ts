import { audit } from '../../lab/audit/audit';
import type { AuditReport, Doubt, Finding } from '../../lab/audit/report';
import { auditHeadline, figureRow, KIND_LABELS } from '../../lab/audit/wording';
import type { Command } from '../command';
import { readPlayableGame } from '../input';
import { play, PLAY_FLAGS, readPlayArguments } from '../play';
import { lines, listStops, section, table } from '../text';

function describeFinding({ kind, label, message, evidence, path, examples }: Finding, rank: number): string {
  const rows = evidence
    .map(figureRow)
    .map(([what, value, interval, games]) => [what, value, `(${interval}; ${games} games)`]);
  const seeds = [...new Set(examples.map(({ seed }) => seed))].join(', ');
  return lines(
    `\n${rank + 1}. ${KIND_LABELS[kind]}: ${label}`,
    `  ${message}`,
    table(rows),
    path !== '' && `  Change: ${path}`,
    seeds !== '' && `  Example games (their moves are in --json): seed ${seeds}`,
  );
}

const listDoubts = (doubts: Doubt[]): string => doubts.map(({ message }) => `  ? ${message}`).join('\n');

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
    const text = lines(
      `${definition.label}: ${auditHeadline(report)}.`,
      ...report.findings.map(describeFinding),
      section('What the bots cannot tell', listDoubts(report.doubts)),
      section('Unfinished games', listStops(report.capped?.stops ?? [])),
      section('Notes', report.notes.map((note) => `  - ${note}`).join('\n')),
    );
    return { json: report, text };
  },
};
