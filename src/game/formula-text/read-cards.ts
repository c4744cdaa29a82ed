import type { Field, Fields } from '../../fx/fields';
import { own, withoutUndefined, type JsonObject } from '../../fx/json';
import { FILTER_FIELDS, SELECTION_SLOTS } from '../../fx/selections';
import { formula } from '../edits/presets';
import { stemOf } from '../labels';
import { CARDS, CONDITION, SELECTION_SETTINGS, parameterType, pickNamed, type Scope } from './scope';
import { alone, isMarked, refuse, shown, type Arguments, type Name, type Syntax } from './syntax';

/** What reads the formulas and the named settings inside a selection. */
interface SlotReader {
  read(node: Syntax, field: Field, scope: Scope): unknown;
  settings(given: Arguments, slots: Fields, owner: string, scopeOf: (slot: string) => Scope): JsonObject;
}

/** The setting that a parameter of each type fills when it is given without a name. */
const PICKED_BY: Readonly<Record<string, string>> = {
  zone: 'zones',
  zones: 'zones',
  tag: 'tags',
  tags: 'tags',
  design: 'designs',
  designs: 'designs',
};

const typeOf = (node: Syntax, scope: Scope): string =>
  node.kind === 'name' ? parameterType(scope, node.text) : '';

/** Whether this is a parameter that stands for zones, tags or cards, and so is only a part of a selection. */
export const isPickingParameter = (node: Syntax, scope: Scope): boolean =>
  own(PICKED_BY, typeOf(node, scope)) !== undefined;

export function partsOf(node: Syntax): Arguments {
  if (node.kind === 'object') return node;
  if (node.kind !== 'call' || !['cards', 'top'].includes(stemOf(node.name))) return alone(node);
  const one: [string, Syntax][] =
    stemOf(node.name) === 'top' ? [['count', { kind: 'literal', value: 1 }]] : [];
  return { items: node.items, named: new Map([...one, ...node.named]) };
}

/** The cards of `count(…)` and its like, which may be one selection or its parts. */
export function readSpread(given: Arguments, scope: Scope, reader: SlotReader): unknown {
  const { items, named } = given;
  if (items.length === 1 && named.size === 0) return reader.read(items[0], CARDS, scope);
  if (items.length === 0 && named.size === 1 && named.has('cards'))
    return reader.read(named.get('cards')!, CARDS, scope);
  if (items.length + named.size === 0 && 'cards' in scope.usualCards) return scope.usualCards.cards;
  return readSelection(given, scope, reader);
}

export function readSelection({ items, named }: Arguments, scope: Scope, reader: SlotReader): JsonObject {
  const settings = reader.settings(
    { items: [], named },
    SELECTION_SETTINGS,
    'A selection of cards',
    () => scope,
  );
  const tests: Syntax[] = [];
  for (const item of items) {
    const zones = picks(item, true, scope);
    const isNamed = isMarked(item, '$') || typeOf(item, scope) === 'card_name';
    if (isNamed && !settings.cards) settings.cards = (item as Name).text;
    else if (typeOf(item, scope) === 'cards')
      refuse(`${shown(item)} is a whole selection, and cannot be narrowed. Make it a zone or a named card.`);
    else if (zones?.slot === 'zones') settings.zones = joinZones(settings.zones, zones.ids);
    else tests.push(item);
  }
  const entries = Object.entries(settings);
  const selection = Object.fromEntries(entries.filter(([name]) => own(SELECTION_SLOTS, name)));
  const narrowed = Object.fromEntries(entries.filter(([name]) => own(FILTER_FIELDS, name)));
  if (tests.length > 0 || Object.keys(narrowed).length > 0) {
    if (selection.filter) refuse('Give either “filter” or its parts, and not both.');
    selection.filter = narrow(narrowed, tests, scope, reader);
  }
  if (selection.zones || selection.cards) return selection;
  if ('zones' in scope.usualCards && scope.usualCards.zones.length === 0)
    refuse('Name the zone that the cards are in.');
  return { ...scope.usualCards, ...selection };
}

function joinZones(before: unknown, more: string | string[]): unknown {
  if (!before) return more;
  if (!Array.isArray(before) || !Array.isArray(more))
    refuse('A parameter cannot be listed with other zones. Count each by itself.');
  return [...(before as unknown[]), ...more];
}

export function readFilter({ items, named }: Arguments, scope: Scope, reader: SlotReader): JsonObject {
  return narrow(
    reader.settings({ items: [], named }, FILTER_FIELDS, 'A filter', () => scope),
    items,
    scope,
    reader,
  );
}

/** A card must pass every test. */
function narrow(filter: JsonObject, tests: Syntax[], scope: Scope, reader: SlotReader): JsonObject {
  const conditions: unknown[] = filter.condition === undefined ? [] : [filter.condition];
  for (const test of tests) {
    const pick = picks(test, false, scope);
    if (!pick) conditions.push(reader.read(test, CONDITION, scope));
    else if (!filter[pick.slot]) filter[pick.slot] = pick.ids;
    else conditions.push(formula(pick.slot === 'tags' ? 'has_tag' : 'is_card', { [pick.slot]: pick.ids }));
  }
  return withoutUndefined({
    ...filter,
    condition: conditions.length > 1 ? formula('all', { conditions }) : conditions[0],
  });
}

/** A name, a list of names of one kind, or a parameter that stands for either. */
function picks(
  node: Syntax,
  inZones: boolean,
  scope: Scope,
): { slot: string; ids: string | string[] } | undefined {
  const filled = own(PICKED_BY, typeOf(node, scope));
  if (filled && (inZones || filled !== 'zones')) return { slot: filled, ids: (node as Name).text };
  const found = (node.kind === 'list' ? node.items : [node]).map((item) =>
    item.kind === 'name' ? pickNamed(scope, item.text, inZones) : undefined,
  );
  const slot = found[0]?.slot;
  return slot && found.every((pick) => pick?.slot === slot)
    ? { slot, ids: found.map((pick) => pick!.id) }
    : undefined;
}
