import { isObject, withoutUndefined, type JsonObject } from '../../fx/json';
import type { Preset } from '../../fx/slots';
import { isSpelledValue, levelOf } from '../../fx/value';
import { OWN_GROUP, type EffectPreset } from '../catalog';
import { asObject, asText } from './keys';

export const presetIdOf = (use: unknown): string => asText(asObject(asObject(use).authored).preset);

export function byGroup<P extends EffectPreset>(catalog: ReadonlyMap<string, P>, groups: readonly string[]) {
  return [OWN_GROUP, ...groups].map((name) => ({
    name,
    items: [...catalog.values()].filter(({ group }) => group === name),
  }));
}

/** The `authored` half of a new effect or verb. A list that it needs starts empty, ready to be added to. */
export function newUse({ id, slots }: Preset): JsonObject {
  const lists = Object.entries(slots).filter(
    ([, { type, required }]) => required && ['effects', 'steps'].includes(type),
  );
  return { preset: id, params: Object.fromEntries(lists.map(([name]) => [name, []])) };
}

/** How a ƒx field is written. Raw steps hold free JSON Logic bare. */
export function levelOfValue(value: unknown): 'plain' | 'formula' | 'free' {
  if (!isSpelledValue(value)) return isObject(value) || Array.isArray(value) ? 'free' : 'plain';
  const level = levelOf(value.authored);
  return level === 'number' ? 'plain' : level === 'formula' ? 'formula' : 'free';
}

export const logicOf = (value: unknown): unknown => (isSpelledValue(value) ? value.expr : value);

export const freeValue = (expr: unknown): JsonObject => ({ expr, authored: { level: 'free' } });

export const paramsIn = (use: unknown): JsonObject => asObject(asObject(asObject(use).authored).params);

/** A use of an effect, verb or ƒx preset, as a game file spells it. */
export const use = (preset: string, params: JsonObject = {}): JsonObject => ({
  authored: Object.keys(params).length > 0 ? { preset, params } : { preset },
});

export const formula = (preset: string, params: JsonObject): JsonObject => ({
  authored: { level: 'formula', preset, params: withoutUndefined(params) },
});
