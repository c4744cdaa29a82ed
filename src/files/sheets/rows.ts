import { countIn, isFormulaCell, isNothing, isNumeric, isUntick } from './cells';
import { commonest, filledCount, groupBy } from './grid';
import { quoted, rowsText, type Remarks } from './remarks';
import type { Role } from './roles';
import { isHeaderAgain, type SheetRow, type SheetTable } from './table';
import { isTotalWord, meaningOf } from './vocabulary';

/** Why a row is left out or doubted. `%` stands for the rows. */
const VERDICTS = {
  header: { card: false, sure: true, text: 'Left out the repeated headings in %.' },
  comment: { card: false, sure: true, text: 'Left out the comments in %.' },
  section: { card: false, sure: true, text: 'Left out the section titles in %.' },
  total: { card: false, sure: true, text: 'Left out the total in %.' },
  unused: { card: false, sure: true, text: 'Left out %, with no name and nothing else to read.' },
  otherHeader: {
    card: false,
    sure: false,
    text: 'Other headings stand in %. The cards below were read by the first ones, which may not fit.',
  },
  disabled: { card: false, sure: false, text: 'Left out % as commented out.' },
  title: { card: false, sure: false, text: 'Left out % as a title or remark, but a card may be meant.' },
  wrongTotal: {
    card: false,
    sure: false,
    text: 'Left out % as a total, but the copies above do not add up to it.',
  },
  likelyTotal: { card: false, sure: false, text: 'Left out % as the total, but a card may be meant.' },
  bare: {
    card: true,
    sure: false,
    text: 'There is only a name in %. It was read as a card, but a title may be meant.',
  },
  nameless: { card: true, sure: false, text: 'There is no name in %, so the card is named after its row.' },
  sumLike: { card: true, sure: false, text: 'Read % as a card, but it may be a total.' },
  spilled: {
    card: true,
    sure: false,
    text: 'There are more cells than headings in %. A separator inside a text may have moved them.',
  },
} as const;

type Verdict = keyof typeof VERDICTS;

export interface JudgedRow extends SheetRow {
  isCard: boolean;
  /** False while a doubt about it is open. */
  isSure: boolean;
  /** Set for a row that is left out or doubted. */
  verdict?: Verdict;
}

