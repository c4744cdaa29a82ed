import type { Context } from '../fx/context';
import { amountOf, capitalize, fillEffects, listOf, sentences } from '../fx/english';
import type { Expr } from '../fx/expr';
import { isObject, joinPath, show, withoutUndefined, type JsonObject } from '../fx/json';
import { readArgument, withArguments } from '../fx/parameters';
import { fillPreset, findPreset } from '../fx/preset-use';
import { readSlots } from '../fx/read-slots';
import { INVALID, fail, type Filled, type SlotReader } from '../fx/slots';
import { isSpelledValue, keepHalves, readValue } from '../fx/value';
import { BUILT_IN, type Catalogs, type VerbPreset } from './catalog';
import { asObject, asText, mapParts } from './edits/keys';
import { BRANCH_FIELDS } from './format/control-forms';
import { COST_FIELDS } from './format/offers';
import { conforms } from './format/salvage';
import { offerSchema, stepsSchema } from './format/schema';
import { fillSteps, wordOffer, wordOption, wordVerb } from './step-wording';
import type { Offer, Step } from './steps';
import type { z } from './zod';

const presetsIn = ({ presets }: Context): Catalogs => (presets as Catalogs | undefined) ?? BUILT_IN;

/** Raw steps hold bare JSON Logic, or ƒx values wherever that may stand. */
function withValuesCompiled(input: unknown, path: string, context: Context): unknown {
  if (isSpelledValue(input)) return readValue(input, path, context).value;
  return mapParts(input, (part, key) => withValuesCompiled(part, joinPath(path, key), context));
}

function readRaw(schema: z.ZodType, written: unknown, path: string, context: Context): Expr | undefined {
  const before = context.errorCount();
  const input = withArguments(written, path, context);
  const value = conforms(schema, input, path, context) && withValuesCompiled(input, path, context);
  return context.errorCount() === before ? (value as Expr) : undefined;
}

export function readRawSteps(input: unknown, path: string, context: Context): Filled {
  const value = readRaw(stepsSchema, input, path, context);
  return value ? { ...fillSteps(value as unknown as Step[], context), isOpen: true } : INVALID;
}

export function readRawOffer(input: unknown, path: string, context: Context): Filled {
  const value = readRaw(offerSchema, input, path, context);
  return value ? { value, text: wordOffer(value as unknown as Offer, context) } : INVALID;
}

/** One effect, in the designer's own words if it has any. Its value is a list of steps. */
export function readEffect(input: unknown, path: string, context: Context): Filled {
  const filled = readRecipe(input, path, context);
  const text = asText(asObject(input).text).trim().replace(/\.$/, '');
  return text && filled.value !== undefined
    ? { value: filled.value, text, isOpen: /[.;:]/.test(text) }
    : filled;
}

/** A preset in `authored`, or else raw `steps`. */
function readRecipe(input: unknown, path: string, context: Context): Filled {
  const argument = readArgument(input, path, context, 'effects');
  if (argument) return argument;
  if (!isObject(input) || (input.authored ?? input.steps) === undefined) {
    return fail(context, path, 'An effect is an object with a preset in "authored", or with raw "steps".');
  }
  if (input.authored === undefined || input.authored === null)
    return readRawSteps(input.steps, joinPath(path, 'steps'), context);
  const at = joinPath(path, 'authored');
  const preset = findPreset(presetsIn(context).effect, 'effect', input.authored, at, context);
  if (!preset) return INVALID;
  const filled = fillPreset(
    preset,
    preset.steps_template,
    (input.authored as JsonObject).params,
    at,
    context,
  );
  if (filled.value === undefined) return filled;
  keepHalves(input, { steps: filled.value }, path, context);
  return filled.text ? filled : { ...fillSteps(filled.value as unknown as Step[], context), isOpen: true };
}

/** What a verb's preset makes. */
export type VerbBody = Pick<VerbPreset, 'category' | 'core'> & {
  offer: Offer;
  steps: Step[];
  requires?: Expr;
};

/** Reads the `authored` half of a verb. Its value is a `VerbBody`. */
export function readVerbBody(authored: unknown, path: string, context: Context): Filled {
  const preset = findPreset(presetsIn(context).verb, 'verb', authored, path, context);
  if (!preset) return INVALID;
  const { offer, steps_template: steps, requires, category, core } = preset;
  const filled = fillPreset(
    preset,
    { offer, steps, requires, category, core },
    (authored as JsonObject).params,
    path,
    context,
  );
  const body = filled.value as unknown as VerbBody;
  return filled.text ? filled : { ...filled, text: wordVerb(body.offer, body.steps, context) };
}

export function readList(
  input: unknown,
  path: string,
  context: Context,
  read: (item: unknown, path: string, index: number) => Filled,
): Filled[] {
  if (!Array.isArray(input)) return [fail(context, path, `Expected a list, but found ${show(input)}.`)];
  return input.map((item, index) => read(item, joinPath(path, index), index));
}

/** Effects as whole sentences. Each raw step has one of its own. */
export const wordEffects = (effects: readonly Filled[]): string =>
  sentences(effects.flatMap(({ text, clauses }) => clauses ?? text));

const readEffects: SlotReader = (input, path, context) => {
  const effects = readList(input, path, context, (item, at) => readEffect(item, at, context));
  return { ...fillEffects(effects), value: effects.flatMap((effect) => (effect.value ?? []) as Expr[]) };
};

const readBranches: SlotReader = (input, path, context) => {
  const branches = readList(input, path, context, (item, at, index) => {
    const { id, label, if: condition, effects } = readSlots(BRANCH_FIELDS, item, at, context);
    const value = withoutUndefined({
      id: id.value ?? `option_${index + 1}`,
      label: label.value || capitalize(effects.text),
      if: condition.value,
      steps: effects.value ?? [],
    });
    return { value, text: wordOption(effects, condition) };
  });
  if (branches.length === 0) return fail(context, path, 'A choice needs at least one option.');
  return {
    value: branches.map(({ value }) => value ?? null),
    text: branches.map(({ text }) => text).join('; or '),
  };
};

export function readCosts(input: unknown, path: string, context: Context): Filled {
  const costs = readList(input, path, context, (item, at) => {
    const { tracker, amount } = readSlots(COST_FIELDS, item, at, context);
    return {
      value: { tracker: tracker.value, amount: amount.value },
      text: amountOf(amount, tracker, false),
    };
  });
  return {
    value: costs.map(({ value }) => value ?? null),
    text: listOf(
      costs.map(({ text }) => text),
      'and',
    ),
  };
}

export const GAME_READERS: Context['readers'] = {
  effects: readEffects,
  branches: readBranches,
  costs: readCosts,
  steps: readRawSteps,
  offer: readRawOffer,
};
