import { entriesOf, own, type JsonObject } from '../../fx/json';
import { isTick, isUntick, listIn, numberIn } from './cells';
import { filledCount } from './grid';
import { attributeIds, findEntry, freeId, nameKey, slug } from './ids';
import { findCopies, findId, findName, profileColumns, shareOf, type Column } from './key-columns';
import { noRemarks, quoted, type Remarks } from './remarks';
import { isRepeatable, kindOf, rememberedRoles, targetOf, type Role } from './roles';
import type { SheetTable } from './table';
import { headsRules, holdsMoreRules, holdsSentences, holdsTimedRules } from './text-columns';
import { mentions } from './vocabulary';

/** Headings that an export writes where a plain one would be read as something else. */
const STATED = /^(attribute|deck): (.+)$/i;
const LONG_TEXT = 40;
/** Common headings for the trackers that the built-in verbs use. */
const USUAL_TRACKERS: Record<string, string> = {
  attack: 'combat',
  damage: 'combat',
  money: 'coins',
  gold: 'coins',
  trade: 'coins',
};

/** Other headings for the attributes that rules usually read. */
const USUAL_ATTRIBUTES: Record<string, string[]> = {
  cost: ['mana', 'energy'],
  power: ['attack', 'atk', 'strength', 'might'],
  health: ['hp', 'toughness', 'life', 'defense', 'defence', 'def'],
  points: ['vp', 'victory points'],
  colour: ['color'],
};

function statedRole(heading: string, game: JsonObject): Role | undefined {
  const [, kind, name] = STATED.exec(heading) ?? [];
  if (!kind) return undefined;
  if (kind.toLowerCase() === 'deck') return `deck:${findEntry(game.decks, name) ?? slug(name, 'deck')}`;
  return `attribute:${attributeIds(game).includes(name) ? name : slug(name, 'attribute')}`;
}

/** A remembered role is dropped once the tracker that it feeds is gone. */
export const stillFits = (role: Role, game: JsonObject): boolean =>
  kindOf(role) !== 'effect' ||
  targetOf(role) === '' ||
  findEntry(game.trackers, targetOf(role)) !== undefined;

