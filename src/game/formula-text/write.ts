import type { IdKind } from '../../fx/context';
import { KIND_OF_ID, KIND_OF_IDS, itemOf, type Field, type Fields } from '../../fx/fields';
import { isObject, own, sameJson, type JsonObject } from '../../fx/json';
import { parameterIn } from '../../fx/parameters';
import { EVENT_SLOTS, FILTER_FIELDS, SELECTION_SLOTS } from '../../fx/selections';
import type { Preset } from '../../fx/slots';
import { asIds, asList, asObject, asText } from '../edits/keys';
import { levelOfValue, logicOf, paramsIn, presetIdOf } from '../edits/presets';
import { stemOf } from '../labels';
import {
  CARDS,
  CONDITION,
  HELD_AS,
  NUMBER,
  TOTALS,
  holdsWords,
  idNamed,
  nameOfPreset,
  numbersNamed,
  pickNamed,
  scopeInside,
  slotsInOrder,
  type Scope,
} from './scope';
import { PRECEDENCE, needsNoQuotes } from './syntax';

/** Text, and how tightly its outermost operator binds. */
interface Written {
  text: string;
  binds: number;
}

const TIGHTEST = Infinity;
/** Between "and" and the comparisons. */
const NOT_BINDS = PRECEDENCE.and + 0.5;

/** Free JSON Logic, or data that no form would make. */
class Unwritable extends Error {}

