import { labelFromId, type IdKind } from '../../fx/context';
import { capitalize } from '../../fx/english';
import { isObject, own, type JsonObject } from '../../fx/json';
import { describeValue } from '../../fx/value';
import type { Labels } from '../build';
import type { Draft } from '../draft';
import { freeId, labelOf, stemOf } from './entries';
import { SECTIONS, sectionOfKind } from './file-fields';
import { asIds, asList, asObject, asText, getAt, readLiteral, setAt, type Keys } from './keys';
import { buildFor } from './wording';

/** Finds the id of what a cell names. It throws for a zone or keyword that the game lacks, and makes a new type or tag. */
type Resolve = (kind: IdKind, name: string) => string;

/** One column of the card grid. A cell is text, as in a spreadsheet. */
export interface Column {
  id: string;
  label: string;
  /** Where on a card its value is. */
  keys: Keys;
  numeric?: boolean;
  /** What its cells name. */
  kind?: IdKind;
  show(value: unknown, id: string): string;
  /** Throws a `CellError` for text that it cannot take. */
  parse(text: string, resolve: Resolve, draft: Draft): unknown;
}

export class CellError extends Error {}

const names = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);

function parseKeywords(text: string, resolve: Resolve, draft: Draft): JsonObject {
  return Object.fromEntries(
    names(text).map((use) => {
      const [, name, numbers] = /^(.*?)((?:\s+-?\d+)*)$/s.exec(use)!;
      const id = resolve('keyword', name);
      const given = numbers.match(/-?\d+/g) ?? [];
      const parameters = Object.keys(asObject(getAt(draft, ['keywords', id, 'parameters'])));
      if (given.length > parameters.length)
        throw new CellError(`“${use}” has more numbers than that keyword takes.`);
      return [id, Object.fromEntries(given.map((number, index) => [parameters[index], Number(number)]))];
    }),
  );
}

function parseCopies(text: string): number {
  if (!/^\d+$/.test(text)) throw new CellError(`“${text}” is not a whole number of copies.`);
  return Number(text);
}

export function cardColumns(draft: Draft, labels: Labels): Column[] {
  const context = buildFor(draft, labels);
  const showValue = (value: unknown): string =>
    isObject(value) ? `ƒx ${describeValue(value, context)}` : value == null ? '' : String(value);
  const naming = (id: string, label: string, kind: IdKind): Column => ({
    id,
    label,
    kind,
    keys: [id],
    show: (value) => (asText(value) ? context.label(kind, asText(value)) : ''),
    parse: (text, resolve) => resolve(kind, text),
  });
  const showKeyword = ([id, given]: [string, unknown]): string => {
    const parameters = Object.entries(asObject(getAt(draft, ['keywords', id, 'parameters'])));
    const numbers = parameters.map(([name, usual]) =>
      showValue(own(asObject(given), name) ?? asObject(usual).default ?? 1),
    );
    return [context.label('keyword', id), ...numbers].join(' ');
  };
  const attributes = [...new Set(['cost', ...labels.attribute.keys()])].map((name): Column => ({
    id: `attributes.${name}`,
    label: capitalize(context.label('attribute', name)),
    keys: ['attributes', name],
    numeric: true,
    show: showValue,
    parse: readLiteral,
  }));
  const keywords: Column = {
    id: 'keywords',
    label: 'Keywords',
    keys: ['keywords'],
    show: (value) => Object.entries(asObject(value)).map(showKeyword).join(', '),
    parse: parseKeywords,
  };
  return [
    {
      id: 'label',
      label: 'Name',
      keys: ['label'],
      show: (label, id) => labelOf(id, { label }),
      parse: (text) => text,
    },
    naming('type', 'Type', 'card_type'),
    naming('zone', 'Starts in', 'zone'),
    { id: 'copies', label: 'Copies', keys: ['copies'], numeric: true, show: showValue, parse: parseCopies },
    ...attributes,
    {
      id: 'tags',
      label: 'Tags',
      keys: ['tags'],
      show: (value) =>
        asIds(value)
          .map((tag) => context.label('tag', tag))
          .join(', '),
      parse: (text, resolve) => [...new Set(names(text).map((name) => resolve('tag', name)))],
    },
    ...(labels.keyword.size > 0 ? [keywords] : []),
  ];
}

export const cellText = (column: Column, id: string, card: unknown): string =>
  column.show(getAt(card, column.keys), id);

/** Text for one cell. A `card` that is a number stands for a new card, the same one for the same number. */
export interface CellEdit {
  card: string | number;
  column: Column;
  text: string;
}

