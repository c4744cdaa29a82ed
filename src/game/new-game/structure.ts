import type { JsonObject } from '../../fx/json';
import { use } from '../edits/presets';

export type EndingKind = 'rounds' | 'turns' | 'score' | 'deck' | 'hand';

/** The first choice is the usual one. */
export interface Question {
  label: string;
  choices: Record<string, string>;
}

/** What a structure is built for. */
export interface Givens {
  /** The ids of the two attributes that every card has. */
  suit: string;
  rank: string;
  handSize: number;
  /** The choice for each of its questions. */
  details: Record<string, string>;
}

/** One answer to "What do players do on a turn?". */
export interface Structure {
  label: string;
  questions?: Record<string, Question>;
  /** The usual number of cards in a hand; none if there are no hands. */
  handSize?: number;
  /** The ways in which it can end, the usual one first, each with its usual number. */
  endings: Partial<Record<EndingKind, number>>;
  /** Its deck runs out, which ends the game whatever else would. */
  drainsDeck?: boolean;
  /** Sections of a game. The cards start in the zone `deck`. */
  build(givens: Givens): JsonObject & { scoring: { score: JsonObject } & JsonObject };
}

export const verb = (label: string, preset: string, params?: JsonObject, phase?: string): JsonObject => ({
  label,
  ...use(preset, params),
  ...(phase && { phase_types: [phase] }),
});

export const compare = (a: unknown, op: string, b: unknown): JsonObject => use('compare', { a, op, b });
export const sum = (...values: unknown[]): JsonObject => use('combine', { values });
export const times = (a: number, b: JsonObject): JsonObject => use('arithmetic', { a, op: '*', b });
export const onlyIf = (condition: JsonObject, then: unknown): JsonObject =>
  use('if_then_else', { condition, then });
export const tracked = (tracker: string, owner?: string): JsonObject =>
  use('tracker_value', { tracker, owner });
export const totalIn = (zones: string, attribute: string): JsonObject =>
  use('sum_attribute', { attribute, cards: { zones } });
export const when = (condition: JsonObject, then: JsonObject[], otherwise?: JsonObject[]): JsonObject =>
  use('if', { condition, then, else: otherwise });

export const DECK = { label: 'Deck', scope: 'shared', visibility: 'nobody', shuffled: true };
export const HAND = { label: 'Hand', visibility: 'owner' };
export const DISCARD = { label: 'Discard pile', scope: 'shared', visibility: 'top' };
export const POINTS = { label: 'Points', unit: 'Point' };
export const END_TURN = use('end_turn');
export const END_PHASE = use('end_phase');
