import { countIn, isFormulaCell, isNothing, isNumeric } from './cells';
import { filledCount } from './grid';
import { quoted, someOf, type Remarks } from './remarks';
import { isHeaderAgain, type SheetTable } from './table';
import {
  isAboutPlayers,
  isTotalWord,
  meaningOf,
  mentions,
  namesAnEffect,
  saysCopies,
  type Meaning,
} from './vocabulary';

/** What a column holds, over the rows that look like cards. */
export interface Column {
  index: number;
  heading: string;
  /** False for a made-up heading such as "Column 3". */
  headed: boolean;
  meaning: Meaning | undefined;
  /** The cells that are not empty. */
  values: string[];
  /** Those that could be numbers of copies. */
  counts: number[];
  distinct: number;
  /** The share of rows in which it is filled. */
  filled: number;
}

export function profileColumns(table: SheetTable): Column[] {
  const plain = table.rows.filter(
    (row) => !isHeaderAgain(table, row) && !row.cells.slice(0, 3).some(isTotalWord),
  );
  const full = plain.filter(({ cells }) => filledCount(cells) > 1 && !/^(#\D|#$|\/\/)/.test(cells[0]));
  const rows = full.length > 0 && full.length >= plain.length / 4 ? full : plain;
  return table.headings.map((heading, index) => {
    const values = rows.map(({ cells }) => cells[index] ?? '').filter((cell) => !isNothing(cell));
    const headed = heading !== `Column ${index + 1}`;
    return {
      index,
      heading,
      headed,
      meaning: headed ? meaningOf(heading) : undefined,
      values,
      counts: values.map(countIn).filter((count) => count !== null),
      distinct: new Set(values).size,
      filled: values.length / (rows.length || 1),
    };
  });
}

export const shareOf = ({ values }: Column, test: (cell: string) => boolean): number =>
  values.filter(test).length / (values.length || 1);

const holdsCounts = (column: Column, share: number): boolean =>
  shareOf(column, (cell) => countIn(cell) !== null || isFormulaCell(cell)) >= share;

/** Numbers that never repeat and mostly go up by one. */
function isSerial({ counts, values }: Column, atLeast: number): boolean {
  if (counts.length < atLeast || counts.length < values.length || new Set(counts).size < counts.length)
    return false;
  const sorted = counts.toSorted((a, b) => a - b);
  return sorted.filter((count, index) => count === sorted[index - 1] + 1).length >= (counts.length - 1) * 0.7;
}

const countsUp = (column: Column, atLeast: number): boolean =>
  isSerial(column, atLeast) &&
  column.counts.every((count, index, all) => index === 0 || count > all[index - 1]);

/** A name in Spanish, but copies in French. */
const isNombre = ({ heading }: Column): boolean => /^nombre$/i.test(heading);

const headingsOf = (columns: Column[]): string => someOf(columns.map(({ heading }) => quoted(heading)));

export function findId(columns: Column[]): Column | undefined {
  const isUnique = ({ distinct, values }: Column): boolean => distinct > 0 && distinct === values.length;
  return (
    columns.find((column) => column.meaning === 'id' && column.distinct > column.values.length / 2) ??
    columns.find((column) => mentions(column.heading, 'id') && isUnique(column) && column.filled > 0.9) ??
    columns.find(
      (column) =>
        (column.meaning === 'number' ||
          (column.meaning === 'name' && !isNombre(column)) ||
          (!column.headed && column.index === 0)) &&
        (countsUp(column, 3) || (isUnique(column) && column.values.length >= 8 && column.counts.length > 0)),
    )
  );
}

/** Few games have more than this of their usual card. */
const MOST_USUAL_COPIES = 30;

/** 1, 1, 2, 2, 3, 3: the two faces of a card, or the cards of a level. */
const numbersGroups = ({ counts }: Column): boolean =>
  new Set(counts).size >= 3 &&
  counts.length >= 6 &&
  counts.every((count, index) => [0, 1].includes(count - (counts[index - 1] ?? 0)));

/** Whether the cells, or the columns beside them, speak against a heading that only suggests copies. */
function isUnlikeCopies(column: Column, all: Column[]): boolean {
  const { counts, heading, filled, values } = column;
  const some = counts.filter((count) => count > 0).sort((a, b) => a - b);
  const isAmongEffects = all.some(
    (other) =>
      other !== column && namesAnEffect(other.heading) && holdsCounts(other, 0.8) && other.counts.length > 0,
  );
  return (
    (some.length / values.length) * filled <= 0.5 ||
    some[some.length >> 1] > MOST_USUAL_COPIES ||
    numbersGroups(column) ||
    /^(\+|(card|carte|carta|karte)$)/i.test(heading) ||
    (isAmongEffects && /cards|cart[ae]s|karten/i.test(heading))
  );
}

/** A formula in the heading's place often adds up the copies. */
const isHeadedByTotal = ({ heading, counts }: Column): boolean =>
  counts.length > 1 && countIn(heading) === counts.reduce((sum, count) => sum + count, 0);

/** `free` are the columns that have no role yet. */
export function findCopies(free: Column[], { warnings, notes }: Remarks): Column | undefined {
  const filled = free.filter(({ values, meaning }) => values.length > 0 && meaning !== 'id');
  const named = filled.filter(
    (column) => column.meaning === 'copies' || (isNombre(column) && holdsCounts(column, 0.8)),
  );
  const isStat = ({ heading }: Column): boolean => mentions(heading, 'stat') || mentions(heading, 'cost');
  const hinted = filled.filter(
    (column) =>
      !named.includes(column) &&
      !isStat(column) &&
      !mentions(column.heading, 'id') &&
      (['amount', 'number', 'name'].includes(column.meaning ?? '') ||
        saysCopies(column.heading) ||
        isHeadedByTotal(column)) &&
      holdsCounts(column, 0.8),
  );
  const unheaded = free.some(({ headed }) => headed)
    ? []
    : filled.filter((column) => holdsCounts(column, 0.9));
  const serial = named.filter((column) => isSerial(column, 8));
  const chosen = [
    ...named.filter((column) => holdsCounts(column, 0.5) && !serial.includes(column)),
    ...[...hinted, ...(unheaded.length === 1 ? unheaded : [])].filter(
      (column) => isHeadedByTotal(column) || !isSerial(column, 3),
    ),
  ].find((column) => saysCopies(column.heading) || !isUnlikeCopies(column, filled));
  const byPlayers = filled.filter(
    (column) => isAboutPlayers(column.heading) && shareOf(column, (cell) => /^\d/.test(cell)) > 0.5,
  );

  if (chosen) {
    const rivals = [
      ...new Set([...named, ...hinted.filter((column) => !isSerial(column, 3)), ...byPlayers]),
    ].filter((column) => column !== chosen);
    const taken = `${quoted(chosen.heading)} was taken for the number of copies`;
    if (rivals.length > 0) warnings.push(`${taken}, but ${headingsOf(rivals)} could give it too.`);
    else if (!named.includes(chosen)) warnings.push(`${taken}, but no heading says so for certain.`);
    else if (countsUp(chosen, 4)) warnings.push(`${taken}, but it counts up like a row number.`);
    return chosen;
  }

  const possible = filled.filter(
    (column) =>
      named.includes(column) ||
      byPlayers.includes(column) ||
      saysCopies(column.heading) ||
      column.meaning === 'amount' ||
      (!isStat(column) && column.meaning !== 'type' && holdsCounts(column, 0.9) && !isSerial(column, 8)),
  );
  if (possible.length > 0) {
    warnings.push(
      `No column clearly gives the number of copies, so each row counts once. Does ${headingsOf(possible).replace(/ and (?!.* and )/, ' or ')} give it?`,
    );
    return undefined;
  }
  const empty = free.find(({ meaning, values }) => meaning === 'copies' && values.length === 0);
  notes.push(
    `${empty ? `${quoted(empty.heading)} is empty` : 'No column gives the number of copies'}, so each row counts once.`,
  );
  return empty;
}

const LONGEST_NAME = 32;
const meanLength = ({ values }: Column): number =>
  values.reduce((sum, { length }) => sum + length, 0) / (values.length || 1);
const isWordy = (column: Column): boolean => shareOf(column, (cell) => /\p{L}/u.test(cell)) > 0.5;

/** `designs` is the number of different rows. */
export function findName(free: Column[], designs: number, { warnings }: Remarks): Column | undefined {
  const byVariety = (columns: Column[]): Column[] => columns.toSorted((a, b) => b.distinct - a.distinct);
  const filled = free.filter((column) => column.filled > 0.3);
  const named = filled.filter(({ meaning }) => meaning === 'name');
  const hinted = filled.filter(
    (column) =>
      !column.meaning &&
      mentions(column.heading, 'name') &&
      !mentions(column.heading, 'image') &&
      isWordy(column),
  );
  const candidates = named.some(isWordy) ? named.filter(isWordy) : [...hinted, ...named];
  if (candidates.length > 0) {
    const [most] = byVariety(candidates);
    const chosen = candidates.find(({ distinct }) => distinct >= most.distinct * 0.8)!;
    const rivals = candidates.filter((column) => column !== chosen);
    const taken = `${quoted(chosen.heading)} was taken for the cards’ names`;
    if (rivals.length > 0) warnings.push(`${taken}, but ${headingsOf(rivals)} could give them too.`);
    else if (!chosen.meaning && chosen.distinct < designs / 2)
      warnings.push(`${taken}, but it repeats itself often.`);
    return chosen;
  }

  const wordy = filled.filter(
    (column) => isWordy(column) && column.meaning !== 'image' && column.filled > 0.7,
  );
  const short = wordy.filter((column) => meanLength(column) <= LONGEST_NAME && column.filled > 0.8);
  const fitting = short.filter((column) => column.distinct >= designs * 0.9);
  const chosen =
    fitting.at(0) ??
    byVariety(short.filter(({ distinct }) => distinct > designs / 2)).at(0) ??
    byVariety(wordy).at(0);
  if (!chosen) warnings.push('No column gives the cards’ names, so they are named after their rows.');
  else if (
    fitting.length !== 1 ||
    !chosen.headed ||
    chosen.meaning ||
    chosen !== wordy[0] ||
    shareOf(chosen, isNumeric) > 0
  ) {
    warnings.push(`No heading says “Name”, so ${quoted(chosen.heading)} was taken for the cards’ names.`);
  }
  return chosen;
}
