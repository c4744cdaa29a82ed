import { entriesOf, isObject, own, type JsonObject } from '../../fx/json';
import { readDraft, type Draft } from '../../game/draft';
import { asIds } from '../../game/edits/keys';
import { LIMITS, overLimit } from '../../game/limits';
import { colourFactions } from './colours';
import { put } from './fields';
import { freeId, labelOf, nameKey, objectAt, slug } from './ids';
import { matchRows, type Rename } from './matching';
import { addUp, type SheetReading, type SheetCard } from './reading';
import { changeKey, fillNewCard, lastCell, refreshCard, type ChangedCard, type Choice } from './refresh';
import { kindOf, MEMORY, rememberedRoles, targetOf, type Role } from './roles';

export const DUPLICATE_ANSWERS = {
  separate: 'Keep as separate cards',
  merge: 'Use the first, with all their copies',
  first: 'Use only the first',
} as const;

export type DuplicateAnswer = keyof typeof DUPLICATE_ANSWERS;

/** Zones, duplicates and renames are keyed by the `place` of the (first) row. */
export interface Answers {
  /** Where new cards start, unless a column says; empty for nowhere. */
  zone: string;
  /** The rows that start elsewhere. */
  zones?: ReadonlyMap<string, string>;
  duplicates?: ReadonlyMap<string, DuplicateAnswer>;
  renames?: ReadonlyMap<string, boolean>;
  /** By a choice's `key`: what the designer has ticked or unticked. */
  ticks?: ReadonlyMap<string, boolean>;
  /** A card that no sheet gave is not a row's merely because it has the row's name. */
  keepsNamesakes?: boolean;
  /** Every row is added, and a cell replaces a value that was set by hand, unless the cell is as it was last time. */
  prefersSheet?: boolean;
}

export interface CardRef {
  id: string;
  label: string;
}

export interface NewCard extends Choice {
  label: string;
  /** An earlier import had the row, so its card was deleted or declined. */
  wasLeftOut: boolean;
}

export interface Plan {
  /** The game after the import. The one that was passed in is left alone. */
  draft: Draft;
  /** What can be ticked: rows that the game lacks, cards that differ from their row, and cards that the sheet lacks. */
  newCards: NewCard[];
  differing: ChangedCard[];
  missing: (CardRef & Choice)[];
  /** What the ticks come to. */
  added: CardRef[];
  changed: ChangedCard[];
  removed: CardRef[];
  unchanged: number;
  /** The id of each row's card, by its `place`. */
  ids: Map<string, string>;
  /** Until one is answered with true, its row is a new card. */
  renames: Rename[];
  /** Why the result cannot be stored: it breaks a limit. */
  refusal?: string;
}

function settleDuplicates({ cards, duplicates }: SheetReading, answers: Answers): SheetCard[] {
  const replaced = new Map<SheetCard, SheetCard[]>();
  for (const group of duplicates) {
    const answer = answers.duplicates?.get(group[0].place) ?? 'separate';
    if (answer === 'separate') continue;
    for (const card of group) replaced.set(card, []);
    replaced.set(group[0], [answer === 'merge' ? addUp(group) : group[0]]);
  }
  return cards.flatMap((card) => replaced.get(card) ?? card);
}

function addDecks(game: JsonObject, columns: [string, Role][]): void {
  const decks = objectAt(game, 'decks');
  const ownZones = entriesOf(game.zones)
    .filter(([, zone]) => isObject(zone) && zone.scope !== 'shared')
    .map(([id]) => id);
  const zone =
    Object.values(decks).find(isObject)?.zone ??
    ownZones.find((id) => id.includes('deck')) ??
    ownZones[0] ??
    'deck';
  for (const [heading, role] of columns) {
    if (kindOf(role) === 'deck' && !own(decks, targetOf(role)))
      decks[targetOf(role)] = { label: heading.replace(/^deck: /i, ''), zone };
  }
  put(game, 'decks', decks);
}

function removeCard(game: JsonObject, id: string): void {
  delete objectAt(game, 'cards')[id];
  for (const [, deck] of entriesOf(game.decks)) if (isObject(deck)) delete objectAt(deck, 'cards')[id];
}

/** Through JSON, so that no two cards share an object that is then changed in place. */
const copyOf = (game: Draft): Draft => JSON.parse(JSON.stringify(game)) as Draft;

