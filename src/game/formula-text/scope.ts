import type { IdKind } from '../../fx/context';
import type { Field, Fields } from '../../fx/fields';
import { entriesOf, own } from '../../fx/json';
import { FILTER_FIELDS, SELECTION_SLOTS } from '../../fx/selections';
import { OWN, ownIdOf, type Preset } from '../../fx/slots';
import { FACT_ENGLISH, VARIABLE_ENGLISH } from '../../fx/wording/numbers';
import type { Labels } from '../build';
import type { Draft } from '../draft';
import { asObject, asText, getAt, type Keys } from '../edits/keys';
import { presetIdOf } from '../edits/presets';
import { labelsOf, stemOf } from '../labels';

/** What the names of a typed formula can mean where it stands. */
export interface Scope {
  labels: Labels;
  /** The cards that `count` and `sum` go over when they are not told. */
  usualCards: { cards: string } | { zones: string[] };
  inOwnPreset: boolean;
  /** The parameters of that own preset, as the game file has them. */
  parameters?: unknown;
}

export const NUMBER: Field = { type: 'count', label: 'Number' };
export const CONDITION: Field = { type: 'condition', label: 'Condition' };
export const CARDS: Field = { type: 'cards', label: 'Cards' };

export const SELECTION_SETTINGS: Fields = { ...FILTER_FIELDS, ...SELECTION_SLOTS };

/** Functions that take the parts of a selection as their own arguments, by the preset that each stands for. */
export const TOTALS: Readonly<Record<string, string>> = {
  count: 'count_cards',
  sum: 'sum_attribute',
  highest: 'highest_attribute',
  lowest: 'lowest_attribute',
  distinct: 'distinct_attribute',
};
export const SHORT_NAMES: Readonly<Record<string, string>> = { ...TOTALS, if: 'if_then_else' };
/** The operators that are typed differently from how presets hold them. */
export const HELD_AS: Readonly<Record<string, string>> = { '/': 'floor_div', '=': '==', '<>': '!=' };

const GROUP = { cards: '$group' };

export const scopeInside = (scope: Scope, preset: string, slot: unknown): Scope =>
  ['total_over_groups', 'total_over_spaces'].includes(preset) && slot === 'value'
    ? { ...scope, usualCards: GROUP }
    : scope;

export function scopeAt(draft: Draft, labels: Labels, keys: Keys): Scope {
  const zones = entriesOf(draft.zones).flatMap(([id, zone]) =>
    asObject(zone).scope === 'shared' || asObject(zone).out_of_game ? [] : id,
  );
  const inOwnPreset = keys[0] === 'own_presets';
  const parameters = inOwnPreset ? getAt(draft, [...keys.slice(0, 2), 'parameters']) : undefined;
  return keys.reduce<Scope>(
    (scope, key, depth) =>
      key === 'authored'
        ? scopeInside(scope, presetIdOf(getAt(draft, keys.slice(0, depth))), keys[depth + 2])
        : scope,
    { labels, usualCards: { zones }, inOwnPreset, parameters },
  );
}

export const scopeOf = (draft: Draft): Scope => scopeAt(draft, labelsOf(draft), []);

/** A thing is named by its id or its label, in any case, with spaces or underscores. */
export function idNamed({ labels }: Scope, kind: IdKind, name: string): string | undefined {
  if (labels[kind].has(name)) return name;
  const [known, stem] = [[...labels[kind]], stemOf(name)];
  if (/^[$@]/.test(name)) return undefined;
  return (known.find(([, label]) => label === name) ??
    known.find(([, label]) => stem !== '' && stemOf(label) === stem) ??
    known.find(([id]) => stem !== '' && stemOf(id) === stem))?.[0];
}

/** The type of the own preset's parameter that `@name` stands for. */
export const parameterType = ({ parameters }: Scope, name: string): string =>
  name.startsWith('@') ? asText(asObject(own(asObject(parameters), name.slice(1))).type) : '';

export interface Meaning {
  preset: string;
  slot: string;
  id: string;
}

/** The formulas that a name alone can stand for. The game's own names hide the built-in ones. */
export function numbersNamed(scope: Scope, name: string): Meaning[] {
  const presets = { tracker: 'tracker_value', attribute: 'card_attribute', option: 'option_value' };
  const found = Object.entries(presets).flatMap(([slot, preset]) => {
    const id = idNamed(scope, slot as IdKind, name);
    return id === undefined ? [] : { preset, slot, id };
  });
  const id = stemOf(name);
  if (found.length > 0) return found;
  // A number of the game also goes by the words that a card prints for it.
  const [fact] =
    Object.entries(VARIABLE_ENGLISH).find(
      ([key, words]) => key === id || [id, `the_${id}`].includes(stemOf(words)),
    ) ?? [];
  if (fact) return [{ preset: 'game_number', slot: 'fact', id: fact }];
  return own(FACT_ENGLISH, id) ? [{ preset: 'player_fact', slot: 'fact', id }] : [];
}

/** What a name alone picks among cards, by the setting that it fills. */
export function pickNamed(
  scope: Scope,
  name: string,
  inZones: boolean,
): { slot: string; id: string } | undefined {
  for (const kind of ['zone', 'tag', 'design'] as const) {
    const id = kind === 'zone' && !inZones ? undefined : idNamed(scope, kind, name);
    if (id !== undefined) return { slot: `${kind}s`, id };
  }
  return undefined;
}

/** One of the game's own presets is called by its name, or with `own_` before it where a built-in has that name. */
export function presetNamed<P extends Preset>(
  scope: Scope,
  catalog: ReadonlyMap<string, P>,
  name: string,
): P | undefined {
  const stem = stemOf(name);
  const ownNamed = (text: string): P | undefined => catalog.get(OWN + (idNamed(scope, 'preset', text) ?? ''));
  return (
    catalog.get(stem) ??
    catalog.get(own(SHORT_NAMES, stem) ?? '') ??
    ownNamed(name) ??
    ownNamed(name.replace(/^own_/, ''))
  );
}

const FUNCTIONS = ['min', 'max', 'and', 'or', 'cards', 'top', 'worded'];

/** The name to call a preset by. */
export function nameOfPreset(scope: Scope, preset: Preset): string {
  const id = ownIdOf(preset.id);
  if (id === undefined)
    return Object.keys(SHORT_NAMES).find((name) => SHORT_NAMES[name] === preset.id) ?? preset.id;
  const isFree = (name: string): boolean =>
    /^\p{L}/u.test(name) &&
    !FUNCTIONS.includes(name) &&
    presetNamed(scope, scope.labels.catalogs.formula, name) === preset;
  return [stemOf(preset.label), stemOf(id)].find(isFree) ?? `own_${stemOf(id)}`;
}

/** Values that are given without a name fill the required slots, and then the others. */
export const slotsInOrder = (slots: Fields): string[] =>
  Object.keys(slots).sort((a, b) => Number(!slots[a].required) - Number(!slots[b].required));

export const holdsWords = ({ labels }: Scope, attribute: unknown): boolean =>
  labels.words.has(String(attribute));
