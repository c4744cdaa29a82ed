import { labelOf, type Context, type Mistake } from '../fx/context';
import { sizeOf } from '../fx/check';
import type { Expr } from '../fx/expr';
import { ID_LISTS } from '../fx/fields';
import { entriesOf, show, type JsonObject } from '../fx/json';
import { parameterIn, type Argument, type ParameterType } from '../fx/parameters';
import { readSlot, readSlots } from '../fx/read-slots';
import { INVALID, fail, ownIdOf, type Filled, type FilledSlots, type Preset } from '../fx/slots';
import { allOf } from '../fx/template';
import { overrideWording } from '../fx/wording/overrides';
import { parameterSlot } from './catalog';
import { asObject, asText } from './edits/keys';
import { readVerbBody, type VerbBody } from './effects';
import { withoutCapture } from './name-capture';

/* A use of one of the game's own presets compiles to its body, read with the use's arguments. */

const MOST_EXPANSIONS = 500;
const MOST_PARTS = 20_000;
const TOO_LARGE = 'With all the presets inside it written out, this is too large.';

const STAND_INS: Partial<Record<ParameterType, Expr>> = {
  count: { '+': [1] },
  condition: { '!!': [true] },
  card_filter: { '!!': [true] },
  flag: true,
  position: 'top',
  effects: [],
  costs: [],
};

/** Where no use has given the parameters, each reads as its name. */
export function standIns({ parameters, values }: JsonObject): Map<string, Argument> {
  return new Map(
    [...entriesOf(parameters), ...entriesOf(values)].map(([id, parameter]) => {
      const { type, label } = parameterSlot(id, parameter);
      const value = structuredClone(STAND_INS[type]) ?? (type in ID_LISTS ? [`@${id}`] : `@${id}`);
      overrideWording(value, `‹${label}›`);
      return [id, { type, value, text: `‹${label}›`, whose: `‹${label}›'s` }];
    }),
  );
}

/** Parameters are used many times over, so each level of presets could double the last. */
function bounded(filled: Filled, path: string, context: Context): Filled {
  const isSmall = filled.text.length <= MOST_PARTS && sizeOf(filled.value, MOST_PARTS) <= MOST_PARTS;
  return isSmall ? filled : fail(context, path, TOO_LARGE);
}

function readVerb({ authored, requires }: JsonObject, path: string, context: Context): Filled {
  const filled = readVerbBody(authored ?? {}, `${path}.authored`, context);
  const condition = readSlot({ type: 'condition', label: 'Requires' }, requires, `${path}.requires`, context);
  const body = filled.value as unknown as VerbBody | undefined;
  if (!body || condition.value === undefined) return filled;
  const value = { ...body, requires: allOf([body.requires, condition.value]) };
  return { value: value as unknown as Expr, text: `if ${condition.text}, ${filled.text}` };
}

/** The designer's wording, in which `{Name}` stands for a parameter or a value, by its name or its id. */
function worded(
  body: JsonObject,
  parameters: ReadonlyMap<string, Argument>,
  path: string,
  context: Context,
): string {
  const named = [...entriesOf(body.parameters), ...entriesOf(body.values)];
  const wording = asText(body.text).trim().replace(/\.$/, '');
  return wording.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
    const [id = name] = named.find((entry) => labelOf(...entry).toLowerCase() === name.toLowerCase()) ?? [];
    if (!parameters.has(id))
      context.warn(`${path}.text`, `There is no parameter or value ${show(name)} here.`);
    return parameters.get(id)?.text ?? whole;
  });
}

