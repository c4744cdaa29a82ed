/** What spreadsheets run as a formula, after any apostrophes that already guard it. */
const RISKY_START = /^'*[\s\uFEFF]*[=+\-@＝＋－＠]/;
/** As a spreadsheet writes a number in a narrow column. */
const SCIENTIFIC = /^-?\d([.,]\d+)?e[+-]\d\d$/i;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const PLAIN_NUMBER = /^-?\d+(\.\d+)?$/;

/** Guards a cell with an apostrophe, which `cleanCell` takes off again. */
export const guardCell = (text: string): string =>
  RISKY_START.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;

export function cleanCell(raw: string): string {
  const text = raw
    .replace(/\r\n?/g, '\n')
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll('\u00A0', ' ')
    .trim()
    .normalize('NFC');
  if (text.startsWith("'") && (RISKY_START.test(text) || /^'\d+$/.test(text))) return text.slice(1).trim();
  // Some programs write ="007" to keep the zeros.
  return /^="([^"]*)"$/.exec(text)?.[1] ?? text;
}

/** Null for text, and for what only looks like a number: "007", or "1,000", which may be 1 or 1000. */
export function numberIn(cell: string): number | null {
  if (cell.length > 24) return null;
  const text = cell
    .normalize('NFKC')
    .replace(/^[−–]/, '-')
    .replace(/^[$€£] ?| ?[$€£]$/, '');
  if (SCIENTIFIC.test(text)) return Number(text.replace(',', '.'));
  if (!/^[+-]?(0|[1-9]\d*)([.,]\d+)?$/.test(text) || THOUSANDS.test(text)) return null;
  return Number(text.replace(',', '.')) || 0;
}

/** A number of copies: "3", "03", "3.0", "x3" or "3×". */
export function countIn(cell: string): number | null {
  if (cell.length > 24) return null;
  if (SCIENTIFIC.test(cell)) return countIn(String(numberIn(cell)));
  const [, digits] = /^(?:[x×+] ?)?(\d{1,9})(?:[.,]0{1,2})?(?: ?[x×])?$/i.exec(cell.normalize('NFKC')) ?? [];
  return digits === undefined ? null : Number(digits);
}

export const isNumeric = (cell: string): boolean => cell.length < 25 && /^[+\-−]?\d[\d.,]*$/.test(cell);

/** "1,000" may be 1 or 1000, and "#REF!" is what a broken formula leaves. */
export const isUnclear = (cell: string): boolean =>
  THOUSANDS.test(cell) || /^#[A-Z][A-Z/0]+[!?]$|^#N\/A$/.test(cell);

const MONTH = '(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\\p{L}*\\.?';
const DATE = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\d|\\d\\d?[/.]\\d\\d?[/.]\\d{4}|\\d\\d?(-|\\. ?)${MONTH}(-\\d\\d)?|${MONTH}-\\d\\d?)( [\\d:]+)?$`,
  'iu',
);

/** What a spreadsheet makes of "1/2" or "3-5". */
export const isDate = (cell: string): boolean => cell.length < 25 && DATE.test(cell);

/** A workbook's number, spelt so that it is never taken for thousands: 8.125 is "8.1250". */
export function numberCell(number: number): string {
  const text = String(Number(number.toPrecision(15)));
  return THOUSANDS.test(text) ? `${text}0` : text;
}

export const isTick = (cell: string): boolean =>
  /^(x|y|yes|true|ja|oui|s[iíì]|sim|tak|wahr|vrai|verdadero|vero|[✓✔☑✅•]\uFE0F?)$/iu.test(cell);

export const isUntick = (cell: string): boolean =>
  /^(n|no|false|nein|non|nee|não|nie|falsch|faux|falso|[-–—☐])$/i.test(cell);

/** What people type for "nothing here". */
export const isNothing = (cell: string): boolean => /^([-–—]*|#?n\/a|null|none|nan)$/i.test(cell);

/** Stands in an exported sheet for a formula, which a cell cannot hold. Importing it changes nothing. */
export const FORMULA_MARK = 'ƒx';

export const isFormulaCell = (cell: string): boolean =>
  cell === FORMULA_MARK || cell.startsWith(`${FORMULA_MARK}: `);

export const listIn = (cell: string): string[] =>
  cell
    .split(/[,;|\n]/)
    .map((item) => item.trim())
    .filter((item) => !isNothing(item));
