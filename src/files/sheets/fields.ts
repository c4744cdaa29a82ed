import { withText } from '../../game/text-checks';
import { isObject, own, type JsonObject } from '../../fx/json';
import { describeValue } from '../../fx/value';
import { asIds } from '../../game/edits/keys';
import {
  cleanCell,
  countIn,
  FORMULA_MARK,
  guardCell,
  isFormulaCell,
  isNothing,
  isTick,
  listIn,
  numberIn,
} from './cells';
import { fedAmount, feedEffect } from './feeds';
import { findEntry, labelOf, objectAt, slug } from './ids';
import type { Cell } from './reading';
import { kindOf, MEMORY, targetOf, type Role } from './roles';

/** A card and the game around it. Writing changes both in place, so they must be copies. */
export interface Spot {
  game: JsonObject;
  id: string;
  card: JsonObject;
}

/** `read` gives the cell that an export writes, and `write` takes such a cell back. */
interface Field {
  read(spot: Spot, role: Role): string;
  write(spot: Spot, text: string, role: Role): void;
}

export function cellOf(value: unknown): string {
  if (value === undefined || value === null) return '';
  if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
    return String(value);
  return `${FORMULA_MARK}: ${describeValue(value)}`;
}

/** Undefined, or an empty list or object, removes the key. */
export function put(parent: JsonObject, key: string, value: unknown): void {
  const isEmpty =
    value === undefined || (typeof value === 'object' && value !== null && Object.keys(value).length === 0);
  if (isEmpty) delete parent[key];
  else parent[key] = value;
}

function putIn(parent: JsonObject, section: string, key: string, value: unknown): void {
  const entries = objectAt(parent, section);
  if (value === undefined) delete entries[key];
  else entries[key] = value;
  put(parent, section, entries);
}

/** The id of the type, keyword or tag that a cell names; one that the game lacks is added. */
function entryFor(game: JsonObject, section: string, label: string): string {
  const found = findEntry(game[section], label);
  if (found) return found;
  const id = slug(
    label,
    `sign_${[...label]
      .slice(0, 8)
      .map((sign) => sign.codePointAt(0)!.toString(16))
      .join('')}`,
  );
  if (!own(objectAt(game, section), id)) putIn(game, section, id, { label });
  return id;
}

/** The label, unless the cell would then be read as something else. */
function nameIn(game: JsonObject, section: string, id: string): string {
  const label = labelOf(id, own(objectAt(game, section), id));
  return findEntry(game[section], label) === id && !/[,;|\n]|\d$/.test(label) ? label : id;
}

const textField = (key: string): Field => ({
  read: ({ card }) => cellOf(card[key]),
  // Card-making tools write a line break as a backslash and an n.
  write: ({ card }, text) => put(card, key, text.replaceAll('\\n', '\n') || undefined),
});

const parametersOf = (game: JsonObject, keyword: string): string[] =>
  Object.keys(objectAt(objectAt(objectAt(game, 'keywords'), keyword), 'parameters'));

const KEYWORD_USE = /^(.*?\D)[\s:(]+([+-]?\d+(?:\/[+-]?\d+)*)\)?$/;

const keywords: Field = {
  read: ({ game, card }) =>
    Object.entries(objectAt(card, 'keywords'))
      .map(([id, given]) => {
        const numbers = parametersOf(game, id).map((name) => (isObject(given) ? given[name] : undefined));
        const isPlain = numbers.every((number) => typeof number === 'number');
        return `${nameIn(game, 'keywords', id)} ${isPlain ? numbers.join('/') : ''}`.trim();
      })
      .join(', '),
  write({ game, card }, text) {
    const before = objectAt(card, 'keywords');
    const uses = listIn(text).map((use): [string, unknown] => {
      const parts = findEntry(game.keywords, use) ? null : KEYWORD_USE.exec(use.slice(0, 200));
      const id = entryFor(game, 'keywords', parts?.[1].trim() ?? use);
      if (!parts) return [id, own(before, id) ?? {}];
      const keyword = objectAt(objectAt(game, 'keywords'), id);
      if (parametersOf(game, id).length === 0) keyword.parameters = { n: { default: 1 } };
      const numbers = parts[2].split('/').map(Number);
      const given = parametersOf(game, id)
        .slice(0, numbers.length)
        .map((name, index) => [name, numbers[index]]);
      return [id, { ...objectAt(before, id), ...Object.fromEntries(given) }];
    });
    put(card, 'keywords', Object.fromEntries(uses));
  },
};

