import { count, percent, plural, points, range } from '../figures';
import type { AuditReport, Doubt, Figure, FindingKind, Stage } from './report';

export const KIND_LABELS: Record<FindingKind | Doubt['kind'], string> = {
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

export function auditHeadline({ findings, status, stage, progress }: AuditReport): string {
  const found = findings.length === 0 ? 'No problems' : plural(findings.length, 'problem');
  if (status === 'running')
    return findings.length === 0 ? `${STAGE_LABELS[stage]}…` : `${found} so far. ${STAGE_LABELS[stage]}…`;
  return `${found} found ${status === 'cancelled' ? 'before the audit was cancelled' : `in ${plural(progress.played, 'game')}`}`;
}

/** A figure as a table's row: what it is, its value, its interval and the games behind it. */
export function figureRow({ label, unit, value, interval, games }: Figure): string[] {
  const format = unit === 'share' ? percent : points;
  return [label, format(value), range(interval, format), count(games)];
}