const tight = (text: string): Written => ({ text, binds: TIGHTEST });
const call = (name: string, parts: string[]): Written => tight(`${name}(${parts.join(', ')})`);
const within = ({ text, binds }: Written, least: number): string => (binds < least ? `(${text})` : text);
const quoted = (text: string): string => `"${text.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;
export const word = (text: string): string => (needsNoQuotes(text) ? text : quoted(text));
const given = (object: unknown): JsonObject =>
  Object.fromEntries(Object.entries(asObject(object)).filter(([, value]) => value != null));
const typedAs = (op: string): string => Object.keys(HELD_AS).find((key) => HELD_AS[key] === op) ?? op;

/** Its label, unless that would be read as something else. */
function nameOf(scope: Scope, kind: IdKind, id: string): string {
  const label = scope.labels[kind].get(id);
  if (label === undefined) return /^[$@]/.test(id) ? word(id) : quoted(id);
  return word(idNamed(scope, kind, label) === id && !/^[$@]/.test(label) ? label : id);
}

const unquoted = (name: string): string =>
  name.startsWith('"') ? name.slice(1, -1).replace(/\\(.)/g, '$1') : name;

/** The name alone, if it is sure to pick that zone, tag or card. */
function pickName(scope: Scope, slot: string, id: string, inZones: boolean): string | undefined {
  const name = nameOf(scope, KIND_OF_IDS[slot as Field['type']]!, id);
  return sameJson(pickNamed(scope, unquoted(name), inZones), { slot, id }) ? name : undefined;
}

function write(value: unknown, field: Field, scope: Scope): string {
  const [kind, item] = [KIND_OF_ID[field.type], itemOf(field)];
  if (typeof value === 'string' && parameterIn(value)) return word(value);
  if (kind && typeof value === 'string') return nameOf(scope, kind, value);
  if (item) {
    const items = (typeof value === 'string' ? asIds(value) : asList(value)).map((part) =>
      write(part, item, scope),
    );
    const isOne = items.length === 1 && KIND_OF_IDS[field.type] && !items[0].startsWith('@');
    return isOne ? items[0] : `[${items.join(', ')}]`;
  }
  if (['count', 'condition', 'uses', 'attribute_value'].includes(field.type))
    return formula(value, scope).text;
  if (!isObject(value)) return plain(value);
  if (field.type === 'event') return `{${settings(given(value), EVENT_SLOTS, () => scope).join(', ')}}`;
  if (field.type === 'card_filter') {
    const { unnamed, named } = filterParts(given(value), false, scope);
    return unnamed.length === 1 && named.length === 0 ? unnamed[0] : `{${[...unnamed, ...named].join(', ')}}`;
  }
  if (field.type !== 'cards') throw new Unwritable();
  const parts = selectionParts(given(value), scope);
  const isOneZone =
    sameJson(Object.keys(given(value)), ['zones']) && parts.length === 1 && !parts[0].includes(':');
  return isOneZone ? parts[0] : call('cards', parts).text;
}

function plain(value: unknown): string {
  if (typeof value === 'string') return word(value);
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  throw new Unwritable();
}

const namedParts = (values: JsonObject, slots: Fields, scopeOf: (slot: string) => Scope): string[] =>
  Object.entries(values).map(([name, value]) => {
    if (!own(slots, name)) throw new Unwritable();
    return `${/^\d$/.test(name) ? name : word(name)}: ${write(value, slots[name], scopeOf(name))}`;
  });

/** Required slots go unnamed, as far as they are filled in. */
function settings(values: JsonObject, slots: Fields, scopeOf: (slot: string) => Scope): string[] {
  const rest = { ...values };
  const unnamed: string[] = [];
  for (const name of slotsInOrder(slots)) {
    if (!slots[name].required || own(rest, name) === undefined) break;
    unnamed.push(write(rest[name], slots[name], scopeOf(name)));
    delete rest[name];
  }
  return [...unnamed, ...namedParts(rest, slots, scopeOf)];
}

function filterParts(
  filter: JsonObject,
  inZones: boolean,
  scope: Scope,
): { unnamed: string[]; named: string[] } {
  const rest = { ...filter };
  const unnamed: string[] = [];
  for (const slot of ['tags', 'designs']) {
    const ids = asIds(rest[slot]);
    const name = ids.length === 1 ? pickName(scope, slot, ids[0], inZones) : undefined;
    if (name === undefined) continue;
    unnamed.push(name);
    delete rest[slot];
  }
  // A tag alone would be read as the filter's own.
  if (isObject(rest.condition) && !['has_tag', 'is_card'].includes(presetIdOf(rest.condition))) {
    unnamed.push(write(rest.condition, CONDITION, scope));
    delete rest.condition;
  }
  return { unnamed, named: namedParts(rest, FILTER_FIELDS, () => scope) };
}

function selectionParts(selection: JsonObject, scope: Scope): string[] {
  const { filter, ...rest } = selection;
  if (!rest.zones && !rest.cards) throw new Unwritable();
  const zones = asIds(rest.zones).map((id) => pickName(scope, 'zones', id, true));
  const places: string[] = [];
  if (zones.length > 0 && !zones.includes(undefined)) {
    places.push(...(zones as string[]));
    delete rest.zones;
  } else if (asText(rest.cards).startsWith('$') && !rest.zones) {
    if (!sameJson({ cards: rest.cards }, scope.usualCards) || !filter) places.push(plain(rest.cards));
    delete rest.cards;
  }
  const isSpread = Object.keys(given(filter)).length > 0;
  const { unnamed, named } = isSpread ? filterParts(given(filter), true, scope) : { unnamed: [], named: [] };
  const others = filter === undefined || isSpread ? rest : { ...rest, filter };
  return [...places, ...unnamed, ...named, ...namedParts(others, SELECTION_SLOTS, () => scope)];
}

function joined(op: string, values: unknown[], scope: Scope): Written {
  const binds = PRECEDENCE[op];
  const parts = values.map((value, index) =>
    within(formula(value, scope), index === 0 ? binds : binds + 0.1),
  );
  return { text: parts.join(` ${op} `), binds };
}

function total(name: string, { attribute, cards }: JsonObject, scope: Scope): Written | undefined {
  const isCount = name === 'count';
  if (cards === undefined || (!isCount && !scope.labels.attribute.has(asText(attribute)))) return undefined;
  const isUsual = sameJson({ cards }, scope.usualCards);
  const parts = isObject(cards) ? selectionParts(given(cards), scope) : isUsual ? [] : [plain(cards)];
  return call(name, isCount ? parts : [nameOf(scope, 'attribute', asText(attribute)), ...parts]);
}

/** A tracker, an attribute, an option or a fact, by its name alone or after its owner. */
function reference(preset: Preset, params: JsonObject, scope: Scope): Written | undefined {
  const [slot] = Object.keys(preset.slots);
  const { [slot]: value, ...rest } = params;
  const [id, kind] = [asText(value), KIND_OF_ID[preset.slots[slot].type]];
  const name = kind ? nameOf(scope, kind, id) : id;
  const [holder, ...others] = Object.entries(rest);
  if (!holder)
    return sameJson(numbersNamed(scope, unquoted(name)), [{ preset: preset.id, slot, id }])
      ? tight(name)
      : undefined;
  if (others.length > 0 || !kind || !needsNoQuotes(name) || !scope.labels[kind].has(id)) return undefined;
  const [key, owner] = holder;
  const isOnCards = kind === 'attribute' || scope.labels.traits.tracker.get(id)?.scope === 'card';
  const isHidden = kind === 'tracker' && idNamed(scope, 'attribute', name) !== undefined;
  if (isHidden || key !== (isOnCards ? 'of' : 'owner') || /^\S+ \d/.test(name)) return undefined;
  const of = isObject(owner)
    ? call('cards', selectionParts(given(owner), scope)).text
    : write(owner, isOnCards ? CARDS : preset.slots.owner, scope);
  return tight(`${of}.${name}`);
}

/** The short way to write a preset, where it has one that reads back the same. */
function shorthand(preset: Preset, params: JsonObject, scope: Scope): Written | undefined {
  const { a, b, values, conditions, condition } = params;
  const op = typedAs(asText(params.op ?? preset.slots.op?.default));
  const list = asList(values ?? conditions);
  const name = nameOfPreset(scope, preset);
  if (Object.keys(params).some((key) => !own(preset.slots, key))) throw new Unwritable();
  if (own(TOTALS, name)) return total(name, params, scope);
  switch (preset.id) {
    case 'arithmetic':
    case 'compare': {
      const isWord = presetIdOf(a) === 'card_attribute' && holdsWords(scope, paramsIn(a).attribute);
      return a === undefined || b === undefined || isWord || !own(PRECEDENCE, op)
        ? undefined
        : joined(op, [a, b], scope);
    }
    case 'combine':
      if (list.length < 2 || !own(preset.slots.op.choices!, op) || list.some(parameterIn)) return undefined;
      return own(PRECEDENCE, op)
        ? joined(op, list, scope)
        : call(
            op,
            list.map((value) => write(value, NUMBER, scope)),
          );
    case 'all':
    case 'any':
      return list.length < 2 ? undefined : joined(preset.id === 'all' ? 'and' : 'or', list, scope);
    case 'not':
      if (condition === undefined) throw new Unwritable();
      return { text: `not ${within(formula(condition, scope), TIGHTEST)}`, binds: NOT_BINDS };
    case 'if_then_else':
      if (condition === undefined || params.then === undefined) return undefined;
      return call(
        name,
        [condition, params.then, params.else ?? []].flat().map((part) => formula(part, scope).text),
      );
    case 'result':
    case 'keyword_parameter': {
      const marked = (preset.id === 'result' ? '$' : '@') + asText(params.name).replace(/^\$/, '');
      return needsNoQuotes(marked) && (preset.id === 'result' || !scope.inOwnPreset)
        ? tight(marked)
        : undefined;
    }
    case 'has_tag':
    case 'is_card': {
      const [slot] = Object.keys(preset.slots);
      const ids = asIds(params[slot]);
      const picked = ids.length === 1 && !params.of ? pickName(scope, slot, ids[0], false) : undefined;
      return picked === undefined ? undefined : tight(picked);
    }
    case 'attribute_is': {
      const { value, ...card } = params;
      const isKnown = scope.labels.words.get(asText(card.attribute))?.some(({ label }) => label === value);
      const isPlain =
        isKnown && stemOf(asText(value)) && idNamed(scope, 'tracker', asText(value)) === undefined;
      const left = isPlain && reference(scope.labels.catalogs.formula.get('card_attribute')!, card, scope);
      return left ? { text: `${left.text} = ${quoted(asText(value))}`, binds: PRECEDENCE['='] } : undefined;
    }
    case 'tracker_value':
    case 'card_attribute':
    case 'option_value':
    case 'game_number':
    case 'player_fact':
      return reference(preset, params, scope);
    default:
      return undefined;
  }
}

function formula(value: unknown, scope: Scope): Written {
  if (levelOfValue(value) === 'plain')
    return tight(plain(asObject(asObject(value).authored).value ?? logicOf(value)));
  const preset = scope.labels.catalogs.formula.get(presetIdOf(value));
  if (!preset) throw new Unwritable();
  const params = given(paramsIn(value));
  const name = own(TOTALS, nameOfPreset(scope, preset)) ? preset.id : nameOfPreset(scope, preset);
  const written =
    shorthand(preset, params, scope) ??
    call(
      name,
      settings(params, preset.slots, (slot) => scopeInside(scope, preset.id, slot)),
    );
  const { text } = asObject(value);
  return typeof text === 'string' && text.trim() ? call('worded', [written.text, quoted(text)]) : written;
}

/** A ƒx value as text that reads back the same. Undefined if it holds free JSON Logic, or a part with nothing chosen. */
export function writeFormulaText(value: unknown, scope: Scope): string | undefined {
  try {
    return value === undefined ? '' : formula(value, scope).text;
  } catch (error) {
    if (error instanceof Unwritable) return undefined;
    throw error;
  }
}
