import { isObject, own, type JsonObject } from '../../fx/json';
import type { NameKind } from '../../fx/place';
import { EFFECT_PRESETS, VERB_PRESETS, type EffectPreset } from '../catalog';
import type { Draft } from '../draft';
import { stemOf } from '../labels';
import { asList, asObject, asText, getAt, mapParts, setAt, updateAt, type Keys } from './keys';
import type { Retyping } from './retyping';

type Names = Map<string, NameKind>;

const ON_CARDS = ['cards', 'card_types', 'keywords'];
const CHOSEN: Record<string, NameKind> = {
  player: 'player',
  zone: 'zone',
  number: 'number',
  option: 'number',
};

/** Adds what some steps name. In a preset's template, a name may come from one of its slots. */
function gather(names: Names, steps: unknown, slotValue: (name: string) => unknown): void {
  if (Array.isArray(steps)) return steps.forEach((step) => gather(names, step, slotValue));
  if (!isObject(steps)) return;
  const given =
    asText(steps.as) ||
    (steps.do === 'choose' ? 'chosen' : steps.do === 'for_each' && steps.cards ? 'each' : '');
  const slot = /^@\{(\w+)\}$/.exec(given)?.[1];
  const name = (slot ? asText(slotValue(slot)) : given).replace(/^\$/, '');
  if (steps.do && name && !name.includes('@'))
    names.set(name, steps.do === 'adjust' ? 'number' : (own(CHOSEN, asText(steps.what)) ?? 'cards'));
  if (steps.do === 'for_each' && steps.players) names.set('caller', 'player');
  if (steps.do === 'watch') names.set('event', 'cards');
  if (steps.authored) gatherPreset(names, steps, EFFECT_PRESETS);
  for (const part of Object.values(steps)) gather(names, part, slotValue);
}

function gatherPreset(names: Names, use: JsonObject, catalog: ReadonlyMap<string, EffectPreset>): void {
  const { preset: id, params } = asObject(use.authored);
  const preset = catalog.get(asText(id));
  const slotValue = (slot: string): unknown => own(asObject(params), slot) ?? preset?.slots[slot]?.default;
  gather(names, preset?.steps_template, slotValue);
}

function gatherVerb(names: Names, verb: JsonObject): void {
  const { preset, params } = asObject(verb.authored);
  const template = VERB_PRESETS.get(asText(preset))?.offer;
  const kind = asText(asObject(isObject(template) ? template : (asObject(params).offer ?? verb.offer)).kind);
  if (kind.includes('card')) for (const name of ['chosen', 'source', 'host']) names.set(name, 'cards');
  else if (own(CHOSEN, kind)) names.set('chosen', CHOSEN[kind]);
  gatherPreset(names, verb, VERB_PRESETS);
}

/**
 * The `$names` worth offering at a place, without their `$`. It errs on the generous side:
 * the compiler has the last word on whether one means anything there.
 */
export function namesAt(draft: Draft, keys: Keys): ReadonlyMap<string, NameKind> {
  const names: Names = new Map();
  const [top, id] = keys;
  if (ON_CARDS.includes(String(top))) names.set('source', 'cards').set('host', 'cards');
  if (top === 'action_definitions') gatherVerb(names, asObject(getAt(draft, [top, id])));
  keys.forEach((key, depth) => {
    const holder = getAt(draft, keys.slice(0, depth));
    const { on, authored } = asObject(holder);
    if (on) names.set('event', 'cards');
    if (asObject(authored).preset === 'total_over_groups') names.set('group', 'cards');
    if (asObject(authored).preset === 'total_over_cards' || ['filter', 'where', 'by'].includes(String(key))) {
      if (names.has('card')) names.set('outer', 'cards');
      names.set('card', 'cards');
    }
    const { do: step, authored: effect } = asObject(asList(holder)[Number(key)]);
    if (step || effect) gather(names, asList(holder).slice(0, Number(key) + 1), () => undefined);
  });
  return names;
}

function withNameChanged(value: unknown, from: string, to: string): unknown {
  if (value === `$${from}`) return `$${to}`;
  if (value === `results.${from}`) return `results.${to}`;
  const { preset, params } = asObject(value);
  if (preset === 'result' && asText(asObject(params).name).replace(/^\$/, '') === from)
    return setAt(value, ['params', 'name'], to);
  return mapParts(value, (part) => withNameChanged(part, from, to));
}

/** For the field that names a result. `usual` is the name that it has when left empty. */
export function retypeResult(draft: Draft, keys: Keys, usual: string): Retyping {
  const from = asText(getAt(draft, keys)).replace(/^\$/, '') || usual;
  const others = namesAt(draft, keys);
  return (text) => {
    const to = stemOf(text) || usual;
    if (to !== from && others.has(to)) return { draft, refusal: `“${to}” names something else here.` };
    return { draft: to ? renameResult(draft, keys, from, to) : setAt(draft, keys, undefined) };
  };
}

/** Changes the name that the field at `keys` gives a result, here and in the effects that follow. */
export function renameResult(draft: Draft, keys: Keys, from: string | undefined, to: string): Draft {
  const named = setAt(draft, keys, to);
  const depth = keys.findLastIndex((key) => typeof key === 'number');
  if (!from || depth < 0) return named;
  return updateAt(named, keys.slice(0, depth), (list) =>
    mapParts(list, (item, index) =>
      Number(index) >= Number(keys[depth]) ? withNameChanged(item, from, to) : item,
    ),
  );
}
