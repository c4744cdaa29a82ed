import { labelOf, type Context } from '../../fx/context';
import { KIND_OF_ID, KIND_OF_IDS, type Field } from '../../fx/fields';
import { entriesOf, own, type JsonObject } from '../../fx/json';
import { PARAMETER_TYPES, fitsSlot, parameterIn, type ParameterType } from '../../fx/parameters';
import { readSlot } from '../../fx/read-slots';
import { OWN } from '../../fx/slots';
import { isSpelledValue } from '../../fx/value';
import { catalogsOf, parameterSlot } from '../catalog';
import type { Draft } from '../draft';
import { GAME, SECTIONS } from '../format/sections';
import { visit, type Visitor } from '../format/visit';
import { addEntry, freeId, freeIdIn } from './entries';
import { asList, asObject, asText, getAt, mapParts, removeAt, setAt, updateAt, type Keys } from './keys';
import { freeValue } from './presets';

const section = SECTIONS.own_presets;

/** A verb, a formula, or `count` effects in a row from the one at `keys`. */
export interface Selected {
  kind: keyof typeof section.fields.kind.choices;
  keys: Keys;
  count?: number;
}

/** A value in a selection that could be left to each use. */
export interface Setting {
  /** The same id is one setting wherever it stands, and so is the same number in fields of the same name. */
  key: string;
  type: ParameterType;
  label: string;
  value: unknown;
}

function bodyOf(draft: Draft, { kind, keys, count = 1 }: Selected): JsonObject {
  const [value, index] = [getAt(draft, keys), Number(keys.at(-1))];
  if (kind === 'effect')
    return { kind, effects: asList(getAt(draft, keys.slice(0, -1))).slice(index, index + count) };
  if (kind !== 'verb') return { kind, value: isSpelledValue(value) ? value : freeValue(value) };
  const { authored, offer, steps } = asObject(value);
  return { kind, authored: authored ?? { preset: 'raw_steps', params: setAt({ steps }, ['offer'], offer) } };
}

function settingOf(value: unknown, { type, label }: Field): Setting | undefined {
  const isId = Boolean(KIND_OF_ID[type] ?? KIND_OF_IDS[type]);
  const isPlain = isId || (['count', 'player', 'literal'].includes(type) && typeof value !== 'object');
  // A `$name` may be one that the selection itself gives.
  const isNamed = [value].flat().some((part) => /^[$@]/.test(asText(part)));
  if (!isPlain || isNamed || !own(PARAMETER_TYPES, type)) return undefined;
  return { key: JSON.stringify([type, value, isId || label]), type: type as ParameterType, label, value };
}

const walkBody = (draft: Draft, body: JsonObject, value: Visitor['value']): JsonObject =>
  visit(body, { type: 'group', label: '', fields: section.fields }, { value }, catalogsOf(draft));

export function settingsIn(draft: Draft, selected: Selected): Setting[] {
  const found = new Map<string, Setting>();
  walkBody(draft, bodyOf(draft, selected), (value, field) => {
    const setting = settingOf(value, field);
    if (setting && !found.has(setting.key)) found.set(setting.key, setting);
    return value;
  });
  return [...found.values()];
}

export const describeSetting = ({ type, label, value }: Setting, context: Context): string =>
  `${label}: ${readSlot({ type, label }, value, '', context).text}`;

/** A keyword reads its parameters through a ƒx preset, and a preset of the game's own as "@name". */
function withParametersRead(part: unknown, reads: Map<string, unknown>): unknown {
  const { preset, params } = asObject(asObject(part).authored);
  const name = preset === 'keyword_parameter' ? asText(asObject(params).name) : parameterIn(part);
  if (!name) return mapParts(part, (inner) => withParametersRead(inner, reads));
  reads.set(name, part);
  return `@${name}`;
}

/** Those parameters of the preset or keyword around a selection that it reads, which the new use hands on. */
function handedOn(
  draft: Draft,
  [top, id]: Keys,
  reads: Map<string, unknown>,
): [id: string, parameter: JsonObject, given: unknown][] {
  const { parameters, values } = asObject(getAt(draft, [top, id]));
  return [...entriesOf(parameters), ...entriesOf(values)].flatMap(([name, parameter]) => {
    const { label, type } = parameterSlot(name, parameter);
    return reads.has(name) ? [[name, { label, type }, reads.get(name)]] : [];
  });
}

/** Makes a preset of the selection, with a parameter for each of `settings`, and puts a use of it in its place. */
export function saveAsOwn(
  draft: Draft,
  selected: Selected,
  label: string,
  settings: readonly Setting[] = [],
): Draft {
  const { kind, keys, count = 1 } = selected;
  const reads = new Map<string, unknown>();
  const written = withParametersRead(bodyOf(draft, selected), reads) as JsonObject;
  const parameters = handedOn(draft, keys, reads);
  const idOf = new Map<string | undefined, string>();
  for (const { key, type, label: name, value } of settings) {
    const id = freeId(name, 'parameter', (free) => parameters.some(([taken]) => taken === free));
    const isRepeated = parameters.some(([, other]) => other.label === name);
    parameters.push([id, { label: isRepeated ? labelOf(id, {}) : name, type, default: value }, value]);
    idOf.set(key, `@${id}`);
  }
  const body = walkBody(draft, written, (value, field) => idOf.get(settingOf(value, field)?.key) ?? value);
  const id = freeIdIn(draft, section, label);
  const authored = {
    preset: OWN + id,
    params: Object.fromEntries(parameters.map(([name, , given]) => [name, given])),
  };
  const saved = addEntry(draft, section, id, {
    label,
    ...body,
    parameters: Object.fromEntries(parameters.map(([name, parameter]) => [name, parameter])),
  });
  if (kind === 'effect')
    return updateAt(saved, keys.slice(0, -1), (list) =>
      asList(list).toSpliced(Number(keys.at(-1)), count, { authored }),
    );
  if (kind !== 'verb') return setAt(saved, keys, { authored: { level: 'formula', ...authored } });
  const { offer, steps, ...verb } = asObject(getAt(draft, keys));
  return setAt(saved, keys, { ...verb, authored });
}

/** The parameters and local values that can stand in a field of this type, if it is in the body of a preset. */
export function parametersFor(
  draft: Draft,
  [top, id, part, local, key]: Keys,
  type: string,
): { id: string; label: string }[] {
  const isInBody = ['effects', 'authored', 'requires', 'value'].includes(
    String(part === 'values' ? key : part),
  );
  if (top !== 'own_presets' || !isInBody) return [];
  const { parameters, values } = asObject(getAt(draft, [top, id]));
  const locals = entriesOf(values);
  const visible =
    part === 'values'
      ? locals.slice(
          0,
          locals.findIndex(([name]) => name === local),
        )
      : locals;
  return [...entriesOf(parameters), ...visible].flatMap(([name, parameter]) => {
    const slot = parameterSlot(name, parameter);
    return fitsSlot(slot.type, type) ? { id: name, label: slot.label } : [];
  });
}

/** Removes an entry of a map. With a preset's parameter goes what each use gave for it. */
export function removeWithArguments(draft: Draft, keys: Keys): Draft {
  const [top, id, part, name] = keys;
  const given: Keys[] = [];
  if (top === 'own_presets' && part === 'parameters' && keys.length === 4) {
    visit(draft, GAME, {
      preset: (preset, params, at) =>
        preset.id === OWN + id && name in params && given.push([...at, 'authored', 'params', name]),
    });
  }
  return [...given.toReversed(), keys].reduce(removeAt, draft);
}
