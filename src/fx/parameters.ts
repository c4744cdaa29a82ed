import { suggest, type Context } from './context';
import { ID_LISTS } from './fields';
import { isObject, own, show } from './json';
import { fail, type Filled, type SlotType } from './slots';

/* In the body of one of the game's own presets, "@name" stands for a parameter or a local value. */

/** What a parameter can be, as a designer would say it. */
export const PARAMETER_TYPES = {
  count: 'a number',
  condition: 'a condition',
  flag: 'yes or no',
  player: 'a player',
  zone: 'a zone',
  zones: 'some zones',
  tracker: 'a tracker',
  attribute: 'an attribute',
  tag: 'a tag',
  tags: 'some tags',
  design: 'a card design',
  designs: 'some card designs',
  card_name: 'a named card',
  cards: 'a selection of cards',
  card_filter: 'a kind of card',
  effects: 'some effects',
  costs: 'some costs',
  position: 'a place in a pile',
  phase: 'a phase',
  verb: 'a verb',
  ending: 'an ending',
  ability: 'an ability',
  literal: 'the value of an attribute',
  text: 'some text',
  word: 'a word',
  name: 'the name for a result',
} satisfies Partial<Record<SlotType, string>>;
export type ParameterType = keyof typeof PARAMETER_TYPES;

/** What a use gave for a parameter. Those of a keyword have no `type`, and only a ƒx preset reads them. */
export interface Argument extends Filled {
  type?: ParameterType;
}

const ALSO_TAKES: Readonly<Record<string, string>> = {
  ...ID_LISTS,
  cards: 'card_name',
  result: 'name',
  steps: 'effects',
};

export const fitsSlot = (type: ParameterType, slot: string): boolean =>
  type === slot || type === own(ALSO_TAKES, slot);

export const parameterIn = (input: unknown): string | undefined =>
  typeof input === 'string' ? /^@([\p{L}\p{M}\p{N}_-]+)$/u.exec(input)?.[1] : undefined;

/** Undefined unless `input` names a parameter. With no `slot`, one of any type will do. */
export function readArgument(
  input: unknown,
  path: string,
  context: Context,
  slot?: SlotType,
): Argument | undefined {
  const { parameters, inOwnPreset } = context;
  const name = inOwnPreset && parameterIn(input);
  if (!name || !parameters) return undefined;
  const argument = parameters.get(name);
  if (!argument?.type)
    return fail(
      context,
      path,
      `There is no parameter or value ${show(name)} here.${suggest(name, parameters.keys())}`,
    );
  const { type, value } = argument;
  if (slot && !fitsSlot(type, slot)) {
    const wanted = own<string>(PARAMETER_TYPES, slot);
    const hint = wanted ? ` This place takes ${wanted}.` : '';
    return fail(context, path, `${show(name)} is ${PARAMETER_TYPES[type]}, which cannot stand here.${hint}`);
  }
  return slot !== type && slot && slot in ID_LISTS ? { ...argument, value: [value ?? null] } : argument;
}

/** Raw steps or free JSON Logic with their parameters filled in. A list that stands in a list is spliced. */
export function withArguments(input: unknown, path: string, context: Context): unknown {
  if (!context.inOwnPreset) return input;
  const fill = (part: unknown): unknown => withArguments(part, path, context);
  if (Array.isArray(input)) return input.flatMap((item) => (parameterIn(item) ? fill(item) : [fill(item)]));
  if (isObject(input) && !('authored' in input))
    return Object.fromEntries(Object.entries(input).map(([key, part]) => [key, fill(part)]));
  const argument = readArgument(input, path, context);
  // A filter that was left empty lets every card pass.
  return argument ? (argument.value ?? true) : input;
}