function readBody(
  body: JsonObject,
  given: ReadonlyMap<string, Argument>,
  path: string,
  outer: Context,
): Filled {
  const parameters = new Map(given);
  const label: Context['label'] = (kind, id) =>
    parameters.get(parameterIn(id) ?? '')?.text ?? outer.label(kind, id);
  const context = { ...outer, label, parameters, inOwnPreset: true, ignoreStored: true };
  const read = (type: ParameterType, input: unknown, key: string): Filled =>
    bounded(
      readSlot({ type, label: 'Formula', required: true }, input, `${path}.${key}`, context),
      path,
      context,
    );
  for (const [id, local] of entriesOf(body.values)) {
    const { type: kind, value = 0 } = asObject(local);
    const type = kind === 'condition' ? kind : 'count';
    if (given.has(id)) context.error(`${path}.values.${id}`, 'A parameter has this name already.');
    parameters.set(id, { ...read(type, value, `values.${id}.value`), type });
  }
  const { kind = 'effect' } = body;
  const filled =
    kind === 'verb'
      ? bounded(readVerb(body, path, context), path, context)
      : kind === 'effect'
        ? read('effects', body.effects ?? [], 'effects')
        : read(kind === 'condition' ? kind : 'count', body.value, 'value');
  const text = worded(body, parameters, path, context);
  return text ? { value: filled.value, text } : { ...filled, isOpen: true };
}

const parametersOnly = ({ parameters }: JsonObject): Map<string, Argument> => standIns({ parameters });

export const describeOwnPreset = (body: JsonObject, context: Context): string =>
  readBody(body, parametersOnly(body), '', context).text;

/** The body is sound, so what goes wrong comes from the arguments, and is reported at the use. */
function expand(preset: Preset, slots: FilledSlots, path: string, context: Context): Filled {
  const error: Context['error'] = (_inside, message) => context.error(path, message);
  const given = Object.entries(slots).map(([name, filled]): [string, Argument] => [
    name,
    { ...filled, type: preset.slots[name].type as ParameterType },
  ]);
  return withoutCapture(new Map(given), (parameters) =>
    readBody(preset.body ?? {}, parameters, path, { ...context, error, warn: () => undefined }),
  );
}

/** Checks and expands the own presets of one compilation. */
export class OwnPresets {
  /** The first mistake in each preset that has been checked; null for a sound one. */
  private readonly verdicts = new Map<Preset, Mistake | null>();
  /** Each is used by the one before it. */
  private readonly checking: Preset[] = [];
  private depth = 0;
  private expansions = 0;

  /** Reads a preset once with stand-ins, so that its mistakes are reported in it and not at each use. */
  check(preset: Preset, outer: Context): Mistake | null {
    const known = this.verdicts.get(preset);
    if (known !== undefined) return known;
    const { id, slots, body = {} } = preset;
    const home = `own_presets.${ownIdOf(id)}`;
    let first: Mistake | null = null;
    const error: Context['error'] = (path, message) => {
      first ??= { path, message };
      outer.error(path, message);
    };
    const context = { ...outer, error, parameters: undefined, ignoreStored: true };
    const { depth, expansions } = this;
    this.depth = 0;
    this.checking.push(preset);
    for (const [name, slot] of Object.entries(slots))
      if (!slot.required) readSlot(slot, undefined, `${home}.parameters.${name}.default`, context);
    readBody(body, parametersOnly(body), home, context);
    this.checking.pop();
    Object.assign(this, { depth, expansions });
    this.verdicts.set(preset, first);
    return first;
  }

  fill(preset: Preset, params: unknown, path: string, context: Context): Filled {
    const invalid = { ...INVALID, text: preset.label };
    if (this.checking.includes(preset)) {
      const circle = [...this.checking.slice(this.checking.indexOf(preset)), preset];
      context.error(path, `A preset cannot use itself: ${circle.map(({ label }) => label).join(' → ')}.`);
      return invalid;
    }
    // Said again in the same place, a mistake counts against this use but is listed once.
    const mistake = this.check(preset, context);
    if (mistake) return { ...fail(context, mistake.path, mistake.message), ...invalid };
    this.expansions = this.depth === 0 ? 1 : this.expansions + 1;
    if (this.expansions > MOST_EXPANSIONS) return fail(context, path, TOO_LARGE);

    const before = context.errorCount();
    this.depth++;
    const slots = readSlots(preset.slots, params, `${path}.params`, context);
    const filled = context.errorCount() === before ? expand(preset, slots, path, context) : invalid;
    this.depth--;
    return context.errorCount() === before ? filled : invalid;
  }
}
