import type { ResolvedSetup } from '../../engine/setup';
import type { Capped, Interval, RunFacts } from '../report';

export const FINDING_KINDS = [
  'endless_game',
  'rule_fault',
  'seat_advantage',
  'overpowered_card',
  'dead_verb',
  'dead_card',
] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

/** A game that shows a finding. Its actions replay from its seed. */
export interface AuditExample {
  title: string;
  setup: ResolvedSetup;
  seed: number;
  /** By seat. */
  bots: string[];
  actions: unknown[];
  winners: number[];
  reason: string;
  turns: number;
}

/** One measurement behind a finding. */
export interface Figure {
  label: string;
  /** A share of games, or a change in win rate; both are fractions of 1. */
  unit: 'share' | 'points';
  value: number;
  /** Wide enough to hold for all of the audit's comparisons at once. */
  interval: Interval;
  /** Games, or pairs of games for a change in win rate. */
  games: number;
}

export interface Remark {
  /** The id of a card, verb or rule; `seat_N`, from 0; or `turn_limit`. */
  subject: string;
  label: string;
  message: string;
  /** The field to change, as a dotted path. */
  path: string;
  evidence: Figure[];
  examples: AuditExample[];
}

export interface Finding extends Remark {
  kind: FindingKind;
  /** From 0 to 1. It orders the findings, and means nothing else. */
  severity: number;
}

/** A card or verb that the bots cannot vouch for. It is not a finding: the fault may be theirs. */
export interface Doubt extends Remark {
  kind: 'bot_cannot_use' | 'bot_undervalues' | 'unsettled';
}

export type Stage = 'exploring' | 'training' | 'counting' | 'trials' | 'done';

export interface AuditReport extends RunFacts {
  /** Worst first. */
  findings: Finding[];
  doubts: Doubt[];
  /** What was and was not examined, in sentences. */
  notes: string[];
  /** Every card that was tried, strongest first: what being barred from it costs. */
  cards: { id: string; label: string; price: number | null; worth: Figure }[];
  /** Of the games that bots played freely, apart from training and trials. A stored report may lack it. */
  capped?: Capped;
  players: number;
  options: ResolvedSetup['options'];
  stage: Stage;
}
