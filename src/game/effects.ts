import { suggest, type Context } from '../fx/context';
import { amountOf, capitalize, fillSummary, listOf } from '../fx/english';
import type { Expr } from '../fx/expr';
import { isObject, joinPath, show, withoutUndefined, wordOf } from '../fx/json';
import { readSlots } from '../fx/read-slots';
import { INVALID, fail, type Filled, type FilledSlots, type Preset, type SlotReader } from '../fx/slots';
import { expandTemplate } from '../fx/template';
import { isSpelledValue, keepHalves, readValue } from '../fx/value';
import { EFFECT_PRESETS } from './catalog';
import { mapParts } from './edits/keys';
import { BRANCH_FIELDS } from './format/control-forms';
import { COST_FIELDS } from './format/offers';
import { conforms } from './format/salvage';
import { offerSchema, stepsSchema } from './format/schema';
import type { z } from './zod';

export interface PresetUse<P> {
  preset: P;
  slots: FilledSlots;
  text: string;
  /** No slot has an error, so the templates may be filled. */
  valid: boolean;
}

/** Reads an `authored` half against a closed catalog. */
export function readPresetUse<P extends Preset>(
  catalog: ReadonlyMap<string, P>,
  noun: string,
  authored: unknown,
  path: string,
  context: Context,
): PresetUse<P> | undefined {
  if (!isObject(authored))
    return void context.error(path, `Expected an object with a preset, but found ${show(authored)}.`);
  const id = wordOf(authored.preset);
  const preset = catalog.get(id);
  if (!preset) {
    const message = `Unknown ${noun} preset ${show(authored.preset)}.${suggest(id, catalog.keys())}`;
    return void context.error(
      joinPath(path, 'preset'),
      authored.preset === undefined ? `This ${noun} needs a preset.` : message,
    );
  }
  const before = context.errorCount();
  const slots = readSlots(preset.slots, authored.params, joinPath(path, 'params'), context);
  return { preset, slots, text: fillSummary(preset.summary, slots), valid: context.errorCount() === before };
}

/** Raw steps hold bare JSON Logic, or ƒx values wherever that may stand. */
function withValuesCompiled(input: unknown, path: string, context: Context): unknown {
  if (isSpelledValue(input)) return readValue(input, path, context).value;
  return mapParts(input, (part, key) => withValuesCompiled(part, joinPath(path, key), context));
}

function rawReader(
  schema: z.ZodType,
  text: string,
): (input: unknown, path: string, context: Context) => Filled {
  return (input, path, context) => {
    const before = context.errorCount();
    const value = conforms(schema, input, path, context) && withValuesCompiled(input, path, context);
    return context.errorCount() === before ? { value: value as Expr, text } : INVALID;
  };
}

export const readRawSteps = rawReader(stepsSchema, 'follow custom steps');
export const readRawOffer = rawReader(offerSchema, 'a custom offer');

/** One effect: a preset in `authored`, or else raw `steps`. Its value is a list of steps. */
export function readEffect(input: unknown, path: string, context: Context): Filled {
  if (!isObject(input) || (input.authored ?? input.steps) === undefined) {
    return fail(context, path, 'An effect is an object with a preset in "authored", or with raw "steps".');
  }
  if (input.authored === undefined || input.authored === null)
    return readRawSteps(input.steps, joinPath(path, 'steps'), context);
  const use = readPresetUse(EFFECT_PRESETS, 'effect', input.authored, joinPath(path, 'authored'), context);
  if (!use?.valid) return { value: undefined, text: use?.text ?? INVALID.text };
  const steps = expandTemplate(use.preset.steps_template, use.slots) ?? [];
  keepHalves(input, { steps }, path, context);
  return { value: steps, text: use.text };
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

export function sentences(clauses: readonly string[]): string {
  return clauses.map((clause) => `${capitalize(clause)}.`).join(' ');
}

const readEffects: SlotReader = (input, path, context) => {
  const effects = readList(input, path, context, (item, at) => readEffect(item, at, context));
  const text = effects.map((effect) => effect.text).join(', then ') || 'do nothing';
  return { value: effects.flatMap((effect) => (effect.value ?? []) as Expr[]), text };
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
    return {
      value,
      text: condition.value === undefined ? effects.text : `${effects.text} (if ${condition.text})`,
    };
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
