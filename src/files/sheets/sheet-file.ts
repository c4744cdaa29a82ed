import { foreignFormat } from '../foreign';
import { refuse, refuseAt, refuseOversized, type Refusal } from '../refusal';
import { decodeText } from '../text';
import { readDelimited, type Separator } from './delimited';
import { detectEncoding, ENCODINGS, type Encoding } from './encoding';
import { filledCount, type Grid } from './grid';

/** How a text file was read; given to `readSheetFile`, it overrules the guess. */
export interface TextFormat {
  separator?: Separator;
  encoding?: Encoding;
}

export interface SheetFile {
  ok: true;
  /** None is empty. */
  grids: Grid[];
  format: TextFormat;
  warnings: string[];
}

const EMPTY = 'The sheet is empty.';

const startsWith = (input: Uint8Array | string, ...bytes: number[]): input is Uint8Array =>
  typeof input !== 'string' && bytes.every((byte, index) => input[index] === byte);

function doubtLetters(text: string, guessed?: Encoding): string | undefined {
  const [garbled] = /Ã[\u00A0-\u00BF]|â€.|\uFFFD/.exec(text) ?? [];
  if (garbled) return `Letters such as “${garbled}” look garbled, by damage or a save in a wrong encoding.`;
  const unusual = ENCODINGS.slice(1).find(({ id }) => id === guessed);
  return unusual && `The file is not UTF-8, and was read as ${unusual.label}. Check the accented letters.`;
}

async function readText(input: Uint8Array | string, chosen: TextFormat): Promise<SheetFile | Refusal> {
  const encoding = typeof input === 'string' ? undefined : (chosen.encoding ?? (await detectEncoding(input)));
  const text = decodeText(input, encoding);
  const doubt = doubtLetters(text, chosen.encoding ? undefined : encoding);
  const foreign = foreignFormat(input, text) ?? (text.includes('\0') ? 'binary data' : null);
  if (foreign === 'binary data' && /^[^\0]+\n/.test(text) && !/[^\P{Cc}\0\t\r\n]/u.test(text)) {
    return refuseAt(text, text.indexOf('\0'), 'there is a NUL character here, which text cannot hold.');
  }
  const isMarkupCell =
    foreign === 'a web page or XML' && !/^\s*<(\?xml|!doctype|html|table|meta)/i.test(text);
  if (foreign && foreign !== 'a table (CSV)' && !isMarkupCell) {
    return refuse(`This looks like ${foreign}, not a sheet. Save the cards as CSV or XLSX.`);
  }
  if (/^\s*(\{\s*["}]|\[\s*[{["\]])/.test(text)) return refuse('This looks like JSON, not a sheet.');
  if (!/[^\s,;|"]/.test(text)) return refuse(EMPTY);
  const read = readDelimited(text, chosen.separator);
  if (!read.ok) return read;
  const warnings = doubt ? [doubt, ...read.warnings] : read.warnings;
  return {
    ok: true,
    grids: [{ name: '', rows: read.rows }],
    format: { separator: read.separator, encoding },
    warnings,
  };
}

/** Reads CSV, TSV, XLSX or pasted cells, whatever the file is called. */
export async function readSheetFile(
  input: Uint8Array | string,
  chosen: TextFormat = {},
): Promise<SheetFile | Refusal> {
  const oversized = refuseOversized(input.length);
  if (oversized) return oversized;
  if (startsWith(input, 0xd0, 0xcf, 0x11, 0xe0)) {
    return refuse(
      'This is an old Excel file (XLS), or one with a password. Save it as XLSX or CSV, without one.',
    );
  }
  const read = startsWith(input, 0x50, 0x4b, 3, 4)
    ? await (await import('./workbook')).readWorkbook(input)
    : await readText(input, chosen);
  if (!read.ok) return read;
  const grids = read.grids.filter(({ rows }) => rows.some((row) => filledCount(row) > 0));
  return grids.length > 0 ? { format: {}, ...read, grids } : refuse(EMPTY);
}