const isMarked = (cell: string): boolean => /^(#(?!\d|[0-9a-f]{6}$)|\/\/)/i.test(cell);

/** "River cards", "Tier 2:" or "-- Events --". */
const looksLikeTitle = (cell: string): boolean => /\b(cards|deck)\b|:$|^[-=*~[]|\(\d+\)$/i.test(cell);

/** The titles that stand beside the sum of the copies below them, down to the next such title. */
function countedTitles(rows: SheetRow[], copiesAt: number, usual: number): Set<SheetRow> {
  const titles = new Set<SheetRow>();
  let [sum, below] = [0, 0];
  for (const row of usual > 2 ? rows.toReversed() : []) {
    const copies = countIn(row.cells[copiesAt] ?? '') ?? 0;
    const isShort = filledCount(row.cells) <= 2;
    if (isShort && below > 1 && copies > 0 && copies === sum) titles.add(row);
    [sum, below] = isShort ? [0, 0] : [sum + copies, below + 1];
  }
  // One such row may be chance.
  return titles.size > 1 ? titles : new Set();
}

/** Tells cards from titles, comments and totals. `choices` overrules that, by row number. */
export function judgeRows(
  table: SheetTable,
  roles: Role[],
  choices: ReadonlyMap<number, boolean>,
  remarks: Remarks,
): JudgedRow[] {
  const { rows, header } = table;
  const [nameAt, copiesAt] = [roles.indexOf('name'), roles.indexOf('copies')];
  const full = rows.filter(({ cells }) => filledCount(cells) > 1);
  const lone = rows.filter(
    ({ cells }) => filledCount(cells) === 1 && !isMarked(cells[0]) && !cells.some(isNumeric),
  );
  const usual = full.length > lone.length ? commonest(full.map(({ cells }) => filledCount(cells)))! : 1;
  const countsCopies = full.filter(({ cells }) => cells[copiesAt]).length > full.length * 0.9;
  const marksAreData = full.filter(({ cells }) => isMarked(cells[0])).length > rows.length * 0.8;
  const headsCards = new Set(rows.filter((_row, index) => filledCount(rows[index + 1]?.cells ?? []) > 1));
  const hasSections =
    lone.length > 1 &&
    usual > 2 &&
    ((countsCopies && lone.every(({ opensBlock }) => opensBlock)) ||
      (lone[0] === rows[0] && lone.every((row) => headsCards.has(row))));
  const titles = countedTitles(rows, copiesAt, usual);
  const spills = header.length > 0 && rows.some(({ cells }) => cells.length <= header.length);
  let [sum, subtotal, cards] = [0, 0, 0];

  function judgeTotal(cells: string[]): Verdict {
    const stated = countIn(cells[copiesAt] ?? '');
    const numbers = cells.map(countIn);
    const fits =
      stated === null
        ? numbers.includes(sum) || cells.some(isTotalWord)
        : stated === sum || stated === subtotal;
    subtotal = 0;
    return fits ? 'total' : 'wrongTotal';
  }

  function judge(row: SheetRow): Verdict | undefined {
    const { cells } = row;
    const name = cells[nameAt] ?? '';
    const filled = cells.filter(Boolean);
    const words = filled.filter((cell) => !isNumeric(cell) && !isNothing(cell));
    if (isHeaderAgain(table, row)) return 'header';
    if (titles.has(row)) return 'section';
    if (isMarked(cells[0]) && !marksAreData) {
      return words.length === filled.length && filled.length < Math.max(2, usual) ? 'comment' : 'disabled';
    }
    if (words.length === 1 && isTotalWord(words[0]) && filled.length > 1) return judgeTotal(cells);
    if (nameAt >= 0 && name === '') {
      const isUnused = (cell: string, column: number): boolean =>
        roles[column] === 'id' ||
        cell === '0' ||
        isNothing(cell) ||
        isUntick(cell) ||
        !/[\p{L}\p{N}]/u.test(cell);
      if (cells.every(isUnused)) return 'unused';
      if (words.length === 0) return judgeTotal(cells);
      if (filled.length > 1) return 'nameless';
    }
    if (filled.length === 1 && (usual > 1 || (nameAt >= 0 && name === ''))) {
      if (hasSections) return 'section';
      if (name === '' || (usual > 2 && (countsCopies || row.opensBlock))) return 'title';
      if (headsCards.has(row) && looksLikeTitle(name)) return 'title';
      if (usual > 2 || row.opensBlock) return 'bare';
    }
    const meanings = words.length === filled.length && filled.length > 1 ? cells.map(meaningOf) : [];
    if (meanings.includes('name') && meanings.filter(Boolean).length > filled.length / 2)
      return 'otherHeader';
    if (spills && cells.findLastIndex(Boolean) >= header.length) return 'spilled';
    const addsUp =
      cards > 3 &&
      sum > 0 &&
      countIn(cells[copiesAt] ?? '') === sum &&
      (row === rows.at(-1) || filled.length < usual);
    if (addsUp && row === rows.at(-1) && filled.length <= 2 && usual > 2) return 'likelyTotal';
    return addsUp || isTotalWord(name) ? 'sumLike' : undefined;
  }

  const judged = rows.map((row): JudgedRow => {
    const verdict = judge(row);
    const isCard = choices.get(row.number) ?? (!verdict || VERDICTS[verdict].card);
    if (isCard) {
      const copies = countIn(row.cells[copiesAt] ?? '') ?? 1;
      [sum, subtotal, cards] = [sum + copies, subtotal + copies, cards + 1];
    }
    return { ...row, isCard, verdict, isSure: !verdict || VERDICTS[verdict].sure || choices.has(row.number) };
  });

  const open = judged.filter(({ verdict, number }) => verdict && !choices.has(number));
  for (const [verdict, group] of groupBy(open, (row) => row.verdict!)) {
    const { sure, text } = VERDICTS[verdict as Verdict];
    const places = rowsText(
      group.map(({ number, cells }) =>
        sure ? number : `${number} (${quoted(cells[nameAt] || cells.find(Boolean)!)})`,
      ),
    );
    remarks[sure ? 'notes' : 'warnings'].push(text.replace('%', () => places));
  }
  return judged;
}

/** Reads a column of copies, and says which cells it had to guess at. */
export function readCopies(
  rows: SheetRow[],
  column: number,
  heading: string,
  { warnings }: Remarks,
): number[] {
  const cells = rows.map((row) => row.cells[column] ?? '');
  const blank = rows.filter((_row, index) => cells[index] === '').map(({ number }) => number);
  if (blank.length > 0 && blank.length < rows.length) {
    warnings.push(`${quoted(heading)} is empty in ${rowsText(blank)}, which was read as 1 copy.`);
  }
  const unclear: string[] = [];
  const copies = cells.map((cell, index) => {
    const count = cell === '' ? 1 : countIn(cell);
    if (count !== null) return count;
    const guess = isNothing(cell) ? 0 : Number(/^\d{1,3}(?![\d/.,:-])/.exec(cell)?.[0] ?? 1);
    unclear.push(
      `${rows[index].number} (${isFormulaCell(cell) ? 'a formula' : quoted(cell)}, read as ${guess})`,
    );
    return guess;
  });
  const isFormula = unclear.length === cells.filter(isFormulaCell).length;
  if (unclear.length > 0) {
    warnings.push(
      `${quoted(heading)} is not a whole number in ${rowsText(unclear)}.${isFormula ? ' A card that has the formula keeps it.' : ''}`,
    );
  }
  return copies;
}
