import { EVENTS } from '../../fx/expr';
import { LEVELS } from '../../fx/value';
import {
  ABILITY_KINDS,
  CATEGORIES,
  ENDING_RESULTS,
  ENDING_TIMINGS,
  SIDES,
  ZONE_VISIBILITIES,
} from '../definition';
import { LIMITS } from '../limits';
import { handedOn, z } from './base';
import { offerSchema, stepsSchema } from './steps';

const text = z.string().optional();
const flag = z.boolean().default(false);
const ids = z.array(z.string()).default([]);
const whole = (min: number, max: number) => z.int().min(min).max(max);
const listOf = <T extends z.ZodType>(item: T) => z.array(item).default([]);
const byId = <T extends z.ZodType>(entry: T) => z.record(z.string(), entry).default({});

const params = z.record(z.string(), z.unknown()).optional();
const presetUse = handedOn(z.looseObject({ preset: z.string(), params }).describe('preset and parameters'));
const halves = z.looseObject({
  expr: z.unknown().optional(),
  authored: z.looseObject({ level: z.enum(LEVELS).optional(), preset: text, params }).optional(),
});
const value = handedOn(z.union([z.number(), halves]).describe('ƒx number'));
const condition = handedOn(z.union([z.boolean(), halves]).describe('ƒx condition'));
const attribute = handedOn(
  z.union([z.string(), z.number(), z.boolean(), halves]).describe('text, flag or ƒx value'),
);
const steps = handedOn(stepsSchema);
const effects = handedOn(
  z.array(z.looseObject({ authored: presetUse.optional(), steps: steps.optional() })).describe('effects'),
).default([]);
const costs = handedOn(
  z
    .array(z.looseObject({ tracker: z.string(), amount: value.optional() }))
    .describe('list of a tracker and a ƒx amount'),
).default([]);
const event = handedOn(z.looseObject({ event: z.enum(EVENTS) }).describe('event'));

const named = { label: text, notes: text };
const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'Expected a colour such as "#3366cc".')
  .optional();
const seats = whole(1, LIMITS.players).optional();

const players = z.looseObject({
  min: seats,
  max: seats,
  default: seats,
  sides: z.enum(SIDES).default('rivals'),
  teams: whole(2, LIMITS.players).default(2),
  decks: ids,
});

const option = z.looseObject({
  ...named,
  type: z.enum(['number', 'choice', 'cards']),
  default: z
    .union([z.int(), z.string(), z.array(z.string())], 'Expected a whole number, an id or a list of ids.')
    .optional(),
  min: z.int().optional(),
  max: z.int().optional(),
  choices: listOf(z.looseObject({ id: z.string(), label: text, value: z.int().optional() })),
  tag: text,
  count: whole(1, LIMITS.designs).optional(),
});

const zone = z.looseObject({
  ...named,
  scope: z.enum(['player', 'shared']).default('player'),
  visibility: z.enum(ZONE_VISIBILITIES).default('all'),
  in_play: flag,
  out_of_game: flag,
  piles: flag,
  shuffled: flag,
  refill: z.looseObject({ from: z.string(), target: value }).optional(),
  recycle: z
    .looseObject({
      from: z.string(),
      when: z.enum(['on_demand', 'on_empty']).default('on_demand'),
      keep: whole(0, LIMITS.physicalCards).default(0),
    })
    .optional(),
});

const tracker = z.looseObject({
  ...named,
  unit: text,
  scope: z.enum(['player', 'shared', 'card']).default('player'),
  visibility: z.enum(['all', 'owner', 'nobody']).default('all'),
  start: value.default(0),
  min: value.optional(),
  max: value.optional(),
  reset: z.enum(['never', 'turn', 'round']).default('never'),
});

const phase = z.looseObject({
  id: z.string(),
  ...named,
  automatic: flag,
  on_enter: effects,
  on_exit: effects,
});

const ability = z.looseObject({
  id: text,
  ...named,
  kind: z.enum(ABILITY_KINDS).default('played'),
  shorthand: flag,
  text,
  on: event.optional(),
  self: flag,
  zones: z.array(z.string()).min(1).optional(),
  if: condition.optional(),
  requires: condition.optional(),
  costs,
  uses_per_turn: handedOn(z.union([z.literal('unlimited'), value])).default(1),
  effects,
});

