import type { Action, Optional, ReportDocument, Section, Topic } from '../document/document';
import { actions, describeBasis, fold, paragraph, sentences, stopsSection } from '../document/parts';
import { table, type Cell, type Column } from '../document/table';
import { count, percent, plural, points } from '../figures';
import type { AuditReport, Doubt, Figure, Finding, FindingKind, Stage } from './report';

/** So many of the findings show their evidence unasked. */
const OPEN_AT_FIRST = 3;

const GAMES: Column = { label: 'Games', format: count };
const MEASURED: Column = {
  label: 'Measured',
  explanation:
    'The range is where the true figure lies. It is wider than usual, because the audit makes many comparisons and some would look odd by luck alone.',
};
const WORTH: Column = {
  label: 'Worth',
  explanation:
    'The win rate that a player loses when barred from the card, in games where they wanted it. For a card that is not bought, it is for each time that it is taken or played.',
};

const KIND_LABELS: Record<FindingKind | Doubt['kind'], string> = {
  endless_game: 'Endless game',
  rule_fault: 'Faulty rule',
  seat_advantage: 'Seat advantage',
  overpowered_card: 'Overpowered card',
  dead_verb: 'Dead verb',
  dead_card: 'Dead card',
  bot_cannot_use: 'The bot can’t use it',
  bot_undervalues: 'The bot undervalues it',
  unsettled: 'Not settled',
};

const STAGE_LABELS: Record<Stage, string> = {
  exploring: 'Looking for loops',
  training: 'Training the bots',
  counting: 'Watching the trained bots play',
  trials: 'Trying each card',
  done: 'Finishing',
};

function auditHeadline({ findings, status, stage, progress }: AuditReport): string {
  const found = findings.length === 0 ? 'No problems' : plural(findings.length, 'problem');
  if (status === 'running')
    return findings.length === 0 ? `${STAGE_LABELS[stage]}…` : `${found} so far. ${STAGE_LABELS[stage]}…`;
  return `${found} found ${status === 'cancelled' ? 'before the audit was cancelled' : `in ${plural(progress.played, 'game')}`}`;
}

const figureCells = ({ unit, value, interval, games }: Figure): Cell[] => [
  { value, interval, format: unit === 'share' ? percent : points },
  games,
];

function remarkTopic(remark: Finding | Doubt, rank: number): Topic {
  const { kind, label, message, evidence, examples, path } = remark;
  const isFinding = 'severity' in remark;
  const rows = evidence.map((figure) => [figure.label, ...figureCells(figure)]);
  const replays = examples.map((example): Action => ({
    do: 'replay',
    label: example.title,
    detail: '',
    game: { ...example, title: `${label}. ${example.title}` },
  }));
  const subject = path.endsWith('setup') ? 'the setup' : path === 'endings' ? 'the endings' : label;
  return {
    kind: 'topic',
    layout: 'ruled',
    label,
    badge: { tone: isFinding ? 'bad' : 'unclear', text: KIND_LABELS[kind] },
    blocks: [
      paragraph(message),
      {
        kind: 'fold',
        title: examples.length > 0 ? 'Evidence and example games' : 'Evidence',
        isOpen: isFinding && rank < OPEN_AT_FIRST,
        blocks: [table(`Evidence on ${label}`, ['Evidence', MEASURED, GAMES], rows), actions(replays)],
      },
      actions([{ do: 'edit', label: `Change ${subject}`, path }]),
    ],
  };
}

function findingsLead({ findings, status, players }: AuditReport): string {
  if (findings.length > 0)
    return `Worst first, with ${plural(players, 'player')}. Each is too large to be luck.`;
  if (status === 'running') return 'Problems appear here as they become sure.';
  if (status === 'cancelled') return 'Run it to the end before you trust that.';
  return `With ${plural(players, 'player')}, nothing stood out beyond doubt. Bots miss what people find, so play it too.`;
}

function examinedSection({ notes, cards, status }: AuditReport): Optional<Section> {
  if (status === 'running' || notes.length + cards.length === 0) return null;
  const hasPrices = cards.some(({ price }) => price !== null);
  const worths = table(
    'The worth of each card',
    ['Card', ...(hasPrices ? ['Price'] : []), WORTH, GAMES],
    cards.map(({ label, price, worth }) => [label, ...(hasPrices ? [price] : []), ...figureCells(worth)]),
  );
  return {
    title: 'What was examined',
    blocks: [
      sentences(notes.map((text) => ({ about: 'scope', tone: 'note', text }))),
      cards.length > 0 && fold(`The worth of ${plural(cards.length, 'card')}`, worths),
    ],
  };
}

export function auditDocument(report: AuditReport): ReportDocument {
  const { findings, doubts, capped } = report;
  return {
    title: 'Audit',
    summary: `${auditHeadline(report)}.`,
    basis: describeBasis(report),
    sections: [
      { title: auditHeadline(report), lead: findingsLead(report), blocks: findings.map(remarkTopic) },
      doubts.length > 0 && {
        title: 'What the bots cannot tell',
        lead: 'These are not findings: the fault may lie with the bots. Try them at the table.',
        blocks: doubts.map(remarkTopic),
      },
      stopsSection(capped?.stops),
      examinedSection(report),
    ],
  };
}
