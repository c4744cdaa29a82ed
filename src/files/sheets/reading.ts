import type { JsonObject } from '../../fx/json';
import { LIMITS } from '../../game/limits';
import { countIn, isDate, isFormulaCell, isNothing, isTick, isUnclear, numberIn } from './cells';
import { groupBy, type Grid } from './grid';
import { guessRoles, stillFits } from './guess';
import { nameKey } from './ids';
import { noRemarks, quoted, rowsText, someOf, withCommas, type Remarks } from './remarks';
import { kindOf, type Role } from './roles';
import { judgeRows, readCopies, type JudgedRow } from './rows';
import type { SheetFile } from './sheet-file';
import { readTable, type SheetTable } from './table';
import { withOneText } from './text-columns';
import { chooseWorksheets } from './worksheets';

/** What the designer has corrected in one worksheet. */
export interface Corrections {
  included?: boolean;
  headerRow?: number;
  roles?: Role[];
  /** Whether a row is a card, by its number. */
  rows?: ReadonlyMap<number, boolean>;
}

export interface Cell {
  heading: string;
  role: Role;
  text: string;
}

/** One design: a row, or several that are alike. */
export interface SheetCard {
  /** "row 4" or "Spells, row 4": it tells the card from all others. */
  place: string;
  label: string;
  /** From the id column; empty without one. */
  id: string;
  copies: number;
  /** One for each column that feeds something. */
  cells: Cell[];
}

export interface Worksheet extends Remarks {
  table: SheetTable;
  roles: Role[];
  included: boolean;
  rows: JudgedRow[];
  cards: SheetCard[];
}

export interface SheetReading extends Remarks {
  worksheets: Worksheet[];
  cards: SheetCard[];
  /** Cards that differ, but share their id, or else their name. */
  duplicates: SheetCard[][];
}

const isCount = ({ role }: Cell): boolean => role === 'copies' || kindOf(role) === 'deck';

/** The first card, with the copies and deck counts of them all. */
export function addUp(cards: SheetCard[]): SheetCard {
  const [first] = cards;
  if (cards.length === 1) return first;
  const inDeck = (role: Role): number =>
    cards.reduce(
      (sum, { cells }) => sum + (countIn(cells.find((cell) => cell.role === role)?.text ?? '') ?? 0),
      0,
    );
  const copies = cards.reduce((sum, card) => sum + card.copies, 0);
  const cells = first.cells
    .filter(({ role }) => role !== 'copies')
    .map((cell) => (isCount(cell) ? { ...cell, text: String(inDeck(cell.role)) } : cell));
  return { ...first, copies, cells: [...cells, { heading: 'Copies', role: 'copies', text: String(copies) }] };
}

/** An effect or a deck can only take a number, and a cost that is text cannot be paid. */
function doubtNumbers(
  rows: JudgedRow[],
  heading: string,
  role: Role,
  column: number,
  remarks: Remarks,
): void {
  const kind = kindOf(role);
  if (kind !== 'effect' && kind !== 'deck' && kind !== 'attribute') return;
  const isOdd = (cell: string): boolean => {
    if (isUnclear(cell)) return true;
    if (isNothing(cell) || isFormulaCell(cell)) return false;
    if (kind === 'deck') return countIn(cell) === null && !isTick(cell);
    return (kind === 'effect' || role === 'attribute:cost') && numberIn(cell) === null;
  };
  const odd = rows.filter(({ cells }) => isOdd(cells[column] ?? ''));
  if (odd.length === 0) return;
  const places = rowsText(odd.map(({ number, cells }) => `${number} (${quoted(cells[column])})`));
  remarks.warnings.push(
    `${quoted(heading)} is not a clear number in ${places}, so it ${kind === 'attribute' ? 'is kept as text' : 'feeds nothing there'}.`,
  );
}

function doubtDates(rows: JudgedRow[], heading: string, column: number, { warnings }: Remarks): void {
  const dated = rows.filter(({ cells }) => isDate(cells[column] ?? ''));
  if (dated.length === 0 || /date|datum|fecha|updated|created|changed|modified/i.test(heading)) return;
  const places = rowsText(dated.map(({ number, cells }) => `${number} (${quoted(cells[column])})`));
  warnings.push(
    `${quoted(heading)} holds a date in ${places}. A spreadsheet turns “1/2” or “3-5” into one: format the column as text, and type it again.`,
  );
}

