import Papa from 'papaparse';
import type { Refusal } from '../refusal';
import { placeOf } from '../text';
import { cleanCell } from './cells';
import { commonest, refuseLargeGrid, SHEET_LIMITS, widthOf, withoutEmptyEnd } from './grid';
import { meaningOf } from './vocabulary';

/** Rarer in card text first, which settles ties. */
export const SEPARATORS = { '\t': 'Tab', ';': 'Semicolon', ',': 'Comma', '|': 'Bar' } as const;
export type Separator = keyof typeof SEPARATORS;

const SAMPLE = { rows: 200, characters: 200_000 };
const NO_QUOTES = '\0';
const HINT_LINE = /^"?sep=([\t;,|])"?.*/i;

function parse(
  text: string,
  delimiter: string,
  preview: number,
  quoteChar = '"',
): Papa.ParseResult<string[]> {
  // Typed by hand, a quoted cell often follows a space, which would make its quotes part of the text.
  const spaced = new RegExp(`"[^"]*"|[${delimiter}] +(?=")`, 'g');
  const tight = text.replace(spaced, (found) => (found.startsWith('"') ? found : delimiter));
  return Papa.parse<string[]>(tight, { delimiter, newline: '\n', preview, quoteChar });
}

/** How well a separator explains the text: rows of one width, under headings that mean something. */
function fitOf(text: string, separator: Separator): number {
  const rows = parse(text, separator, SAMPLE.rows).data.filter((row) => row.some((cell) => cell.trim()));
  const split = rows.filter((row) => row.length > 1);
  const usual = commonest(split.map((row) => row.length));
  const even = split.filter((row) => row.length === usual).length / (rows.length || 1);
  const known = split.slice(0, 30).map((row) => row.slice(0, 50).filter((cell) => meaningOf(cell)).length);
  const headings = Math.min(Math.max(0, ...known), 4);
  return even < 0.5 && headings < 2 ? 0 : even + headings / 4;
}

function guessSeparator(text: string): Separator {
  const sample = text.slice(0, SAMPLE.characters);
  const fits = (Object.keys(SEPARATORS) as Separator[]).map((each) => [each, fitOf(sample, each)] as const);
  // With no fit at all it is a list of names, whose commas must stay: the tab comes first.
  return fits.sort((a, b) => b[1] - a[1])[0][0];
}

/** Line by line, so that a stray quote cannot swallow the rows after it. */
function parseLines(text: string, separator: Separator): string[][] {
  return text.split('\n', SHEET_LIMITS.rows + 2).map((line) => {
    const { data, errors } = parse(line, separator, 1);
    return (errors.length > 0 ? parse(line, separator, 1, NO_QUOTES).data : data)[0] ?? [];
  });
}

function looksCutOff(text: string, rows: string[][]): boolean {
  const [last, ...before] = rows.slice(-6).reverse();
  if (text.endsWith('\n') || before.length < 2) return false;
  return before.every((row) => row.length === before[0].length && row.length > last.length);
}

export type Delimited = { ok: true; rows: string[][]; separator: Separator; warnings: string[] } | Refusal;

export function readDelimited(source: string, chosen?: Separator): Delimited {
  const plain = source.replace(/\r\r?\n|\r/g, '\n').replaceAll('\x1A', '');
  const hinted = HINT_LINE.exec(plain)?.[1] as Separator | undefined;
  const text = plain.replace(HINT_LINE, '');
  const separator = chosen ?? hinted ?? guessSeparator(text);
  const warnings: string[] = [];

  const { data, errors, meta } = parse(text, separator, SHEET_LIMITS.rows + 2);
  const rows = errors.length > 0 ? parseLines(text, separator) : data;
  if (errors.length > 0) {
    const { line } = placeOf(text, errors[0].index ?? 0);
    warnings.push(
      `Line ${line} has a quotation mark that does not close its cell, so every line was read as one row. Is the file cut off?`,
    );
  } else if (looksCutOff(text, rows)) {
    warnings.push(`The last row, ${rows.length}, is shorter than the others. Is the file cut off?`);
  }
  // Spreadsheets pad a file with empty rows, which do not count against the limit unless more follows.
  const stoppedEarly =
    errors.length > 0 ? rows.length > SHEET_LIMITS.rows + 1 : /[^\s,;|]/.test(text.slice(meta.cursor));
  const used = withoutEmptyEnd(rows);
  const tooLarge = refuseLargeGrid(
    stoppedEarly && rows.length > SHEET_LIMITS.rows ? Infinity : used.length,
    widthOf(used),
  );
  return tooLarge ?? { ok: true, rows: used.map((row) => row.map(cleanCell)), separator, warnings };
}
