import { ID_KINDS, suggest, type Context, type IdKind } from './context';
import { checkExpr } from './check';
import { EVENTS, PICKS, PLAYER_WORDS } from './expr';
import { isObject, own, show, type JsonObject } from './json';

export type NameKind = 'cards' | 'player' | 'zone' | 'number';

/** Where a formula or a step stands. Its problems are all reported at `path`. */
export interface Place {
  context: Context;
  path: string;
  /** What each `$name` holds here. Outside a game there are none to go by, and any name passes. */
  names?: ReadonlyMap<string, NameKind>;
  /** Only a formula for the bots may read `progress`. */
  forBots?: boolean;
  /** Only a step's own selection may pick at random. */
  inFormula?: boolean;
}

export type FieldKind =
  | IdKind
  | `${'zone' | 'tag' | 'design' | 'ability'}[]`
  | 'expr'
  | 'expr[]'
  | 'player'
  | 'cards'
  | 'destination'
  | 'event'
  | 'text'
  | readonly string[];

/** What each key of an object holds; a list of texts is a closed choice. */
export type Fields = Readonly<Record<string, FieldKind>>;

export const SELECTION: Fields = {
  zones: 'zone[]',
  owner: 'player',
  cards: 'cards',
  where: 'expr',
  count: 'expr',
  pick: PICKS,
  by: 'expr',
};

export const PATTERN: Fields = {
  event: EVENTS,
  by: 'player',
  where: 'expr',
  from: 'zone[]',
  to: 'zone[]',
  tracker: 'tracker',
  verb: 'verb',
  phase: 'phase',
};

const NAME_ENGLISH: Record<NameKind, string> = {
  cards: 'cards',
  player: 'a player',
  zone: 'a zone',
  number: 'a number',
};

const MISSING_NAMES: Record<string, string> = {
  source: 'no card is being resolved here',
  host: 'no card is being resolved here',
  event: 'this is not inside a trigger',
  group: 'this is not inside a total over groups',
  caller: 'this is not inside a step for each player',
};

export function complain(place: Place, message: string): void {
  place.context.error(place.path, message);
}

export function withName(place: Place, name: string, kind: NameKind): Place {
  return place.names ? { ...place, names: new Map(place.names).set(name, kind) } : place;
}

export function checkName(name: string, wanted: readonly NameKind[], place: Place): void {
  if (!place.names) return;
  const kind =
    name === 'card' || name === 'outer' ? 'cards' : name === 'actor' ? 'player' : place.names.get(name);
  if (kind === undefined) {
    const why = own(MISSING_NAMES, name) ?? 'no earlier step here gives that name';
    complain(place, `"$${name}" means nothing here: ${why}.`);
  } else if (!wanted.includes(kind)) {
    complain(place, `"$${name}" holds ${NAME_ENGLISH[kind]}, not ${NAME_ENGLISH[wanted[0] ?? kind]}.`);
  }
}

export function checkSelection(selection: JsonObject, place: Place): void {
  if ((selection.zones === undefined) === (selection.cards === undefined)) {
    complain(place, 'A selection of cards needs either "zones" or "cards".');
  }
  if (isObject(selection.cards)) complain(place, 'In a selection, "cards" is a name such as "$chosen".');
  if ((selection.pick === 'highest' || selection.pick === 'lowest') && selection.by === undefined) {
    complain(place, `Picking the ${selection.pick} cards needs "by", to rank them.`);
  }
  if (selection.pick === 'random' && place.inFormula)
    complain(place, 'A formula cannot pick cards at random.');
}

function checkText(value: string, kind: FieldKind, key: string, place: Place): void {
  const name = value.startsWith('$') ? value.slice(1) : undefined;
  if (typeof kind !== 'string') {
    if (!kind.includes(value)) complain(place, `"${key}" cannot be ${show(value)}.${suggest(value, kind)}`);
  } else if (kind === 'player') {
    if (name === undefined) checkText(value, PLAYER_WORDS, key, place);
    else checkName(name, ['player', 'cards'], place);
  } else if (kind === 'cards') {
    if (name === undefined)
      complain(place, `"${key}" is a selection or a name such as "$chosen", not ${show(value)}.`);
    else checkName(name, ['cards'], place);
  } else if (kind === 'zone' || kind === 'destination') {
    if (name === undefined) place.context.refer('zone', value, place.path);
    else if (name !== 'home' || kind === 'zone') checkName(name, ['zone'], place);
  } else if ((ID_KINDS as readonly string[]).includes(kind)) {
    place.context.refer(kind as IdKind, value, place.path);
  }
}

export function checkField(value: unknown, kind: FieldKind, key: string, place: Place): void {
  if (kind === 'expr') return checkExpr(value, place);
  if (typeof kind === 'string' && kind.endsWith('[]')) {
    if (!Array.isArray(value)) return complain(place, `"${key}" must be a list, not ${show(value)}.`);
    return value.forEach((item) => checkField(item, kind.slice(0, -2) as FieldKind, key, place));
  }
  if (kind === 'cards' && isObject(value)) {
    checkKeys(value, SELECTION, 'A selection of cards', place);
    checkFields(value, SELECTION, place);
    return checkSelection(value, place);
  }
  if (kind === 'event' && isObject(value)) return checkFields(value, PATTERN, place);
  if (typeof value !== 'string') return complain(place, `"${key}" must be text, not ${show(value)}.`);
  checkText(value, kind, key, place);
}

/** Checks those of `fields` that the object has. */
export function checkFields(object: object, fields: Fields, place: Place): void {
  for (const [key, value] of Object.entries(object)) {
    const kind = own(fields, key);
    if (kind !== undefined && value !== undefined) checkField(value, kind, key, place);
  }
}

export function checkKeys(object: object, fields: object, what: string, place: Place): void {
  for (const key of Object.keys(object)) {
    if (!Object.hasOwn(fields, key))
      complain(place, `${what} has no ${show(key)}.${suggest(key, Object.keys(fields))}`);
  }
}