function readWorksheet(grid: Grid, game: JsonObject, corrections: Corrections): Worksheet {
  const table = readTable(grid, corrections.headerRow);
  const guess = guessRoles(table, game);
  const roles =
    corrections.roles?.map((role, column) => (stillFits(role, game) ? role : guess.roles[column])) ??
    guess.roles;
  // The guess has doubts only about these two, and they stand until the designer moves one.
  const stands = (['name', 'copies'] as const).every(
    (role) => roles.indexOf(role) === guess.roles.indexOf(role),
  );
  const guessed = stands ? guess.remarks : noRemarks();
  const remarks = {
    warnings: [...table.remarks.warnings, ...guessed.warnings],
    notes: [...table.remarks.notes, ...guessed.notes],
  };
  const rows = judgeRows(table, roles, corrections.rows ?? new Map(), remarks);
  const kept = rows.filter(({ isCard }) => isCard);
  const [nameAt, idAt, copiesAt] = (['name', 'id', 'copies'] as const).map((role) => roles.indexOf(role));
  const copies = readCopies(kept, copiesAt, table.headings[copiesAt] ?? '', remarks);
  roles.forEach((role, column) => {
    doubtNumbers(kept, table.headings[column], role, column, remarks);
    if (role !== 'ignore' && role !== 'notes') doubtDates(kept, table.headings[column], column, remarks);
  });

  const each = kept.map(({ number, cells }, index): SheetCard => {
    const textAt = (column: number): string => {
      const text = cells[column] ?? '';
      if (roles[column] === 'id') return text.replace(/^(\d+)\.0$/, '$1');
      return roles[column] === 'copies' && !isFormulaCell(text) ? String(copies[index]) : text;
    };
    return {
      place: `${table.name && `${table.name}, `}row ${number}`,
      label: textAt(nameAt).replace(/\s+/g, ' ') || `Card ${textAt(idAt) || number}`,
      id: textAt(idAt),
      copies: copies[index],
      cells: withOneText(
        roles.flatMap((role, column) =>
          role === 'ignore' ? [] : { heading: table.headings[column], role, text: textAt(column) },
        ),
      ),
    };
  });
  const alike = groupBy(each, ({ cells }) =>
    JSON.stringify(cells.map((cell) => (isCount(cell) ? '' : cell.text))),
  );
  const cards = [...alike.values()].map(addUp);
  if (cards.length < each.length) {
    remarks.notes.push(
      `Rows that are alike became one card with their copies added up: ${each.length} rows gave ${cards.length} cards.`,
    );
  }
  return { table, roles, included: true, rows, cards, ...remarks };
}

/** The cards of a file, and every doubt about them. `corrections` are by worksheet. */
export function readCards(
  file: SheetFile,
  game: JsonObject = {},
  corrections: Corrections[] = [],
): SheetReading {
  const remarks: Remarks = { warnings: [...file.warnings], notes: [] };
  const worksheets = file.grids.map((grid, index) => readWorksheet(grid, game, corrections[index] ?? {}));
  chooseWorksheets(worksheets, corrections, remarks);
  const included = worksheets.filter((sheet) => sheet.included);
  for (const kind of ['warnings', 'notes'] as const) {
    for (const sheet of included)
      remarks[kind].push(
        ...sheet[kind].map((text) => (worksheets.length > 1 ? `${sheet.table.name}: ${text}` : text)),
      );
  }

  const cards = included.flatMap((sheet) => sheet.cards);
  const duplicates = [
    ...groupBy(cards, ({ id, label }) => (id ? `id ${id}` : `name ${nameKey(label)}`)).values(),
  ].filter((group) => group.length > 1);
  if (duplicates.length > 0) {
    const names = someOf(duplicates.map(([{ id, label }]) => quoted(id || label)));
    remarks.warnings.push(
      `Rows that differ share ${duplicates[0][0].id ? 'an id' : 'a name'}, and were read as separate cards: ${names}.`,
    );
  }
  const total = totalCopies(cards);
  if (cards.length > LIMITS.designs)
    remarks.warnings.push(
      `There are ${withCommas(cards.length)} designs; a game’s limit is ${withCommas(LIMITS.designs)}.`,
    );
  if (total > LIMITS.physicalCards)
    remarks.warnings.push(
      `There are ${withCommas(total)} physical cards; a game’s limit is ${withCommas(LIMITS.physicalCards)}.`,
    );
  return { worksheets, cards, duplicates, ...remarks };
}

export const totalCopies = (cards: SheetCard[]): number => cards.reduce((sum, { copies }) => sum + copies, 0);
