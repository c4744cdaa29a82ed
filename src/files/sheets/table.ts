import { countIn, isNumeric } from './cells';
import { commonest, filledCount, widthOf, type Grid } from './grid';
import { noRemarks, quoted, rowsText, type Remarks } from './remarks';
import { fold, meaningOf, mentions, type Meaning } from './vocabulary';

export interface SheetRow {
  /** As a spreadsheet numbers it, from 1. */
  number: number;
  cells: string[];
  /** It follows the headings or an empty row. */
  opensBlock: boolean;
}

/** A grid, split into headings and the rows below them. */
export interface SheetTable {
  name: string;
  /** The number of the row of headings; 0 if there is none. */
  headerRow: number;
  /** One for each column, all different. A column without one is called "Column 3". */
  headings: string[];
  /** The row of headings as it stands in the sheet. */
  header: string[];
  rows: SheetRow[];
  remarks: Remarks;
}

const SEARCHED_ROWS = 40;
const WEIGHTS: Partial<Record<Meaning, number>> = { name: 3, copies: 3, cost: 2, id: 2 };

/** The line under a Markdown table's headings, or any row of dashes. */
const isRule = (cells: string[]): boolean => cells.every((cell) => /^(:?[-=]{2,}:?)?$/.test(cell));

const rowsOf = (grid: string[][]): SheetRow[] =>
  grid.flatMap((cells, index) =>
    isRule(cells) ? [] : { number: index + 1, cells, opensBlock: isRule(grid[index - 1] ?? []) },
  );

const weightOf = (cell: string): number => {
  const meaning = meaningOf(cell) ?? (mentions(cell, 'name') ? 'text' : undefined);
  return meaning && cell.toLowerCase() !== 'x' ? (WEIGHTS[meaning] ?? 1) : 0;
};

/** The numbers in a row, but for one that adds up the column below it, as a heading may. */
function numbersIn({ cells, number }: SheetRow, all: SheetRow[]): string[] {
  const below = all.filter((row) => row.number > number);
  const totalOf = (column: number): number =>
    below.reduce((sum, row) => sum + (countIn(row.cells[column] ?? '') ?? 0), 0);
  const numbers = cells.filter((cell) => countIn(cell) !== null || isNumeric(cell));
  const isTotal =
    numbers.length === 1 && below.length > 2 && countIn(numbers[0]) === totalOf(cells.indexOf(numbers[0]));
  return isTotal ? [] : numbers;
}

/** How much a row reads like headings. A word that its column repeats, such as "Attack", is a value. */
function headingScore(row: SheetRow, all: SheetRow[]): number {
  const { cells } = row;
  const different = all.slice(0, SEARCHED_ROWS).filter((other) => other.cells.join() !== cells.join());
  const known = cells.map((cell, column) => {
    const weight = weightOf(cell);
    return weight === 1 && different.some((other) => other.cells[column] === cell) ? 0 : weight;
  });
  const numbers = numbersIn(row, all).filter(isNumeric).length;
  return known.reduce((sum, weight) => sum + weight, 0) - (numbers > 0 ? 3 : 0);
}

function findHeader(rows: SheetRow[], remarks: Remarks): SheetRow | undefined {
  const top = rows.slice(0, SEARCHED_ROWS);
  const usual = commonest(rows.slice(0, 200).map(({ cells }) => filledCount(cells))) ?? 1;
  const candidates = top.filter(({ cells }) => filledCount(cells) >= Math.min(2, usual));
  const [first] = candidates;
  const scores = candidates.map((row) => headingScore(row, rows));
  const best = Math.max(0, ...scores);
  // The first good one: further down, another table may start.
  const known = candidates.find((_row, index) => scores[index] >= Math.min(best, 5));
  if (best >= 3 && (usual > 1 || known === first || filledCount(known!.cells) > 1)) return known;

  const full = candidates.find(({ cells }) => filledCount(cells) >= usual) ?? first;
  const below = top.filter(({ number }) => number > full.number);
  const overNumbers = full.cells.some(
    (cell, column) =>
      cell && below.filter(({ cells }) => isNumeric(cells[column] ?? '')).length > below.length / 2,
  );
  // A card would share some of its values with the cards below.
  const overRepeats = full.cells.filter((cell, column) => {
    const values = below.map(({ cells }) => cells[column] ?? '');
    return cell && !values.includes(cell) && new Set(values).size < values.length / 3;
  });
  if (numbersIn(full, rows).length > 0 || (usual === 1 && scores[0] <= 0)) {
    remarks.warnings.push('No row of headings was found, so every row was read as a card.');
    return undefined;
  }
  if (!overNumbers && overRepeats.length < 3 && scores[candidates.indexOf(full)] < 2) {
    remarks.warnings.push(
      `Row ${full.number} was taken for headings, but it may be a card: ${quoted(full.cells.join(', '))}.`,
    );
  }
  return full;
}

