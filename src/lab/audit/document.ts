import { TRAINED } from '../../bots/registry';
import type {
  Action,
  Block,
  ExperimentHints,
  Optional,
  ReportDocument,
  Section,
  Topic,
} from '../document/document';
import { actions, describeBasis, paragraph, sentences, stopsSection } from '../document/parts';
import { table, type Cell, type Column } from '../document/table';
import { count, percent, plural, points } from '../figures';
import type { Target } from '../report';
import { priceListSection } from './price-list';
import type { AuditReport, Doubt, Figure, Finding, FindingKind, Fix, Stage } from './report';

/** So many of the findings show their evidence unasked. */
const OPEN_AT_FIRST = 3;

const GAMES: Column = { label: 'Games', format: count };
const MEASURED: Column = {
  label: 'Measured',
  explanation:
    'The range is where the true figure lies. It is wider than usual, because the audit makes many comparisons and some would look odd by luck alone.',
};

const KIND_LABELS: Record<FindingKind | Doubt['kind'], string> = {
  endless_game: 'Endless game',
  rule_fault: 'Faulty rule',
  seat_advantage: 'Seat advantage',
  dominant_strategy: 'One strategy beats all',
  overpowered_card: 'Overpowered card',
  overpowered_pair: 'Too strong together',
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
  fixing: 'Looking for fixes',
  done: 'Finishing',
};

function auditHeadline({ findings, status, stage, progress, unjudged = [], trust }: AuditReport): string {
  const none = trust === 'doubtful' ? 'Nothing sure' : 'No problems';
  const found = findings.length === 0 ? none : plural(findings.length, 'problem');
  if (status === 'running')
    return findings.length === 0 ? `${STAGE_LABELS[stage]}…` : `${found} so far. ${STAGE_LABELS[stage]}…`;
  if (unjudged.length > 0)
    return `Could not judge${findings.length > 0 ? `, but ${found} found` : ' this game'}`;
  return `${found} found ${status === 'cancelled' ? 'before the audit was cancelled' : `in ${plural(progress.played, 'game')}`}`;
}

const figureCells = ({ unit, value, interval, games }: Figure): Cell[] => [
  { value, interval, format: unit === 'share' ? percent : points },
  games,
];

const describeFix = ({ label, before, value }: Fix): string => `${label} ${before} → ${value}`;

/** What the fix should bring about, as an experiment that is ready to run. */
function expectationOf({ kind, subject, label }: Finding, fix: Fix, players: number): ExperimentHints {
  const expecting = (metric: string, outcome: string, target: Target): ExperimentHints => ({
    hypothesis: `With ${fix.label} at ${fix.value}, ${outcome}`,
    metric,
    of: 'change',
    target,
    players,
    bot: TRAINED,
  });
  const falls = { min: null, max: 0 };
  if (kind === 'seat_advantage')
    return expecting(players === 2 ? 'first_player_advantage' : 'seat_gap', 'the seats are closer', falls);
  return kind === 'dead_card'
    ? expecting(`cards.${subject}.taken`, `${label} is taken more often`, { min: 0, max: null })
    : expecting(`cards.${subject}.taken`, `${label} is taken less often`, falls);
}

function fixActions(remark: Finding | Doubt, players: number): Action[] {
  // The remark's own field is a number if it is a card's price.
  const field = remark.path;
  if (!('fix' in remark) || !remark.fix)
    return field.includes('.attributes.') ? [{ do: 'sweep', label: 'Sweep this number', path: field }] : [];
  const { path, value, before } = remark.fix;
  const hints = expectationOf(remark, remark.fix, players);
  const reach = Math.max(1, Math.round(Math.abs(value - before) / 8));
  const range = { from: Math.max(Math.min(0, value), value - 2 * reach), to: value + 2 * reach, step: reach };
  return [
    { do: 'try', label: `Try ${value}`, change: [{ path, value }], hints },
    { do: 'sweep', label: 'Sweep this number', path, range },
  ];
}

function remarkTopic(remark: Finding | Doubt, rank: number, players: number): Topic {
  const { kind, label, message, evidence, examples, path } = remark;
  const isFinding = 'severity' in remark;
  const fix = isFinding ? remark.fix : undefined;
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
      fix && { kind: 'notice', title: describeFix(fix), text: fix.reason },
      {
        kind: 'fold',
        title: examples.length > 0 ? 'Evidence and example games' : 'Evidence',
        isOpen: isFinding && rank < OPEN_AT_FIRST,
        blocks: [table(`Evidence on ${label}`, ['Evidence', MEASURED, GAMES], rows), actions(replays)],
      },
      actions([...fixActions(remark, players), { do: 'edit', label: `Change ${subject}`, path }]),
    ],
  };
}

/** What to do next. */
function findingsLead({ findings, doubts, status, players, unjudged = [] }: AuditReport): string {
  const worst = findings.at(0);
  if (status === 'running') return 'Problems appear here as they become sure.';
  if (unjudged.length > 0) return unjudged.join(' ');
  if (worst) {
    const step = worst.fix ? `try ${describeFix(worst.fix)}` : 'see what it says below, and change it';
    return `Start with “${worst.label}”: ${step}. Then audit again, since one change can mend or uncover others.`;
  }
  if (status === 'cancelled') return 'Run it to the end before you trust that.';
  const next = doubts.length > 0 ? 'Look at what the bots cannot tell, below, and play' : 'Play';
  return `${next} the game with people, who find what bots miss. With ${plural(players, 'player')}, nothing stood out beyond doubt.`;
}

const methodSection = ({ notes, status, players }: AuditReport): Optional<Section> =>
  status !== 'running' && {
    title: 'How this was measured',
    lead: `Every game had ${plural(players, 'player')}. A problem is listed only when it is too large to be luck, and the worst comes first.`,
    blocks: [sentences(notes.map((text) => ({ about: 'scope', tone: 'note', text })))],
  };

export function auditDocument(report: AuditReport): ReportDocument {
  const { findings, doubts, capped, cautions = [], players } = report;
  const topicOf = (remark: Finding | Doubt, rank: number): Topic => remarkTopic(remark, rank, players);
  const caution: Optional<Block> = cautions.length > 0 && {
    kind: 'notice',
    title: 'Take this audit with care',
    text: cautions.join(' '),
  };
  return {
    title: 'Audit',
    summary: `${auditHeadline(report)}.`,
    basis: describeBasis(report),
    sections: [
      {
        title: auditHeadline(report),
        lead: findingsLead(report),
        blocks: [caution, ...findings.map(topicOf)],
      },
      priceListSection(report),
      doubts.length > 0 && {
        title: 'What the bots cannot tell',
        lead: 'These are not findings: the fault may lie with the bots. Try them at the table.',
        blocks: doubts.map(topicOf),
      },
      stopsSection(capped?.stops),
      methodSection(report),
    ],
  };
}
