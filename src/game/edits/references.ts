import { FX_PRESETS } from '../../fx/catalog';
import type { IdKind } from '../../fx/context';
import { KIND_OF_ID, KIND_OF_IDS, type Field, type Fields } from '../../fx/fields';
import { isObject, own, type JsonObject } from '../../fx/json';
import { FILTER_FIELDS, eventFields, selectionFields } from '../../fx/selections';
import type { Preset } from '../../fx/slots';
import { isSpelledValue } from '../../fx/value';
import { EFFECT_PRESETS, VERB_PRESETS } from '../catalog';
import type { Draft } from '../draft';
import { BRANCH_FIELDS } from '../effects';
import { blockOf } from '../format/blocks';
import { ABILITY_FIELDS } from '../format/cards';
import { RAW_VERB } from '../format/entries';
import { COST_FIELDS, OFFER_BLOCKS } from '../format/offers';
import { GAME_FIELDS, SECTIONS } from '../format/sections';
import { STEP_BLOCKS } from '../steps';
import { asIds, asObject, asText, getAt, mapParts, setAt, type Keys } from './keys';

/** Sees one mention of an id, and gives the id to put there. */
export type Visitor = (kind: IdKind, id: string, keys: Keys) => string;

/** Sees a text that is no mention of an id, and gives the text to put there. */
export type WordVisitor = (text: string, field: Field, keys: Keys) => string;

/** In JSON Logic, the keys whose texts are ids. */
const KIND_OF_KEY: Record<string, IdKind> = {
  zone: 'zone',
  zones: 'zone',
  from: 'zone',
  to: 'zone',
  id: 'tracker',
  tracker: 'tracker',
  name: 'attribute',
  attribute: 'attribute',
  tags: 'tag',
  wildcard: 'tag',
  designs: 'design',
  verb: 'verb',
  phase: 'phase',
};
const OPTION_VARIABLE = 'options.';

/** A preset whose price is optional has no default for `cost`, but reads that attribute once it has a currency. */
function withImpliedCost(slots: Fields | undefined, { currency }: JsonObject): Fields | undefined {
  return slots?.cost && currency ? { ...slots, cost: { default: 'cost', ...slots.cost } } : slots;
}

class Walk {
  constructor(
    private readonly visit: Visitor,
    private readonly visitWord?: WordVisitor,
  ) {}

  /** A default that names an id is a mention too, and is written out if it has to change. */
  fields(value: unknown, fields: Fields, keys: Keys): unknown {
    if (value != null && !isObject(value)) return value;
    let result = value;
    for (const [key, field] of Object.entries(fields)) {
      const before = own(asObject(value), key) ?? field.default;
      if (before === undefined) continue;
      const after = this.field(before, field, [...keys, key]);
      if (after !== before) result = setAt(result, [key], after);
    }
    return result;
  }

  /** A verb or an effect: a preset's slots, or else raw steps. */
  recipe(value: unknown, catalog: ReadonlyMap<string, Preset>, keys: Keys): unknown {
    return asObject(value).authored ? this.preset(value, catalog, keys) : this.fields(value, RAW_VERB, keys);
  }

  private preset(value: unknown, catalog: ReadonlyMap<string, Preset>, keys: Keys): unknown {
    const { preset, params } = asObject(asObject(value).authored);
    const slots = withImpliedCost(catalog.get(asText(preset))?.slots, asObject(params));
    const at = ['authored', 'params'];
    return slots ? setAt(value, at, this.fields(params, slots, [...keys, ...at])) : value;
  }

  private logic(value: unknown, key: string, keys: Keys): unknown {
    if (typeof value !== 'string') {
      if (isSpelledValue(value)) return this.value(value, keys);
      return mapParts(value, (part, inner) =>
        this.logic(part, typeof inner === 'string' ? inner : key, keys),
      );
    }
    if (key === 'var' && value.startsWith(OPTION_VARIABLE))
      return OPTION_VARIABLE + this.visit('option', value.slice(OPTION_VARIABLE.length), keys);
    const kind = own(KIND_OF_KEY, key);
    return kind ? this.visit(kind, value, keys) : value;
  }

  private value(value: unknown, keys: Keys): unknown {
    if (!isSpelledValue(value)) return this.logic(value, '', keys);
    if (asObject(value.authored).preset !== undefined) return this.preset(value, FX_PRESETS, keys);
    return setAt(value, ['expr'], this.logic(value.expr, '', keys));
  }

  private ids(value: unknown, kind: IdKind, keys: Keys): unknown {
    const rename = (id: unknown): unknown => (typeof id === 'string' ? this.visit(kind, id, keys) : id);
    if (typeof value !== 'string') return mapParts(value, rename);
    const ids = asIds(value);
    const renamed = mapParts(ids, rename);
    return renamed === ids ? value : renamed;
  }

