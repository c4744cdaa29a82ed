import { labelOf } from '../../fx/context';
import { entriesOf } from '../../fx/json';
import type { Labels } from '../../game/build';
import type { Draft } from '../../game/draft';
import { isNumeric } from '../sheets/cells';
import { refuseLargeGrid, widthOf } from '../sheets/grid';
import { nameKey } from '../sheets/ids';
import { isHeaderAgain, type SheetTable } from '../sheets/table';
import { isTotalWord } from '../sheets/vocabulary';
import { CellError, cellText, type Column } from './columns';
import { columnsHeaded, findHeadings } from './headings';
import { typedValue } from './typed-value';
import { writeCells, type CellEdit, type Written } from './write-cells';

export interface Paste {
  rows: string[][];
  columns: readonly Column[];
  /** That of the cursor. */
  firstColumn: number;
  /** Where rows without names go: the selected cards, or else those from the cursor down. */
  cards: readonly string[];
  /** `elsewhere` is a selection that the cursor is not in. */
  selection: 'target' | 'elsewhere' | 'none';
}

export interface PastePlan {
  hasHeadings: boolean;
  /** Why it may not be what the designer means. With any, they see it before it is done. */
  doubts: string[];
  /** Either what it would do, or why it cannot be done. */
  written?: Written;
  refusal?: string;
}

type Headed = readonly (Column | undefined)[];

function cellsOfRow(
  card: CellEdit['card'],
  row: readonly string[],
  headed: Headed,
  stray: string,
): CellEdit[] {
  return row.flatMap((text, at) => {
    const column = headed[at];
    if (!column && text) throw new CellError(`“${text}” ${stray}`);
    return column ? [{ card, column, text }] : [];
  });
}

const UNHEADED = 'is in a column that has no heading.';
const TOO_WIDE =
  'lies past the last column. Copy the headings too, with one called Name, and the extra columns become attributes.';

/** Rows update the cards of their names, and add the rest. */
function cellsByName(draft: Draft, table: SheetTable, headed: Headed, doubts: string[]): CellEdit[] {
  const nameAt = headed.findIndex((column) => column?.id === 'label');
  const byName = new Map<string, string[]>();
  for (const [id, card] of entriesOf(draft.cards)) {
    const key = nameKey(labelOf(id, card));
    byName.set(key, [...(byName.get(key) ?? []), id]);
  }
  return table.rows.flatMap((row) => {
    const name = row.cells[nameAt] ?? '';
    // A second row of the same name is another card, and must not overwrite the first.
    const card = byName.get(nameKey(name))?.shift();
    if (card === undefined && isHeaderAgain(table, row)) return [];
    if (card !== undefined || (name !== '' && !isTotalWord(name)))
      return cellsOfRow(card ?? row.number, row.cells, headed, UNHEADED);
    doubts.push(`Row ${row.number} is left out, because it ${name ? 'is a total' : 'has no name'}.`);
    return [];
  });
}

/** Rows go to the target's cards in order. Past the end of a selection they are left out, and past that of the grid they add cards. */
function cellsByPlace(
  rows: string[][],
  headed: Headed,
  stray: string,
  paste: Paste,
  doubts: string[],
): CellEdit[] {
  const { cards, selection } = paste;
  if (selection === 'elsewhere')
    doubts.push('The rows go where the cursor is, which is outside the selected cards.');
  if (selection === 'target' && rows.length !== cards.length) {
    const rest =
      rows.length > cards.length ? 'The other rows are left out' : 'The other cards stay as they are';
    doubts.push(
      `The rows (${rows.length}) and the selected cards (${cards.length}) differ in number. ${rest}.`,
    );
  }
  const used = selection === 'target' ? rows.slice(0, cards.length) : rows;
  const isNamed = headed.slice(0, widthOf(rows)).some((column) => column?.id === 'label');
  if (used.length > cards.length && !isNamed)
    doubts.push('The rows run past the last card, and would add cards with no name.');
  return used.flatMap((row, index) =>
    index >= cards.length && !row.some(Boolean) ? [] : cellsOfRow(cards[index] ?? index, row, headed, stray),
  );
}

/** A word that would go into a column of numbers is often a heading, or a sign that the columns are out of step. */
function findWordAmongNumbers(draft: Draft, cells: readonly CellEdit[]): CellEdit | undefined {
  const holdsNumbers = new Map<Column, boolean>();
  return cells.find(({ column, text }) => {
    if (!column.numeric || text === '' || text.startsWith('ƒx') || typeof typedValue(text) !== 'string')
      return false;
    if (!holdsNumbers.has(column)) {
      const had = entriesOf(draft.cards).map(([id, card]) => cellText(column, id, card));
      const all = [...had, ...cells.flatMap((cell) => (cell.column === column ? cell.text : []))];
      holdsNumbers.set(
        column,
        column.id !== 'copies' && all.some(isNumeric) && had.every((old) => !/^(?!ƒx)\p{L}/u.test(old)),
      );
    }
    return holdsNumbers.get(column);
  });
}

function doubtsAbout({ changes, created }: Written, hasHeadings: boolean): string[] {
  const renames = !hasHeadings && changes.some(({ column }) => column.id === 'label');
  const empties = changes.some(({ before, after }) => before !== '' && after === '');
  return [
    renames && 'It would rename cards. To match cards by name instead, copy the headings too.',
    !hasHeadings && created.length > 0 && 'It has no headings, and names types or tags that the game lacks.',
    empties && 'Its empty cells would erase what cards have.',
  ].filter((doubt) => doubt !== false);
}

/** What a paste would do. `hasHeadings` overrules the guess about its first row. */
export function planPaste(draft: Draft, labels: Labels, paste: Paste, hasHeadings?: boolean): PastePlan {
  const { rows, columns, firstColumn } = paste;
  const tooLarge = refuseLargeGrid(rows.length, widthOf(rows));
  if (tooLarge) return { hasHeadings: false, doubts: [], refusal: tooLarge.message };
  const table = findHeadings(rows, columns, hasHeadings);
  const doubts = table ? [...table.remarks.warnings, ...table.remarks.notes] : [];
  const plan = { hasHeadings: table !== undefined, doubts };

  function cellsOfPaste(): CellEdit[] {
    if (!table) return cellsByPlace(rows, columns.slice(firstColumn), TOO_WIDE, paste, doubts);
    const headed = columnsHeaded(columns, table.header);
    if (headed.some((column) => column?.id === 'label')) return cellsByName(draft, table, headed, doubts);
    if (headed.some((column, at) => column !== columns[firstColumn + at]))
      doubts.push(
        'No heading says Name, so the rows go to the cards in order, in the columns that the headings name.',
      );
    return cellsByPlace(rows.slice(table.headerRow), headed, UNHEADED, paste, doubts);
  }

  try {
    const cells = cellsOfPaste();
    const word = findWordAmongNumbers(draft, cells);
    if (word) doubts.push(`“${word.text}” is no number, but would go under ${word.column.label}.`);
    const written = writeCells(draft, labels, cells);
    doubts.push(...doubtsAbout(written, plan.hasHeadings));
    return { ...plan, written };
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    return { ...plan, refusal: error.message };
  }
}
