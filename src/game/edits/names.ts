import { own } from '../../fx/json';
import type { NameKind } from '../../fx/place';
import { catalogsOf, type Catalogs, type VerbPreset } from '../catalog';
import type { Draft } from '../draft';
import { blockOf } from '../format/blocks';
import { OFFER_BLOCKS } from '../format/offers';
import { stemOf } from '../labels';
import { STEP_BLOCKS } from '../steps';
import { asList, asObject, asText, getAt, mapParts, setAt, updateAt, type Keys } from './keys';
import type { Retyping } from './retyping';

type Names = Map<string, NameKind>;
type Presets = Catalogs & { seen: Set<unknown> };

const ON_CARDS = ['cards', 'card_types', 'keywords'];

/** Adds what some steps, offers or uses of presets name. In a preset's template, a name may come from a slot. */
function gather(names: Names, part: unknown, presets: Presets, slotValue?: (slot: string) => unknown): void {
  if (typeof part !== 'object' || part === null) return;
  const { as, cards, players, authored } = asObject(part);
  const block = blockOf([...STEP_BLOCKS, ...OFFER_BLOCKS], part);
  if (block) {
    const given = asText(as) || (block.usualName ?? (block.is.do === 'for_each' && cards ? 'each' : ''));
    const name = given
      .replace(/^@\{(\w+)\}$/, (_, slot: string) => asText(slotValue?.(slot)))
      .replace(/^\$/, '');
    if (name && !name.includes('@'))
      names.set(name, block.result ?? (block.is.do === 'repeat' ? 'number' : players ? 'player' : 'cards'));
    if (block.is.do === 'for_each' && players) names.set('caller', 'player');
    if (block.is.do === 'watch') names.set('event', 'cards');
    if (!block.is.do && block.result === 'cards') names.set('source', 'cards').set('host', 'cards');
  }
  gatherPreset(names, authored, presets.effect, presets);
  for (const inner of Object.values(part)) gather(names, inner, presets, slotValue);
}

function gatherPreset(
  names: Names,
  authored: unknown,
  catalog: Presets['effect' | 'verb'],
  presets: Presets,
): void {
  const { preset: id, params } = asObject(authored);
  const preset = catalog.get(asText(id));
  // A game's own presets may use each other in a circle.
  if (!preset || presets.seen.has(preset)) return;
  const { body, slots, steps_template: steps, offer } = preset as VerbPreset;
  if (body) presets.seen.add(preset);
  gatherPreset(names, body?.authored, presets.verb, presets);
  gather(
    names,
    [offer, steps, body?.effects, asObject(body?.authored).params],
    presets,
    (slot) => own(asObject(params), slot) ?? slots[slot]?.default,
  );
}

/**
 * The `$names` worth offering at a place, without their `$`. It errs on the generous side:
 * the compiler has the last word on whether one means anything there.
 */
export function namesAt(draft: Draft, keys: Keys): ReadonlyMap<string, NameKind> {
  const names: Names = new Map();
  const presets = { ...catalogsOf(draft), seen: new Set() };
  const [top, id] = keys;
  if (ON_CARDS.includes(String(top)))
    for (const name of ['source', 'host', 'target']) names.set(name, 'cards');
  // A preset of the game's own may be used anywhere.
  if (top === 'own_presets')
    for (const name of ['source', 'host', 'event', 'chosen']) names.set(name, 'cards');
  if (top === 'action_definitions' || top === 'own_presets') {
    const { authored, offer } = asObject(getAt(draft, [top, id]));
    gather(names, authored ? getAt(authored, ['params', 'offer']) : offer, presets);
    gatherPreset(names, authored, presets.verb, presets);
  }
  keys.forEach((key, depth) => {
    const holder = getAt(draft, keys.slice(0, depth));
    const { on, authored } = asObject(holder);
    if (on) names.set('event', 'cards');
    if (['total_over_groups', 'total_over_spaces'].includes(asText(asObject(authored).preset)))
      names.set('group', 'cards');
    if (asObject(authored).preset === 'total_over_cards' || ['filter', 'where', 'by'].includes(String(key))) {
      if (names.has('card')) names.set('outer', 'cards');
      names.set('card', 'cards');
    }
    const { do: step, authored: effect } = asObject(asList(holder)[Number(key)]);
    if (step || effect) gather(names, asList(holder).slice(0, Number(key) + 1), presets);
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
    if (to !== from && to !== 'target' && others.has(to))
      return { draft, refusal: `“${to}” names something else here.` };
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