/** A repeated heading takes the title of its group from the row above, or else a number. */
function headingsOf(header: string[], above: string[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, column) => {
    const own = (header[column] ?? '').replace(/\s+/g, ' ');
    const repeated = own !== '' && header.indexOf(header[column]) !== header.lastIndexOf(header[column]);
    const group = repeated ? above.slice(0, column + 1).findLast(Boolean) : undefined;
    const base =
      (group ? `${group} ${own}` : own) || (header.length > 0 && above[column]) || `Column ${column + 1}`;
    let heading = base;
    for (let number = 2; taken.has(heading); number++) heading = `${base} ${number}`;
    taken.add(heading);
    return heading;
  });
}

const DECK_LINE = /^(?:(\d{1,3}) ?[x×]? +(\S.*)|(.*\S) [x×] ?(\d{1,3}))$/i;

/** Lines such as "4 Goblin" or "Goblin x4" become two columns. */
function splitDeckList(grid: string[][], remarks: Remarks): string[][] | undefined {
  const lines = grid.map(([line = '']) => line.slice(0, 200));
  const found = lines.map((line) => DECK_LINE.exec(line));
  if (widthOf(grid) > 1 || filledCount(lines) >= 2 * found.filter(Boolean).length) return undefined;
  remarks.warnings.push('This was read as a deck list, in which the number on each line gives the copies.');
  return found.map((parts, index) => (parts ? [parts[2] ?? parts[3], parts[1] ?? parts[4]] : [lines[index]]));
}

/** Cards side by side, with the headings down the first column. */
function turnUpright(grid: string[][], remarks: Remarks): string[][] | undefined {
  const rows = rowsOf(grid);
  if (rows.length > SEARCHED_ROWS || rows.length < 2) return undefined;
  const down = new Set(rows.map(({ cells }) => meaningOf(cells[0])));
  const isSideways = down.has('name') && (down.has('copies') || (down.has('cost') && down.has('text')));
  if (
    !isSideways ||
    rows.some(({ cells }) => cells.filter(weightOf).length > filledCount(cells) / 2 && filledCount(cells) > 1)
  ) {
    return undefined;
  }
  remarks.warnings.push('The headings run down the first column, so each column was read as a card.');
  return Array.from({ length: widthOf(grid) }, (_, column) => rows.map(({ cells }) => cells[column] ?? ''));
}

/** `headerRow` overrules the guess. */
export function readTable(grid: Grid, headerRow?: number): SheetTable {
  const remarks = noRemarks();
  const deckList = splitDeckList(grid.rows, remarks);
  const cells = deckList ?? turnUpright(grid.rows, remarks) ?? grid.rows;
  const all = rowsOf(cells);
  const start = headerRow ?? (deckList || all.length === 0 ? 0 : (findHeader(all, remarks)?.number ?? 0));
  const header = deckList && start === 0 ? ['Name', 'Copies'] : (cells[start - 1] ?? []);
  const rows = all.filter(({ number }) => number > start);
  if (rows.length > 0) rows[0].opensBlock = true;

  const above = all.filter(({ number }) => number < start);
  const cardLike = above.filter(
    (row) => row.cells.some(isNumeric) && filledCount(row.cells) >= Math.max(2, filledCount(header) * 0.75),
  );
  const skipped = (list: SheetRow[]): string => rowsText(list.map(({ number }) => number));
  if (cardLike.length > 0 && headerRow === undefined) {
    remarks.warnings.push(`Left out ${skipped(cardLike)}, above the headings, though cards may be there.`);
  } else if (above.length > 0) remarks.notes.push(`Left out ${skipped(above)}, above the headings.`);

  const width = [header, ...rows.map((row) => row.cells)].reduce(
    (widest, row) => Math.max(widest, row.findLastIndex(Boolean) + 1),
    0,
  );
  const groups = cells[start - 2] ?? [];
  const headings = headingsOf(header, groups[0] && filledCount(groups) === 1 ? [] : groups, width);
  return { name: grid.name, headerRow: start, headings, header, rows, remarks };
}

export const isHeaderAgain = ({ header }: SheetTable, { cells }: SheetRow): boolean =>
  header.length > 0 && header.every((heading, column) => fold(heading) === fold(cells[column] ?? ''));
