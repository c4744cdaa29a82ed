import { entriesOf, isObject, own, sortedJson, type JsonObject } from '../../fx/json';
import { readDraft, type Draft } from '../../game/draft';
import { LIMITS, overLimit } from '../../game/limits';
import { hasAbilities, isFedTwice } from './feeds';
import { put, readField, writeCells, type Spot } from './fields';
import { commonest } from './grid';
import { freeId, labelOf, objectAt, slug } from './ids';
import { matchRows, type Rename } from './matching';
import { addUp, type Reading, type SheetCard } from './reading';
import { kindOf, MEMORY, rememberedRoles, targetOf, type Role } from './roles';

export const DUPLICATE_ANSWERS = {
  separate: 'Keep as separate cards',
  merge: 'Use the first, with all their copies',
  first: 'Use only the first',
} as const;

export type DuplicateAnswer = keyof typeof DUPLICATE_ANSWERS;

/** The maps are keyed by the `place` of the (first) row. */
export interface Answers {
  /** Where new cards start, unless a column says; empty for nowhere. */
  zone: string;
  duplicates?: ReadonlyMap<string, DuplicateAnswer>;
  renames?: ReadonlyMap<string, boolean>;
  removeMissing?: boolean;
}

export interface CardRef {
  id: string;
  label: string;
}

export interface ChangedCard extends CardRef {
  changes: { heading: string; before: string; after: string }[];
  /** Its text changed, but its abilities did not. */
  needsReview: boolean;
  /** The headings of columns that add an effect which the card also has by hand. */
  doubled: string[];
}

export interface Plan {
  /** The game after the import. The one that was passed in is left alone. */
  draft: Draft;
  added: CardRef[];
  changed: ChangedCard[];
  unchanged: number;
  /** Cards of the game that the sheet lacks. */
  missing: CardRef[];
  /** Until one is answered with true, its row is a new card. */
  renames: Rename[];
  /** Why the result cannot be stored: it breaks a limit. */
  refusal?: string;
}

/** Where most cards start; failing that, a likely zone. */
export function usualZone(game: JsonObject): string {
  const zones = Object.keys(objectAt(game, 'zones'));
  const starts = entriesOf(game.cards).flatMap(([, card]) =>
    isObject(card) && typeof card.zone === 'string' ? card.zone : [],
  );
  return commonest(starts) ?? zones.find((id) => id.includes('deck')) ?? zones[0] ?? '';
}

function settleDuplicates({ cards, duplicates }: Reading, answers: Answers): SheetCard[] {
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

const behaviourOf = ({ abilities, keywords }: JsonObject): string => sortedJson([abilities, keywords]);

function refresh(spot: Spot, row: SheetCard): ChangedCard {
  const fields = new Map<Role, string>(
    row.cells.map(({ role, heading }) =>
      role === 'tick' || role === 'tags' ? ['tags', 'Tags'] : [role, heading],
    ),
  );
  const before = new Map([...fields.keys()].map((role) => [role, readField(spot, role)]));
  const behaviour = behaviourOf(spot.card);
  writeCells(spot, row.cells);
  const changes = [...fields]
    .map(([role, heading]) => ({ heading, before: before.get(role)!, after: readField(spot, role) }))
    .filter((change) => change.before !== change.after);
  const textChanged = before.has('text') && before.get('text') !== readField(spot, 'text');
  const needsReview = textChanged && hasAbilities(spot.card) && behaviour === behaviourOf(spot.card);
  const doubled = row.cells
    .filter(({ role }) => kindOf(role) === 'effect' && !before.get(role) && isFedTwice(spot.card, role))
    .map(({ heading }) => heading);
  return { id: spot.id, label: readField(spot, 'name'), changes, needsReview, doubled };
}

function removeCard(game: JsonObject, id: string): void {
  delete objectAt(game, 'cards')[id];
  for (const [, deck] of entriesOf(game.decks)) if (isObject(deck)) delete objectAt(deck, 'cards')[id];
}

/** Works out what importing would do, and writes nothing. */
export function planImport(original: Draft, reading: Reading, answers: Answers): Plan {
  const settled = settleDuplicates(reading, answers);
  if (settled.length > LIMITS.designs) {
    const refusal = overLimit('cards', settled.length, LIMITS.designs, 'card designs').message;
    return { draft: original, added: [], changed: [], unchanged: 0, missing: [], renames: [], refusal };
  }
  // Through JSON, so that no two cards share an object that is then changed in place.
  const game = JSON.parse(JSON.stringify(original)) as Draft;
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
  const { sure: matches, renames } = matchRows(game, rows);
  for (const { row, cardId } of renames) if (answers.renames?.get(row.place)) matches.set(row, cardId);
  const matched = new Set(matches.values());
  const missing = Object.keys(cards)
    .filter((id) => !matched.has(id))
    .map((id) => ({ id, label: labelOf(id, cards[id]) }));

  const added: CardRef[] = [];
  const refreshed: ChangedCard[] = [];
  for (const row of rows) {
    const known = matches.get(row);
    if (known !== undefined) {
      refreshed.push(refresh({ game, id: known, card: objectAt(cards, known) }, row));
      continue;
    }
    const id = freeId(slug(row.label, 'card'), (taken) => Object.hasOwn(cards, taken));
    const card = (cards[id] = { label: row.label, ...(answers.zone && { zone: answers.zone }) });
    writeCells({ game, id, card }, row.cells);
    added.push({ id, label: row.label });
  }
  if (answers.removeMissing) for (const { id } of missing) removeCard(game, id);

  // A column left out because it was empty may be filled next time.
  const isEmpty = (heading: string): boolean =>
    reading.worksheets.every(({ table }) =>
      table.rows.every(({ cells }) => !cells[table.headings.indexOf(heading)]),
    );
  const worthKeeping = columns.filter(([heading, role]) => role !== 'ignore' || !isEmpty(heading));
  const remembered = new Map([...rememberedRoles(game), ...worthKeeping]);
  game[MEMORY] = { columns: [...remembered].map(([heading, role]) => ({ heading, role })) };

  const changed = refreshed.filter(({ changes }) => changes.length > 0);
  const read = readDraft(game);
  return {
    draft: game,
    added,
    changed,
    unchanged: refreshed.length - changed.length,
    missing,
    renames,
    refusal: read.ok ? undefined : read.problem.message,
  };
}
