/*
 * A rule test is a position, some moves, and what must then hold. It names things by id and holds no
 * number that the rules decide, so it means the same after a cost changes or a card is added.
 */
import { entriesOf } from '../fx/json';
import type { Draft } from './draft';
import { conforms } from './format/salvage';
import { LIMITS } from './limits';
import { EXPIRIES } from './steps';
import { z } from './zod';

export const RULE_TESTS = 'rule_tests';

const id = z.string();
const index = z.int().min(0);
const seat = index.max(7);
const seats = z.array(seat).optional();
const flag = z.boolean().optional();
const until = z.enum(EXPIRIES).optional();
const where = { zone: id, owner: seat.optional() };

/** One card refers to another by its number among all the position's cards, counted from 0. */
const mark = z.object({
  tag: id.optional(),
  copy_of: id.optional(),
  attached_to: index.optional(),
  target: index.optional(),
  target_player: seat.optional(),
  until,
});

const card = z.object({
  card: id,
  copies: z.int().min(1).max(LIMITS.physicalCards).optional(),
  space: z.int().min(1).max(LIMITS.physicalCards).optional(),
  /** Besides those who can see the zone. */
  known_to: seats,
  controller: seat.optional(),
  marks: z.array(mark).optional(),
  trackers: z.array(z.object({ tracker: id, value: z.int32() })).optional(),
  used: z.array(z.object({ ability: id, times: index.max(15) })).optional(),
  ruled_out: z.array(z.object({ attribute: id, values: z.array(z.union([id, z.number()])) })).optional(),
});

const zone = z.object({
  ...where,
  /** Top first. */
  cards: z.array(z.union([id, card])),
  empty_piles: z.array(id).optional(),
  /** Zones with the same number hold hidden cards that could be mistaken for each other. */
  pool: index.optional(),
  shuffles: index.optional(),
});

/** The `step`th that a card, a verb or a rule can install. */
const lastingEffect = z.object({
  from: z.object({ card: id.optional(), verb: id.optional(), rule: id.optional(), step: index }),
  player: seat,
  source: index.optional(),
  subject: index.optional(),
  until,
  uses: index.optional(),
  amount: z.int32().optional(),
});

export const positionSchema = z.object({
  players: z.int().min(1),
  options: z.record(id, z.union([id, z.number(), z.array(id)])).optional(),
  decks: z.array(id).optional(),
  seed: z.int(),
  /** What is about to begin. Left out, the player is about to take a verb. */
  before: z.enum(['setup', 'round', 'phase']).optional(),
  round: index,
  turn: index,
  player: seat,
  phase: id.optional(),
  turns_taken: z.array(index),
  first_player: seat.optional(),
  next_player: seat.optional(),
  out: seats,
  out_for_good: seats,
  skipping: seats,
  reversed: flag,
  turn_is_ending: flag,
  secret_trades: flag,
  rolls: index.optional(),
  closing: z.object({ ending: id, met_by: seats, last_turns: seats }).optional(),
  trackers: z.array(z.object({ tracker: id, values: z.array(z.int32()) })),
  zones: z.array(zone),
  verbs_used: z.array(z.object({ verb: id, times: index })).optional(),
  /** This turn's events that formulas count: in all, and then by seat. */
  events: z.array(z.object({ on: z.looseObject({}), counts: z.array(index) })).optional(),
  lasting: z.array(lastingEffect).optional(),
});

/** An action of the engine. One without a verb answers a choice. */
const move = z.object({
  verb: id.optional(),
  card: id.nullable().optional(),
  zone: id.optional(),
  owner: seat.optional(),
  space: index.optional(),
  position: index.optional(),
  ability: id.optional(),
  player: seat.optional(),
  number: z.number().optional(),
  option: id.optional(),
  decline: z.literal(true).optional(),
});

const expectation = z.discriminatedUnion('that', [
  z.object({ that: z.enum(['legal', 'illegal']), move }),
  z.object({ that: z.literal('tracker'), tracker: id, owner: seat.optional(), value: z.int() }),
  z.object({ that: z.literal('cards'), ...where, card: id.optional(), tag: id.optional(), count: index }),
  z.object({ that: z.literal('card_tracker'), ...where, card: id, tracker: id, value: z.int() }),
  z.object({ that: z.literal('decides'), player: seat, phase: id.optional() }),
  z.object({ that: z.literal('out'), players: z.array(seat) }),
  z.object({ that: z.literal('ends'), ending: id, winners: z.array(seat) }),
]);

const ruleTest = z.looseObject({
  label: z.string(),
  moves: z.array(move).optional(),
  expect: z.array(expectation).min(1),
  position: positionSchema,
});

export type SavedPosition = z.output<typeof positionSchema>;
export type SavedZone = z.output<typeof zone>;
export type SavedCard = z.output<typeof card>;
export type SavedMark = z.output<typeof mark>;
export type SavedEffect = z.output<typeof lastingEffect>;
export type TestMove = z.output<typeof move>;
export type Expectation = z.output<typeof expectation>;
export type RuleTest = z.output<typeof ruleTest>;

/** A test that is malformed has its first mistake instead, and leaves the others alone. */
export type ReadTest = { id: string } & ({ test: RuleTest } | { test?: undefined; mistake: string });

export function readRuleTests(draft: Draft): ReadTest[] {
  return entriesOf(draft[RULE_TESTS]).map(([key, value]) => {
    const mistakes: string[] = [];
    const note = (path: string, message: string): void => void mistakes.push(`${path}: ${message}`);
    return conforms(ruleTest, value, `${RULE_TESTS}.${key}`, { error: note, warn: note })
      ? { id: key, test: value as RuleTest }
      : { id: key, mistake: mistakes[0] };
  });
}