  private map(value: unknown, { keys: kind, each }: Field, keys: Keys): unknown {
    const mapped = mapParts(value, (part, key) => (each ? this.field(part, each, [...keys, key]) : part));
    if (!kind || !isObject(mapped)) return mapped;
    const entries = Object.entries(mapped);
    const ids = entries.map(([id]) => this.visit(kind, id, [...keys, id]));
    if (ids.every((id, index) => id === entries[index][0])) return mapped;
    return Object.fromEntries(entries.map(([, part], index) => [ids[index], part]));
  }

  private field(value: unknown, field: Field, keys: Keys): unknown {
    const [one, several] = [KIND_OF_ID[field.type], KIND_OF_IDS[field.type]];
    if (one) return typeof value === 'string' ? this.visit(one, value, keys) : value;
    if (several) return this.ids(value, several, keys);
    const items = (walk: (item: unknown, at: Keys) => unknown): unknown =>
      mapParts(value, (item, key) => walk(item, [...keys, key]));
    const listOf = (fields: Fields): unknown => items((item, at) => this.fields(item, fields, at));
    switch (field.type) {
      case 'count':
      case 'condition':
      case 'uses':
      case 'attribute_value':
        return this.value(value, keys);
      case 'counts':
      case 'conditions':
      case 'keyword_arguments':
        return items((item, at) => this.value(item, at));
      case 'raiser':
        return typeof value === 'string'
          ? this.visit('verb', this.visit('design', value, keys), keys)
          : value;
      case 'card_filter':
        return this.fields(value, FILTER_FIELDS, keys);
      case 'cards':
        return this.fields(value, selectionFields(field), keys);
      case 'event':
        return this.fields(value, eventFields(field), keys);
      case 'group':
        return this.fields(value, field.fields ?? {}, keys);
      case 'offer':
        return this.fields(value, blockOf(OFFER_BLOCKS, value)?.fields ?? {}, keys);
      case 'steps':
        return items((item, at) => this.fields(item, blockOf(STEP_BLOCKS, item)?.fields ?? {}, at));
      case 'effects':
        return items((item, at) => this.recipe(item, EFFECT_PRESETS, at));
      case 'list':
        return listOf(field.fields ?? {});
      case 'branches':
        return listOf(BRANCH_FIELDS);
      case 'costs':
        return listOf(COST_FIELDS);
      case 'card_abilities':
        return listOf(ABILITY_FIELDS);
      case 'map':
        return this.map(value, field, keys);
      default:
        return typeof value === 'string' && this.visitWord ? this.visitWord(value, field, keys) : value;
    }
  }
}

function walkDraft(draft: Draft, walk: Walk): Draft {
  return Object.values(SECTIONS).reduce(
    (result, section) => {
      const entries = mapParts(getAt(result, section.keys), (entry, key) => {
        const keys = [...section.keys, key];
        const walked = walk.fields(entry, section.fields(asObject(entry)), keys);
        return section === SECTIONS.verbs ? walk.recipe(walked, VERB_PRESETS, keys) : walked;
      });
      return setAt(result, section.keys, entries);
    },
    walk.fields(draft, GAME_FIELDS, []) as JsonObject,
  );
}

/** The draft with every mention of an id put through `visit`. What does not change is shared. */
export const mapReferences = (draft: Draft, visit: Visitor): Draft => walkDraft(draft, new Walk(visit));

/** The same for every other text: names, wording, and the ids that things are given. */
export const mapWords = (draft: Draft, visit: WordVisitor): Draft =>
  walkDraft(draft, new Walk((_kind, id) => id, visit));

/** A card type or a keyword is a tag too. */
const refersTo = (mentioned: IdKind, kind: IdKind): boolean =>
  mentioned === kind || (mentioned === 'tag' && (kind === 'card_type' || kind === 'keyword'));

/** Every place that mentions one of the ids, itself or by a preset's default. */
export function findUses(draft: Draft, kind: IdKind, ids: ReadonlySet<string>): Keys[] {
  const uses: Keys[] = [];
  mapReferences(draft, (mentioned, other, keys) => {
    if (ids.has(other) && refersTo(mentioned, kind) && uses.at(-1) !== keys) uses.push(keys);
    return other;
  });
  return uses;
}

export function mentionedIds(draft: Draft, kind: IdKind): Set<string> {
  const ids = new Set<string>();
  mapReferences(draft, (mentioned, id) => (refersTo(mentioned, kind) && ids.add(id), id));
  return ids;
}

export const renameReferences = (draft: Draft, kind: IdKind, from: string, to: string): Draft =>
  mapReferences(draft, (mentioned, id) => (id === from && refersTo(mentioned, kind) ? to : id));