/** Writes all the cells or, throwing a `CellError`, none. A cell whose text is unchanged keeps its formula. */
export function writeCells(draft: Draft, labels: Labels, cells: readonly CellEdit[]): Draft {
  let result = draft;
  const known = new Map<IdKind, Map<string, string>>();
  const resolve: Resolve = (kind, name) => {
    const byName =
      known.get(kind) ??
      new Map(
        [...labels[kind]].flatMap(([id, label]) => [
          [id, id],
          [label.toLowerCase(), id],
        ]),
      );
    known.set(kind, byName);
    const found = byName.get(name.toLowerCase()) ?? byName.get(stemOf(name));
    if (found !== undefined) return found;
    const section = sectionOfKind(kind) ?? SECTIONS.tags;
    if (kind !== 'tag' && kind !== 'card_type') throw new CellError(`There is no ${section.noun} “${name}”.`);
    const id = freeId(
      name,
      section.noun,
      (taken) =>
        getAt(result, [...section.keys, taken]) !== undefined || (kind === 'tag' && labels.tag.has(taken)),
    );
    result = setAt(result, [...section.keys, id], { label: name });
    byName.set(name.toLowerCase(), id);
    return id;
  };

  const cards = new Map(Object.entries(asObject(draft.cards)));
  const made = new Map<number, string>();
  for (const { card, column, text } of cells) {
    if (typeof card === 'number' && column.id === 'label') made.set(card, addCard(cards, text.trim()));
  }
  for (const { card, column, text: typed } of cells) {
    if (typeof card === 'number' && !made.has(card)) made.set(card, addCard(cards, ''));
    const id = typeof card === 'number' ? made.get(card)! : card;
    const text = typed.trim();
    if (text === cellText(column, id, cards.get(id))) continue;
    try {
      if (text.startsWith('ƒx ') || text.includes(' ƒx '))
        throw new CellError('A formula is set in the card’s own editor.');
      cards.set(
        id,
        setAt(cards.get(id), column.keys, text === '' ? undefined : column.parse(text, resolve, draft)),
      );
    } catch (error) {
      if (!(error instanceof CellError)) throw error;
      throw new CellError(`${labelOf(id, cards.get(id))}, ${column.label}: ${error.message}`, {
        cause: error,
      });
    }
  }
  return { ...result, cards: Object.fromEntries(cards) };
}

function addCard(cards: Map<string, unknown>, label: string): string {
  const id = freeId(label, 'card', (taken) => cards.has(taken));
  cards.set(id, { label: label || labelFromId(id) });
  return id;
}

const HEADINGS: Record<string, string> = {
  name: 'label',
  card: 'label',
  count: 'copies',
  quantity: 'copies',
  qty: 'copies',
};

function columnHeaded(columns: readonly Column[], heading: string): Column | undefined {
  const stem = stemOf(heading);
  return columns.find(({ id, label }) => [stemOf(label), id].includes(own(HEADINGS, stem) ?? stem));
}

function extraColumn(heading: string): Column {
  const stem = freeId(heading, 'attribute', () => false);
  const isProse = stem === 'text' || stem === 'notes';
  const keys = isProse ? [stem] : ['attributes', stem];
  return {
    id: keys.join('.'),
    label: heading,
    keys,
    show: () => '\0',
    parse: isProse ? (text) => text : readLiteral,
  };
}

/** Where pasted rows go: the cards in the grid's order from the cursor's row, and the columns from the cursor's. */
export interface PasteTarget {
  cards: readonly string[];
  columns: readonly Column[];
  firstColumn: number;
}

/**
 * Rows under headings, one of them Name, update the cards of those names and add the rest; an unknown
 * heading becomes an attribute. Other rows fill the grid from the cursor, adding cards past its end.
 */
export function cellsOfPaste(
  draft: Draft,
  rows: readonly string[][],
  { cards, columns, firstColumn }: PasteTarget,
): CellEdit[] {
  const [headings = [], ...body] = rows;
  const nameAt = headings.findIndex((heading) => columnHeaded(columns, heading)?.id === 'label');
  if (nameAt < 0 || body.length === 0) {
    const room = columns.length - firstColumn;
    if (rows.some((row) => row.slice(room).some((text) => text.trim())))
      throw new CellError(
        'Those rows are wider than the grid. Copy their headings too, with one called Name, and the extra columns become attributes.',
      );
    return rows.flatMap((row, index) =>
      row.slice(0, room).map((text, offset) => ({
        card: cards[index] ?? index,
        column: columns[firstColumn + offset],
        text,
      })),
    );
  }
  const headed = headings.map(
    (heading) => heading.trim() && (columnHeaded(columns, heading) ?? extraColumn(heading)),
  );
  const byName = new Map(
    Object.entries(asObject(draft.cards)).map(([id, card]) => [labelOf(id, card).toLowerCase(), id]),
  );
  return body.flatMap((row, index) => {
    if (!row.some((text) => text.trim())) return [];
    const name = asText(row[nameAt]).trim().toLowerCase();
    const card = byName.get(name) ?? index;
    // A second row of the same name is another card, and must not overwrite the first.
    byName.delete(name);
    return asList(row).flatMap((text, at) => {
      const column = headed[at];
      if (!column && asText(text).trim())
        throw new CellError(`“${asText(text)}” is in a column that has no heading.`);
      return column ? [{ card, column, text: asText(text) }] : [];
    });
  });
}
