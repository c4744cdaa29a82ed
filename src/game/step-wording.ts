/* The English of compiled steps and offers: each block's summary, filled from its fields. */
import type { Context } from '../fx/context';
import { amountOf, fillEffects, fillSummary, listOf } from '../fx/english';
import type { Expr } from '../fx/expr';
import { KIND_OF_ID, KIND_OF_IDS, type Field, type Fields } from '../fx/fields';
import { own, wordOf, type JsonObject } from '../fx/json';
import { INVALID, type Filled, type FilledSlots } from '../fx/slots';
import { wordCondition } from '../fx/wording/conditions';
import { fillCards, fillKind, fillPlayer, fillZones, wordEvent, wordIds } from '../fx/wording/nouns';
import { fillNumber } from '../fx/wording/numbers';
import { blockOf, type Block } from './format/blocks';
import { OFFER_BLOCKS } from './format/offers';
import { STEP_BLOCKS, bodiesOf, type Offer, type Step } from './steps';

const DURATIONS: Record<string, string> = {
  phase: 'this phase',
  turn: 'this turn',
  next_turn: 'until your next turn',
  round: 'this round',
  never: 'from now on',
};

/** One option of a choice. Effects that hold others are put in brackets, lest they take in the next option. */
export function wordOption({ text }: Filled, condition: Filled): string {
  const closed = /[;:]/.test(text) ? `(${text})` : text;
  return condition.value === undefined ? closed : `${closed} (if ${condition.text})`;
}

function wordItems(items: JsonObject[], fields: Fields, context: Context): string {
  const filled = items.map((item) => fillFields(item, fields, context));
  if (fields.steps) return filled.map((option) => wordOption(option.steps, option.if)).join('; or ');
  return listOf(
    filled.map(({ amount, tracker }) => amountOf(amount, tracker, false)),
    'and',
  );
}

function fillField(key: string, field: Field, value: unknown, context: Context): Omit<Filled, 'value'> {
  const { type, fields = {} } = field;
  const kind = KIND_OF_ID[type] ?? KIND_OF_IDS[type];
  if (type === 'condition') {
    // A `where` is about cards or about players, and the summary says which.
    const { text: one, many } = fillKind(value as Expr, context);
    return { text: wordCondition(value as Expr, context), one, many };
  }
  if (value === undefined) return { text: '' };
  if (kind === 'zone') return fillZones(value, context, 'or');
  if (kind) return { text: wordIds(kind, value, context), one: context.unitOf?.(wordOf(value)) };
  if (type === 'count') return fillNumber(value as Expr, context);
  if (type === 'player') return fillPlayer(value);
  if (type === 'cards' || type === 'card_name') return fillCards(value, context);
  if (type === 'steps') return fillSteps(value as Step[], context);
  if (type === 'list') return { text: wordItems(value as JsonObject[], fields, context) };
  if (type === 'event' || type === 'group') return { text: wordEvent({ event: 'move', ...value }, context) };
  const choices = key === 'until' ? DURATIONS : field.choices;
  return { text: own(choices ?? {}, wordOf(value)) ?? wordOf(value).replaceAll('_', ' ') };
}

function fillFields(object: JsonObject, fields: Fields, context: Context): FilledSlots {
  const filled = Object.entries(fields).map(([key, field]) => {
    const value = own(object, key) as Expr | undefined;
    return [key, { ...fillField(key, field, value, context), value }];
  });
  return Object.fromEntries(filled);
}

function wordBlock(blocks: readonly Block[], object: JsonObject, context: Context): string {
  const block = blockOf(blocks, object);
  return block ? fillSummary(block.summary, fillFields(object, block.fields, context)) : INVALID.text;
}

export function fillSteps(steps: Step[], context: Context): Filled {
  const each = steps.map((step) => ({
    value: undefined,
    text: wordBlock(
      STEP_BLOCKS,
      step.do === 'watch' && !context.isStanding ? { until: 'turn', ...step } : step,
      context,
    ),
    isOpen: bodiesOf(step).length > 0,
  }));
  return { ...fillEffects(each), value: steps as unknown as Expr };
}

/** Empty for a verb that is one button. */
export const wordOffer = (offer: Offer, context: Context): string => wordBlock(OFFER_BLOCKS, offer, context);

export function wordVerb(offer: Offer, steps: Step[], context: Context): string {
  const slots = { offer: { value: null, text: wordOffer(offer, context) }, steps: fillSteps(steps, context) };
  return fillSummary(`${offer.kind === 'none' ? '' : '@{offer}, then '}@{steps.sentences}`, slots);
}