/** The roles that would suit a column, best first. It becomes an attribute if none is free. */
function suitedRoles(column: Column, game: JsonObject, attributes: string[], unheaded: string[]): Role[] {
  const { heading, meaning, values } = column;
  const known =
    attributes.find((id) => id === heading) ??
    attributes.find((id) => nameKey(id) === nameKey(heading)) ??
    unheaded.find((id) => own(USUAL_ATTRIBUTES, id)?.includes(nameKey(heading)));
  const isList = values.some((cell) => listIn(cell).length > 1);
  const numeric = values.length > 0 && shareOf(column, (cell) => numberIn(cell) !== null) > 0.5;
  const long = shareOf(column, (cell) => cell.length > LONG_TEXT) > 0.3;

  if (meaning === 'tags' || meaning === 'keywords') return [meaning];
  if (meaning === 'name' || meaning === 'image') return numeric ? [] : ['ignore'];
  if (meaning === 'cost') return [`attribute:${known ?? 'cost'}`];
  if (known) return [`attribute:${known}`];
  if (holdsTimedRules(column)) return ['more_text'];
  if (holdsMoreRules(column)) return ['text', 'more_text'];
  if (meaning === 'text' && !numeric) return ['text', 'notes'];
  if (meaning === 'notes') return ['notes', 'ignore'];
  if (meaning === 'type' && !numeric) return isList ? ['tags'] : ['type', 'tags'];
  if (meaning === 'zone' && values.every((cell) => findEntry(game.zones, cell))) return ['zone'];
  if (meaning === 'color' && values.every((cell) => /^#[0-9a-f]{6}$/i.test(cell))) return ['color'];
  if (values.length === 0) return ['ignore'];
  if (shareOf(column, (cell) => /^https?:|\.(png|jpe?g|svg|webp|gif)$/i.test(cell)) > 0.5) return ['ignore'];
  if (values.some(isTick) && values.every((cell) => isTick(cell) || isUntick(cell))) return ['tick'];
  if (!numeric) {
    if (long || mentions(heading, 'text')) return ['text', 'notes', 'ignore'];
    if (holdsSentences(column)) return ['text'];
    return meaning === 'group' || meaning === 'color' ? ['tags'] : [];
  }
  const deck = findEntry(game.decks, heading);
  if (deck) return [`deck:${deck}`];
  const key = nameKey(heading);
  const tracker =
    findEntry(game.trackers, heading) ??
    (Object.hasOwn(USUAL_TRACKERS, key) ? findEntry(game.trackers, USUAL_TRACKERS[key]) : undefined);
  const isPool = entriesOf(game.trackers).some(
    ([id, entry]) => id === tracker && (entry as JsonObject | null)?.reset === 'turn',
  );
  if (isPool) return [`effect:gain:${tracker}`];
  return key === 'draw' && findEntry(game.zones, 'deck') && findEntry(game.zones, 'hand')
    ? ['effect:draw:']
    : [];
}

export interface Guess {
  /** One for each column. */
  roles: Role[];
  remarks: Remarks;
}

/** `game` lends its attributes, trackers and decks, and the roles of its earlier imports. */
export function guessRoles(table: SheetTable, game: JsonObject = {}): Guess {
  const remarks = noRemarks();
  const columns = profileColumns(table);
  const roles = new Map<Column, Role>();
  const used = new Set<Role>();
  const isOpen = (role: Role): boolean => isRepeatable(role) || !used.has(role);
  const give = (column: Column | undefined, role: Role | undefined): void => {
    if (!column || !role || !isOpen(role)) return;
    roles.set(column, role);
    used.add(role);
  };
  const free = (): Column[] => columns.filter((column) => !roles.has(column));

  const remembered = rememberedRoles(game);
  for (const column of columns) {
    const earlier = remembered.get(column.heading);
    give(column, earlier && stillFits(earlier, game) ? earlier : statedRole(column.heading, game));
  }
  // Where cards have a "number", a column of that name holds neither ids nor copies.
  const attributes = attributeIds(game);
  for (const column of free().filter(({ meaning }) => meaning === 'number'))
    if (attributes.includes(nameKey(column.heading))) give(column, `attribute:${nameKey(column.heading)}`);
  const isNew = roles.size < columns.length;
  if (isOpen('id')) give(findId(free()), 'id');
  if (isOpen('copies') && isNew) give(findCopies(free(), remarks), 'copies');
  if (isOpen('name')) {
    const others = free();
    const full = table.rows.filter(({ cells }) => filledCount(cells) >= Math.min(2, columns.length));
    const designs = new Set(full.map(({ cells }) => others.map(({ index }) => cells[index]).join('\n'))).size;
    const id = columns.find((column) => roles.get(column) === 'id' && column.counts.length === 0);
    const doubts = noRemarks();
    const name = findName(others, designs, doubts);
    if (id && doubts.warnings.length > 0 && !others.some(({ meaning }) => meaning === 'name')) {
      remarks.warnings.push(
        `No heading says “Name”, so ${quoted(id.heading)} was taken for the cards’ names.`,
      );
      give(id, 'name');
    } else {
      remarks.warnings.push(...doubts.warnings);
      give(name, 'name');
    }
  }

  const unheaded = attributes.filter((id) =>
    columns.every(({ heading, meaning }) => nameKey(heading) !== nameKey(id) && meaning !== id),
  );
  // Columns with a known heading choose first, so that "Text" is not beaten by an earlier long one.
  const rankOf = (column: Column): number => (headsRules(column) ? 0 : column.meaning ? 1 : 2);
  for (const column of free().sort((a, b) => rankOf(a) - rankOf(b))) {
    const attribute = freeId(slug(column.heading, 'attribute'), (id) => used.has(`attribute:${id}`));
    give(
      column,
      suitedRoles(
        column,
        game,
        attributes.filter((id) => isOpen(`attribute:${id}`)),
        unheaded,
      ).find(isOpen) ?? `attribute:${attribute}`,
    );
  }
  return { roles: columns.map((column) => roles.get(column)!), remarks };
}