function attributeIn(text: string, before: unknown): unknown {
  if (/^([-–—]?|n\/a|nan|null)$/i.test(text)) return undefined;
  if (typeof before === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return numberIn(text) ?? text;
}

const deckOf = ({ game }: Spot, role: Role): JsonObject => objectAt(objectAt(game, 'decks'), targetOf(role));

const FIELDS: Record<Exclude<ReturnType<typeof kindOf>, 'more_text' | 'tags' | 'tick' | 'ignore'>, Field> = {
  name: {
    read: ({ id, card }) => labelOf(id, card).replace(/\s+/g, ' '),
    write: ({ card }, text) => put(card, 'label', text),
  },
  id: {
    read: ({ id, card }) => cellOf(objectAt(card, MEMORY).id) || id,
    write: ({ card }, text) => putIn(card, MEMORY, 'id', text || undefined),
  },
  copies: {
    read: ({ card }) => cellOf(card.copies ?? (card.zone === undefined ? 0 : 1)),
    write: ({ card }, text) => put(card, 'copies', Number(text)),
  },
  type: {
    read: ({ game, card }) => (typeof card.type === 'string' ? nameIn(game, 'card_types', card.type) : ''),
    write: ({ game, card }, text) =>
      put(card, 'type', isNothing(text) ? undefined : entryFor(game, 'card_types', text)),
  },
  zone: {
    read: ({ game, card }) => (typeof card.zone === 'string' ? nameIn(game, 'zones', card.zone) : ''),
    write: ({ game, card }, text) =>
      put(card, 'zone', isNothing(text) ? undefined : (findEntry(game.zones, text) ?? slug(text, 'zone'))),
  },
  color: textField('color'),
  text: {
    ...textField('text'),
    write(spot, text, role) {
      // A card that has abilities already is marked until it is known to do what the new text says.
      Object.assign(spot.card, withText(spot.card, spot.card.text));
      textField('text').write(spot, text, role);
    },
  },
  notes: textField('notes'),
  keywords,
  attribute: {
    read: ({ card }, role) => cellOf(own(objectAt(card, 'attributes'), targetOf(role))),
    write: ({ card }, text, role) =>
      putIn(
        card,
        'attributes',
        targetOf(role),
        attributeIn(text, own(objectAt(card, 'attributes'), targetOf(role))),
      ),
  },
  deck: {
    read: (spot, role) => cellOf(own(objectAt(deckOf(spot, role), 'cards'), spot.id)),
    write: (spot, text, role) =>
      putIn(deckOf(spot, role), 'cards', spot.id, (isTick(text) ? 1 : countIn(text)) || undefined),
  },
  effect: {
    read: ({ card }, role) => cellOf(fedAmount(card, role)),
    write: ({ card }, text, role) => feedEffect(card, role, numberIn(text) ?? 0),
  },
};

export const isTagRole = (role: Role): boolean => role === 'tags' || role === 'tick';
const fieldOf = (role: Role): Field => FIELDS[kindOf(role) as keyof typeof FIELDS];

export function readField(spot: Spot, role: Role): string {
  if (!isTagRole(role)) return fieldOf(role).read(spot, role);
  return asIds(spot.card.tags)
    .map((tag) => nameIn(spot.game, 'tags', tag))
    .join(', ');
}

export const tagsIn = (cells: Cell[]): string[] =>
  cells.flatMap(({ role, heading, text }) =>
    role === 'tags' ? listIn(text) : isTick(text) || text === '1' ? [heading] : [],
  );

/** Replaces the tags that a sheet gave earlier. Those added by hand stay, unless a column lists all the tags. */
function writeTags(spot: Spot, cells: Cell[], listsAll: boolean): void {
  const { game, card } = spot;
  const before = asIds(card.tags);
  const labels = tagsIn(cells);
  const fed = [
    ...new Set(labels.map((label) => (before.includes(label) ? label : entryFor(game, 'tags', label)))),
  ];
  const earlier = listsAll ? before : asIds(objectAt(card, MEMORY).tags);
  const tags = [...new Set([...before.filter((tag) => fed.includes(tag) || !earlier.includes(tag)), ...fed])];
  if (tags.join() !== before.join()) put(card, 'tags', tags);
  if (!listsAll) putIn(card, MEMORY, 'tags', fed.length > 0 ? fed : undefined);
}

/** A cell that says what the card already says changes nothing, so formulas and exact values survive. */
export function writeCells(spot: Spot, cells: Cell[]): void {
  for (const { role, text } of cells) {
    if (isTagRole(role) || isFormulaCell(text)) continue;
    const isSame = cleanCell(guardCell(readField(spot, role))) === text;
    if (!isSame) fieldOf(role).write(spot, text, role);
  }
  const tagCells = cells.filter(({ role }) => isTagRole(role));
  if (tagCells.length > 0)
    writeTags(
      spot,
      tagCells,
      tagCells.some(({ heading }) => /^tags$/i.test(heading)),
    );
}