/** Works out what importing would do, and writes nothing. */
export function planImport(original: Draft, reading: SheetReading, answers: Answers): Plan {
  const settled = settleDuplicates(reading, answers);
  if (settled.length > LIMITS.designs) {
    const refusal = overLimit('cards', settled.length, LIMITS.designs, 'card designs').message;
    const nothing = { newCards: [], differing: [], missing: [], added: [], changed: [], removed: [] };
    return { ...nothing, draft: original, ids: new Map(), unchanged: 0, renames: [], refusal };
  }
  const game = copyOf(original);
  const cards = (game.cards = objectAt(game, 'cards'));
  const columns = reading.worksheets
    .filter(({ included }) => included)
    .flatMap(({ table, roles }) =>
      roles.map((role, column): [string, Role] => [table.headings[column], role]),
    );
  addDecks(game, columns);

  const rows = settled.map((row) => ({
    ...row,
    cells: row.cells.map((cell) => (cell.role === 'name' ? { ...cell, text: row.label } : cell)),
  }));
  const { sure: matches, renames } = matchRows(game, rows, answers.keepsNamesakes);
  for (const { row, cardId } of renames) if (answers.renames?.get(row.place)) matches.set(row, cardId);
  const matched = new Set(matches.values());
  const choose = (key: string, isSafe: boolean): Choice => ({
    key,
    ticked: answers.ticks?.get(key) ?? isSafe,
  });
  const missing = Object.keys(cards)
    .filter((id) => !matched.has(id))
    .map((id) => ({ ...choose(`remove ${id}`, false), id, label: labelOf(id, cards[id]) }));

  const seen = new Set(asIds(objectAt(game, MEMORY).rows));
  const renamed = new Set(renames.map(({ row }) => row));
  const scratch = copyOf(game);
  const newCards: NewCard[] = [];
  const added: CardRef[] = [];
  const ids = new Map([...matches].map(([{ place }, id]) => [place, id]));
  const refreshed: ChangedCard[] = [];
  for (const row of rows) {
    const known = matches.get(row);
    if (known !== undefined) {
      // To answer that a card was renamed is to ask for its new name.
      const isAsked = (key: string): boolean => renamed.has(row) && key === changeKey(known, 'name');
      const spot = { game, id: known, card: objectAt(cards, known) };
      refreshed.push(
        refreshCard(spot, row.cells, {
          scratch,
          choose: (key, doubt) =>
            choose(key, !doubt || isAsked(key) || (answers.prefersSheet === true && doubt !== 'here')),
        }),
      );
      continue;
    }
    const wasLeftOut = seen.has(nameKey(row.label));
    const choice = choose(`add ${row.place}`, !wasLeftOut || answers.prefersSheet === true);
    newCards.push({ ...choice, label: row.label, wasLeftOut });
    if (!choice.ticked) continue;
    const id = freeId(slug(row.label, 'card'), (taken) => Object.hasOwn(cards, taken));
    const zone = answers.zones?.get(row.place) ?? answers.zone;
    const card = (cards[id] = { label: row.label, ...(zone && { zone }) });
    fillNewCard({ game, id, card }, row.cells);
    added.push({ id, label: row.label });
    ids.set(row.place, id);
  }
  colourFactions(game, original, rows);
  const removed = missing.filter(({ ticked }) => ticked);
  for (const { id, label } of removed) {
    seen.delete(nameKey(lastCell(objectAt(cards, id), 'name') ?? label));
    removeCard(game, id);
  }
  for (const { label } of rows) seen.add(nameKey(label));

  // A column left out because it was empty may be filled next time.
  const isEmpty = (heading: string): boolean =>
    reading.worksheets.every(({ table }) =>
      table.rows.every(({ cells }) => !cells[table.headings.indexOf(heading)]),
    );
  const worthKeeping = columns.filter(([heading, role]) => role !== 'ignore' || !isEmpty(heading));
  const remembered = new Map([...rememberedRoles(game), ...worthKeeping]);
  game[MEMORY] = { columns: [...remembered].map(([heading, role]) => ({ heading, role })), rows: [...seen] };

  const differing = refreshed.filter(({ changes }) => changes.length > 0);
  const changed = differing.filter(({ changes }) => changes.some(({ ticked }) => ticked));
  const read = readDraft(game);
  return {
    draft: game,
    newCards,
    differing,
    added,
    changed,
    removed,
    unchanged: refreshed.length - changed.length,
    ids,
    missing,
    renames,
    refusal: read.ok ? undefined : read.problem.message,
  };
}
