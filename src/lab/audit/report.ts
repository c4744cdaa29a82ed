import type { ResolvedSetup } from '../../engine/setup';
import type { Capped, Estimate, Interval, RunFacts } from '../report';
import type { TrustLevel } from '../trust/trust';

export const FINDING_KINDS = [
  'endless_game',
  'rule_fault',
  'seat_advantage',
  'dominant_strategy',
  'overpowered_card',
  'overpowered_pair',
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
  games: number;
}

export interface Remark {
  /** The id of a card, verb, rule, deck or tag; two cards' ids joined by `+`; `seat_N`, from 0; or `turn_limit`. */
  subject: string;
  label: string;
  message: string;
  /** The field to change, as a dotted path. */
  path: string;
  evidence: Figure[];
  examples: AuditExample[];
}

/** One number that, set to `value`, should mend a finding. */
export interface Fix {
  path: string;
  value: number;
  before: number;
  /** Names the number: "Cost". */
  label: string;
  /** Why that value, in a sentence. */
  reason: string;
}

export interface Finding extends Remark {
  kind: FindingKind;
  fix?: Fix;
  /** From 0 to 1. It orders the findings, and means nothing else. */
  severity: number;
}

/** A card or verb that the bots cannot vouch for. It is not a finding: the fault may be theirs. */
export interface Doubt extends Remark {
  kind: 'bot_cannot_use' | 'bot_undervalues' | 'unsettled';
}

export type Stage = 'exploring' | 'training' | 'counting' | 'trials' | 'fixing' | 'done';

export interface PricedCard {
  id: string;
  label: string;
  price: number | null;
  /** The win rate that one free copy adds. */
  worth: Figure;
  /** Where its worth meets its market's curve, with a 95% interval. Only cards on a curve have these. */
  fair_price?: Estimate;
  market?: string;
  /** Tells whether the card still does what it did when it was measured. A stored report may lack it. */
  effects_hash?: number;
}

/** What a price buys among cards that compete for the same money: a worth of `base + slope × price`. */
export interface PriceCurve {
  market: string;
  label: string;
  base: number;
  slope: number;
}

export interface AuditReport extends RunFacts {
  /** Worst first. */
  findings: Finding[];
  doubts: Doubt[];
  /** What was and was not examined, in sentences. */
  notes: string[];
  /** Every card that was tried, strongest first. */
  cards: PricedCard[];
  /** A stored report may lack these five. */
  curves?: PriceCurve[];
  /** Why the bots' play says nothing about the game, if it does not. Findings that rest on it are withheld. */
  unjudged?: string[];
  trust?: TrustLevel;
  /** Why the findings, though given, are less sure than usual. */
  cautions?: string[];
  /** If so, that no card is reported does not show that none is flawed. */
  too_few_games?: boolean;
  /** Of the games that bots played freely, apart from training and trials. A stored report may lack it. */
  capped?: Capped;
  players: number;
  options: ResolvedSetup['options'];
  stage: Stage;
}
