import { EVENTS, PICKS } from '../../fx/expr';
import { EXPIRIES, FLOW_ACTIONS, POSITIONS } from '../steps';
import { z } from './base';

// Shapes only: `checks/steps.ts` looks into the formulas, ids and names.
const expr = z.unknown().refine((value) => value !== undefined, 'This must be filled in.');
const text = z.string().optional();
const flag = z.boolean().optional();
const ids = z.array(z.string());
const formula = z.unknown().optional();

const selection = z.strictObject({
  zones: ids.optional(),
  owner: text,
  cards: text,
  where: formula,
  count: formula,
  pick: z.enum(PICKS).optional(),
  by: formula,
});
const cards = z.union([z.string(), selection], 'Expected a name such as "$chosen", or a selection of cards.');
const moves = { by: text, where: formula, from: ids.optional(), to: ids.optional() };
const pattern = z.strictObject({ event: z.enum(EVENTS), ...moves, tracker: text, verb: text, phase: text });
const destination = { to: z.string(), owner: text, position: z.enum(POSITIONS).optional() };
const until = z.enum(EXPIRIES).optional();

export const stepsSchema: z.ZodType<unknown[]> = z.lazy(() => z.array(step));

const form = <Shape extends z.ZodRawShape>(name: string, shape: Shape) =>
  z.strictObject({ do: z.literal(name), ...shape });

const watch = (kind: string, shape: z.ZodRawShape) =>
  form('watch', {
    kind: z.literal(kind),
    cards: cards.optional(),
    until,
    uses: formula,
    if: formula,
    ...shape,
  });

const choose = (what: string, shape: z.ZodRawShape) =>
  form('choose', {
    what: z.literal(what),
    chooser: text,
    prompt: text,
    as: text,
    required: flag,
    secret: flag,
    ...shape,
  });

const step = z.discriminatedUnion('do', [
  form('move', { cards, ...destination, shown: flag, as: text }),
  form('shuffle', { zone: z.string(), owner: text }),
  form('reveal', { cards, to: text, as: text }),
  form('create', { design: z.string(), count: formula, ...destination, as: text }),
  form('adjust', {
    tracker: z.string(),
    owner: text,
    cards: cards.optional(),
    add: formula,
    set: formula,
    as: text,
  }),
  form('mark', {
    cards,
    exhausted: flag,
    add_tags: ids.optional(),
    remove_tags: ids.optional(),
    attach_to: text,
    copy_of: text,
    until,
  }),
  z.discriminatedUnion('kind', [
    watch('trigger', { on: pattern, steps: stepsSchema }),
    watch('redirect', { on: z.strictObject(moves), ...destination }),
    watch('modifier', {
      attribute: text,
      tracker: text,
      direction: z.enum(['gain', 'loss']).optional(),
      owner: text,
      zones: ids.optional(),
      where: formula,
      add: expr,
    }),
    watch('bar', { player: flag, where: formula, against: text }),
  ]),
  form('flow', {
    action: z.enum(FLOW_ACTIONS),
    player: text,
    phase: text,
    ending: text,
    until: z.enum(['round', 'never']).optional(),
  }),
  form('if', { condition: expr, then: stepsSchema, else: stepsSchema.optional() }),
  form('repeat', { count: formula, until: formula, steps: stepsSchema }),
  form('for_each', {
    players: text,
    where: formula,
    aimed: text,
    include_eliminated: flag,
    cards: cards.optional(),
    as: text,
    steps: stepsSchema,
  }),
  z.discriminatedUnion('what', [
    choose('cards', { cards, min: formula, max: formula, such_that: formula, blind: flag, aimed: text }),
    choose('player', { players: z.string(), where: formula, aimed: text, optional: flag }),
    choose('zone', { zones: ids, owner: text, non_empty: flag, optional: flag }),
    choose('number', { min: expr, max: expr }),
    choose('option', {
      options: z
        .array(z.strictObject({ id: z.string(), label: z.string(), if: formula, steps: stepsSchema }))
        .min(1),
      optional: flag,
    }),
  ]),
  form('run', { cards, ability: text, as_play: flag }),
]);

const cardOffer = {
  zone: z.union([z.string(), ids]).optional(),
  owner: text,
  where: formula,
  aimed: text,
  top_only: flag,
  one_action_per: z.enum(['card', 'ability']).optional(),
  abilities: ids.optional(),
};

export const offerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({ kind: z.enum(['card_in_zone', 'card_in_play']), ...cardOffer }),
  z.strictObject({
    kind: z.literal('affordable_card_in_zone'),
    price: z.array(z.strictObject({ tracker: z.string(), amount: expr })),
    ...cardOffer,
  }),
  z.strictObject({ kind: z.literal('player'), players: z.string(), where: formula, aimed: text }),
  z.strictObject({ kind: z.literal('zone'), zones: ids, owner: text, non_empty: flag }),
]);
