import combinations from '../../presets/combinations.json';
import dice from '../../presets/dice.json';
import effects from '../../presets/effects.json';
import clues from '../../presets/clues.json';
import resources from '../../presets/resources.json';
import responses from '../../presets/responses.json';
import rows from '../../presets/rows.json';
import turns from '../../presets/turns.json';
import verbs from '../../presets/verbs.json';
import { FX_PRESETS, type FxPreset } from '../fx/catalog';
import { idMistake, labelOf } from '../fx/context';
import { entriesOf, isObject, own, type JsonObject } from '../fx/json';
import { PARAMETER_TYPES, type ParameterType } from '../fx/parameters';
import { OWN, type Preset, type Slot } from '../fx/slots';
import type { Category } from './definition';
import { asObject, asText } from './edits/keys';

export const OWN_GROUP = 'My own';
export const VERB_GROUPS = [
  'Move & draw',
  'Economy',
  'Combat',
  'Card state',
  'Rows',
  'Responses',
  'Clues',
  'Combinations',
  'Turns & bidding',
  'Flow',
  'Advanced',
] as const;
export const EFFECT_GROUPS = [
  ...VERB_GROUPS.slice(0, -1),
  'Lasting effects',
  'Choices',
  'Chance',
  'Logic',
  'Advanced',
] as const;

export interface EffectPreset extends Preset {
  group: (typeof EFFECT_GROUPS)[number] | typeof OWN_GROUP;
  /** The hint for bots. */
  category: Category;
  /** Steps with the slots left open: see `fx/template.ts`. */
  steps_template: unknown;
}

export interface VerbPreset extends EffectPreset {
  offer: unknown;
  /** A condition of the preset's own, beside the instance's. */
  requires?: unknown;
  /** Whether the usage target applies, unless the instance says. */
  core: boolean;
  /** The verb that a game without `action_definitions` gets from this preset. */
  built_in?: { id: string; label: string };
}

function byId<T extends Preset>(presets: unknown): ReadonlyMap<string, T> {
  return new Map((presets as T[]).map((preset) => [preset.id, preset]));
}

export const EFFECT_PRESETS = byId<EffectPreset>([
  ...effects,
  ...combinations.effects,
  ...dice.effects,
  ...rows.effects,
  ...turns.effects,
  ...resources.effects,
  ...responses.effects,
  ...clues.effects,
]);
export const VERB_PRESETS = byId<VerbPreset>([
  ...verbs,
  ...combinations.verbs,
  ...rows.verbs,
  ...turns.verbs,
  ...resources.verbs,
  ...responses.verbs,
  ...clues.verbs,
]);

export interface Catalogs {
  effect: ReadonlyMap<string, EffectPreset>;
  verb: ReadonlyMap<string, VerbPreset>;
  formula: ReadonlyMap<string, FxPreset>;
}

export const BUILT_IN: Catalogs = { effect: EFFECT_PRESETS, verb: VERB_PRESETS, formula: FX_PRESETS };

/** A use may leave out a parameter of these types, although it has no default. */
const WHEN_LEFT_OUT: Partial<Record<ParameterType, unknown>> = {
  flag: false,
  effects: [],
  costs: [],
  card_filter: {},
};

export function parameterSlot(id: string, parameter: unknown): Slot & { type: ParameterType } {
  const { type: written, default: given } = asObject(parameter);
  const type = (own(PARAMETER_TYPES, asText(written)) ? written : 'count') as ParameterType;
  const usual = given ?? WHEN_LEFT_OUT[type];
  return { type, label: labelOf(id, parameter), default: usual, required: usual === undefined };
}

/** It has no templates: `own-presets.ts` reads its body afresh for each use. */
function ownPreset(id: string, body: JsonObject): VerbPreset & FxPreset {
  const parameters = entriesOf(body.parameters).filter(([name]) => !idMistake(name));
  return {
    id: OWN + id,
    label: labelOf(id, body),
    description: asText(body.notes),
    slots: Object.fromEntries(parameters.map(([name, parameter]) => [name, parameterSlot(name, parameter)])),
    body,
    group: OWN_GROUP,
    gives: body.kind === 'condition' ? 'condition' : 'number',
  } as VerbPreset & FxPreset;
}

/** A game's own presets, followed by the built-in ones. */
export function catalogsOf({ own_presets: section }: JsonObject): Catalogs {
  if (!isObject(section)) return BUILT_IN;
  const presets = Object.entries(section).map(([id, body]) => ownPreset(id, asObject(body)));
  const of = <P extends Preset>(
    builtIn: ReadonlyMap<string, P>,
    ...kinds: unknown[]
  ): ReadonlyMap<string, P> =>
    byId([...presets.filter(({ body }) => kinds.includes(body?.kind ?? 'effect')), ...builtIn.values()]);
  return {
    effect: of(EFFECT_PRESETS, 'effect'),
    verb: of(VERB_PRESETS, 'verb'),
    formula: of(FX_PRESETS, 'number', 'condition'),
  };
}
