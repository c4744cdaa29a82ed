import { entriesOf, isObject, type JsonObject } from '../../fx/json';
import { readField, type Spot } from './fields';
import { groupBy } from './grid';
import { nameKey, objectAt } from './ids';
import type { SheetCard } from './reading';
import { lastCell } from './refresh';
import { MEMORY } from './roles';

/** A row that may be a card of the game under a new name. */
export interface Rename {
  row: SheetCard;
  cardId: string;
  oldLabel: string;
}

export interface Matches {
  /** The id of the card that each row refreshes. */
  sure: Map<SheetCard, string>;
  renames: Rename[];
}

const MOST_COMPARISONS = 40_000;
const LIKELY = 0.75;

function pairsOf(name: string): Set<string> {
  const padded = ` ${nameKey(name).slice(0, 60)} `;
  return new Set(Array.from(padded.slice(1), (_, index) => padded.slice(index, index + 2)));
}

/** From 0 to 1: the share of letter pairs that two names have in common. */
function likeness(a: string, b: string): number {
  const [first, second] = [pairsOf(a), pairsOf(b)];
  return (2 * [...first].filter((pair) => second.has(pair)).length) / (first.size + second.size);
}

/** From 0 to 1: how many of a row's other cells a card agrees with. A text counts for three. */
function agreement(row: SheetCard, spot: Spot): number {
  let [agreed, all] = [0, 0];
  for (const { role, text } of row.cells) {
    if (role === 'name' || role === 'id' || role === 'tick' || text === '') continue;
    const weight = role === 'text' ? 3 : 1;
    const held = readField(spot, role);
    if (role === 'tags' ? held.includes(text) : held === text) agreed += weight;
    all += weight;
  }
  return agreed / Math.max(all, 3);
}

/** Takes the best pairs first, using each row and each card once. */
function pairUp(
  rows: SheetCard[],
  spots: Spot[],
  score: (row: SheetCard, spot: Spot) => number,
): [SheetCard, Spot][] {
  const scored = rows.flatMap((row) => spots.map((spot) => ({ row, spot, score: score(row, spot) })));
  const taken = new Set<object>();
  return scored
    .filter((pair) => pair.score >= 0)
    .sort((a, b) => b.score - a.score)
    .filter(({ row, spot }) => !taken.has(row) && !taken.has(spot) && taken.add(row).add(spot))
    .map(({ row, spot }) => [row, spot]);
}

/** Matches on the id column, or else on the name that the sheet last gave, or else on the card's own. */
export function matchRows(game: JsonObject, rows: SheetCard[], keepsNamesakes = false): Matches {
  const spots = entriesOf(game.cards).flatMap(([id, card]): Spot[] =>
    isObject(card) ? [{ game, id, card }] : [],
  );
  const sure = new Map<SheetCard, string>();
  const taken = new Set<Spot>();
  const nameOf = (spot: Spot): string => readField(spot, 'name');
  const left = (): [SheetCard[], Spot[]] => [
    rows.filter((row) => !sure.has(row)),
    spots.filter((spot) => !taken.has(spot)),
  ];

  function matchBy(ofRow: (row: SheetCard) => string, ofCard: (spot: Spot) => string): void {
    const [openRows, openSpots] = left();
    const cards = groupBy(openSpots, ofCard);
    for (const [key, group] of groupBy(openRows, ofRow)) {
      const candidates = (key && cards.get(key)) || [];
      const pairs =
        group.length * candidates.length > MOST_COMPARISONS
          ? group.slice(0, candidates.length).map((row, index) => [row, candidates[index]] as const)
          : pairUp(group, candidates, agreement);
      for (const [row, spot] of pairs) {
        sure.set(row, spot.id);
        taken.add(spot);
      }
    }
  }

  const rowName = ({ label }: SheetCard): string => nameKey(label);
  const cardName = (spot: Spot): string => nameKey(nameOf(spot));
  const cardId = (spot: Spot): string => readField(spot, 'id');
  matchBy(
    (row) => `${row.id}\n${rowName(row)}`,
    (spot) => `${cardId(spot)}\n${cardName(spot)}`,
  );
  // Ids that are row numbers shift when a row is added, which shows in names that now have another's id.
  const [rowNames, cardNames] = [new Set(left()[0].map(rowName)), new Set(left()[1].map(cardName))];
  const hasShifted = (id: string, name: string, others: Set<string>): boolean =>
    /^\d+$/.test(id) && others.has(name);
  matchBy(
    (row) => (hasShifted(row.id, rowName(row), cardNames) ? '' : row.id),
    (spot) => (hasShifted(cardId(spot), cardName(spot), rowNames) ? '' : cardId(spot)),
  );
  // A card that was renamed in the game is still its row's.
  matchBy(rowName, ({ card }) => nameKey(lastCell(card, 'name') ?? ''));
  for (const spot of spots) if (keepsNamesakes && !spot.card[MEMORY]) taken.add(spot);
  matchBy(rowName, cardName);

  const [openRows, openSpots] = left();
  if (openRows.length * openSpots.length > MOST_COMPARISONS) return { sure, renames: [] };
  const renames = pairUp(openRows, openSpots, (row, spot) => {
    if (row.id && objectAt(spot.card, MEMORY).id) return -1;
    const [name, rest] = [likeness(row.label, nameOf(spot)), agreement(row, spot)];
    return name >= LIKELY || rest === 1 || name + rest >= 1.2 ? name + rest : -1;
  });
  return { sure, renames: renames.map(([row, spot]) => ({ row, cardId: spot.id, oldLabel: nameOf(spot) })) };
}
