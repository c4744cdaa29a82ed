import type { Draft } from './draft';
import { conforms } from './format/salvage';
import { z } from './zod';

/*
 * What the lab keeps in a game file: goals, profiles and the log of experiments. A mistake in one
 * never stops the game from being played, so they are read here and not by the compiler.
 */

const bounds = { min: z.number().optional(), max: z.number().optional() };
const players = z.int().min(1).max(6).optional();
const interval = z.tuple([z.number(), z.number()]);

export const GOAL_METRICS = [
  'turns_per_player',
  'turns',
  'seat_gap',
  'winning_margin',
  'win_rate',
  'tie_rate',
  'unfinished_rate',
  'deck_gap',
  'deck_win_rate',
  'flawed_cards',
] as const;

const goal = z.looseObject({ metric: z.enum(GOAL_METRICS), ...bounds, players });

const play = {
  games: z.int().min(1).optional(),
  seed: z.int().optional(),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).optional(),
  decks: z.array(z.string()).optional(),
};

const profile = z.looseObject({
  label: z.string(),
  bots: z.array(z.string()).min(1),
  ...play,
  fixed_seats: z.boolean().optional(),
  rotate_decks: z.boolean().optional(),
});

const threshold = z.looseObject({ metric: z.string(), of: z.enum(['after', 'change']), ...bounds });

const figure = z.looseObject({
  id: z.string(),
  label: z.string(),
  unit: z.enum(['share', 'points', 'number']),
  before: z.number(),
  after: z.number(),
  interval,
  significant: z.boolean(),
});

const result = z.looseObject({
  games: z.int(),
  passed: z.boolean(),
  /** One for each threshold. `sure` is whether the whole 95% interval agrees. */
  checks: z.array(z.looseObject({ value: z.number().nullable(), passed: z.boolean(), sure: z.boolean() })),
  figures: z.array(figure),
  revisions: z.looseObject({ engine: z.int(), bots: z.int() }),
});

const experiment = z.looseObject({
  id: z.int().min(1),
  hypothesis: z.string(),
  part: z.enum(['rules', 'bots']),
  edits: z.array(
    z.looseObject({ path: z.string().min(1), before: z.unknown().optional(), after: z.unknown().optional() }),
  ),
  changes: z.array(z.looseObject({ path: z.string(), summary: z.string() })),
  thresholds: z.array(threshold).min(1),
  settings: z.looseObject({
    method: z.enum(['diff', 'verify', 'goals']),
    ...play,
    players,
    bots: z.array(z.string()).optional(),
  }),
  /** A hash of all the above, made before the run. */
  seal: z.string(),
  /** The id of the earlier version, in the browser that stored it. */
  version: z.string().optional(),
  result: result.optional(),
  decision: z.enum(['adopted', 'reverted']).optional(),
  notes: z.string().optional(),
});

export type Goal = z.output<typeof goal>;
export type GoalMetric = Goal['metric'];
export type Profile = z.output<typeof profile>;
export type Threshold = z.output<typeof threshold>;
export type Experiment = z.output<typeof experiment>;
export type ExperimentResult = z.output<typeof result>;

const SCHEMAS = { goals: z.array(goal), profiles: z.array(profile), experiments: z.array(experiment) };

export type RecordKind = keyof typeof SCHEMAS;
export type Records<Kind extends RecordKind> = z.output<(typeof SCHEMAS)[Kind]>;

/** Empty when the file has none. Throws, naming the place, when they are malformed. */
export function readRecords<Kind extends RecordKind>(draft: Draft, kind: Kind): Records<Kind> {
  const records = draft[kind] ?? [];
  const error = (path: string, message: string): never => {
    throw new Error(`${path}: ${message}`);
  };
  conforms(SCHEMAS[kind], records, kind, { error, warn: error });
  return records as Records<Kind>;
}