const bundle = { color, tags: ids, attributes: byId(attribute), abilities: listOf(ability) };
const cardType = z.looseObject({ ...named, ...bundle });
const keyword = z.looseObject({
  ...named,
  parameters: byId(z.looseObject({ label: text, default: value.default(1) })),
  ...bundle,
});

const card = z.looseObject({
  ...named,
  type: text,
  keywords: byId(z.record(z.string(), value)),
  zone: text,
  copies: value.optional(),
  ...bundle,
  text,
  image: text,
});

const verb = z.looseObject({
  ...named,
  enabled: z.boolean().default(true),
  authored: presetUse.optional(),
  category: z.enum(CATEGORIES).optional(),
  core: z.boolean().optional(),
  phase_types: ids,
  requires: condition.optional(),
  play_costs: costs,
  uses_per_turn: value.optional(),
  offer: handedOn(offerSchema).optional(),
  steps: steps.optional(),
});

const ending = z.looseObject({
  id: z.string(),
  ...named,
  timing: z.enum(ENDING_TIMINGS).default('immediately'),
  when: condition.default(false),
  result: z.enum(ENDING_RESULTS).default('highest_score'),
});

const rule = z.looseObject({
  verb: text,
  choice: text,
  card: text,
  ability: text,
  option: z.union([z.string(), z.number()], 'Expected an id, a number or "decline".').optional(),
  player: text,
  max_owned: whole(0, LIMITS.physicalCards).optional(),
  when: condition.optional(),
});

const textLines = z.array(z.string()).default([]);

const trained = z.looseObject({
  games: z.int().min(0).default(0),
  rules_hash: z.string().default(''),
  players: whole(1, LIMITS.players).default(2),
  options: z.record(z.string(), z.union([z.string(), z.number(), z.array(z.string())])).default({}),
  habits: textLines,
  curve: textLines,
  weights: textLines,
  score: textLines,
});

export const strategySchema = z.looseObject({ ...named, rules: z.array(rule), trained: trained.optional() });

/** The game file. Every object may hold further keys, which are kept. */
export const gameSchema = z.looseObject({
  format_version: z.int().min(1).optional(),
  label: text,
  brief: text,
  credit: text,
  notes: text,
  players: players.prefault({}),
  options: byId(option),
  zones: byId(zone),
  trackers: byId(tracker),
  phases: listOf(phase),
  tags: byId(z.looseObject({ ...named, color })),
  card_attributes: byId(z.looseObject({ ...named, corner: flag })),
  card_types: byId(cardType),
  keywords: byId(keyword),
  cards: byId(card),
  decks: byId(z.looseObject({ ...named, zone: z.string(), cards: byId(value) })),
  action_definitions: z.record(z.string(), verb).optional(),
  setup: effects,
  round_setup: effects,
  triggers: byId(z.looseObject({ ...named, on: event, if: condition.optional(), effects })),
  endings: listOf(ending),
  scoring: z.looseObject({ score: value.default(0), tie_breaks: listOf(value) }).prefault({}),
  limits: z
    .looseObject({
      turns: whole(1, 10_000).default(300),
      actions_per_turn: whole(1, 10_000).default(300),
      steps_per_action: whole(1, 1_000_000).default(10_000),
      created_cards: whole(0, LIMITS.physicalCards).default(200),
    })
    .prefault({}),
  bots: z
    .looseObject({
      score_state: value.optional(),
      progress: value.optional(),
      gain_first: z.boolean().default(true),
      strategies: byId(strategySchema),
    })
    .prefault({}),
  goals: z.unknown().optional(),
  profiles: z.unknown().optional(),
  experiments: z.unknown().optional(),
  approximations: listOf(z.looseObject({ path: z.string().default(''), message: z.string() })),
});

/** A valid game file as it is written. */
export type GameFile = z.input<typeof gameSchema>;
/** A game file with its defaults filled in. */
export type Source = z.output<typeof gameSchema>;
export type AbilitySource = z.output<typeof ability>;
export type BundleSource = z.output<typeof cardType>;
export type CardSource = z.output<typeof card>;
export type OptionSource = z.output<typeof option>;
export type VerbSource = z.output<typeof verb>;
export type StrategySource = z.output<typeof strategySchema>;

export function gameJsonSchema(): object {
  return z.toJSONSchema(gameSchema, { io: 'input', reused: 'ref' });
}
