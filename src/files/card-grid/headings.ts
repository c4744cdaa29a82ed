import Papa from 'papaparse';
import { freeId } from '../../game/edits/entries';
import { stemOf } from '../../game/labels';
import { asText } from '../../game/edits/keys';
import { cleanCell, isNumeric } from '../sheets/cells';
import { readTable, type SheetTable } from '../sheets/table';
import { meaningOf, mentions, type Meaning } from '../sheets/vocabulary';
import { parseAttribute, type Column } from './columns';

/** The id of the column that a heading of each meaning stands for, beside the cost. */
const COLUMN_OF: Partial<Record<Meaning, string>> = {
  name: 'label',
  copies: 'copies',
  amount: 'copies',
  type: 'type',
  zone: 'zone',
  tags: 'tags',
  keywords: 'keywords',
  text: 'text',
  notes: 'notes',
};

const proseColumn = (id: string, label: string): Column => ({
  id,
  label,
  keys: [id],
  show: asText,
  parse: (text) => text,
});
const PROSE_COLUMNS = [proseColumn('text', 'Own wording'), proseColumn('notes', 'Notes')];

const split = (text: string, delimiter: string): string[][] =>
  Papa.parse<string[]>(text, { delimiter }).data.map((row) => row.map(cleanCell));

/** Cells are parted by tabs, as spreadsheets copy them, or by commas or semicolons if the first line then reads as headings. */
export function rowsOfClipboard(clipboard: string): string[][] {
  const text = clipboard.replace(/(\r?\n)+$/, '');
  const rows = split(text, '\t');
  if (rows.length < 2 || text.includes('\t')) return rows;
  const isHeaded = ([first]: string[][]): boolean =>
    first.length > 1 && first.some((cell) => meaningOf(cell) === 'name');
  return [split(text, ','), split(text, ';')].find(isHeaded) ?? rows;
}

/** The columns that a heading can mean, best first. */
function columnsMeant(columns: readonly Column[], heading: string): Column[] {
  const stem = stemOf(heading);
  const meaning = meaningOf(heading) ?? (mentions(heading, 'name') ? 'name' : undefined);
  const all = [...columns, ...PROSE_COLUMNS];
  // The first attribute's column is that of the card's corner.
  const cost = columns.find(({ keys }) => keys[0] === 'attributes');
  return [
    ...all.filter(({ label }) => stemOf(label) === stem),
    ...all.filter(({ keys }) => keys.at(-1) === stem),
    ...all.filter((column) =>
      meaning === 'cost' ? column === cost : meaning && column.id === COLUMN_OF[meaning],
    ),
  ];
}

function newAttribute(heading: string, isTaken: (columnId: string) => boolean): Column {
  const id = freeId(heading, 'attribute', (free) => isTaken(`attributes.${free}`));
  return {
    id: `attributes.${id}`,
    label: heading,
    keys: ['attributes', id],
    show: () => '',
    parse: parseAttribute,
  };
}

/** A column for each heading, none twice. An unknown heading becomes an attribute, and an empty one nothing. */
export function columnsHeaded(columns: readonly Column[], header: readonly string[]): (Column | undefined)[] {
  const found: (Column | undefined)[] = header.map(() => undefined);
  const isExact = (heading: string): boolean =>
    columns.some(({ label }) => stemOf(label) === stemOf(heading));
  // "Name" is not beaten by an earlier "Title".
  for (const [index, heading] of [...header.entries()].sort((a, b) => +isExact(b[1]) - +isExact(a[1]))) {
    if (heading === '') continue;
    const isTaken = (id: string): boolean => [...columns, ...found].some((column) => column?.id === id);
    found[index] =
      columnsMeant(columns, heading).find((column) => !found.includes(column)) ??
      newAttribute(heading, isTaken);
  }
  return found;
}

/**
 * The rows as the sheet reader finds them, if they have headings. A sheet nearly always has some and a
 * paste often has none, so one of them must name a column. `hasHeadings` overrules the guess.
 */
export function findHeadings(
  rows: string[][],
  columns: readonly Column[],
  hasHeadings?: boolean,
): SheetTable | undefined {
  if (hasHeadings === false) return undefined;
  const grid = { name: '', rows };
  const namesColumns = ({ headerRow, header, rows: body }: SheetTable): boolean =>
    headerRow > 0 &&
    body.length > 0 &&
    !header.some(isNumeric) &&
    header.some((heading) => heading !== '' && columnsMeant(columns, heading).length > 0);
  const first = readTable(grid, 1);
  return [readTable(grid), first].find(namesColumns) ?? (hasHeadings ? first : undefined);
}
