/** Without a byte order mark, UTF-16 shows in the zero byte beside its first (ASCII) character. */
function unicodeFormOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

/** Unicode, unless `encoding` names another. A character that the file's end cuts through is left out. */
export function decodeText(input: Uint8Array | string, encoding?: string): string {
  const text =
    typeof input === 'string'
      ? input
      : new TextDecoder(encoding ?? unicodeFormOf(input)).decode(input, { stream: true });
  return text.replace(/^\uFEFF+/, '');
}

/** Where the first bytes that are not valid Unicode stand in the decoded `text`, or -1. */
export function findInvalid(input: Uint8Array | string, text: string): number {
  try {
    if (typeof input !== 'string') new TextDecoder(unicodeFormOf(input), { fatal: true }).decode(input);
    return -1;
  } catch {
    return text.indexOf('\uFFFD');
  }
}

export interface TextPosition {
  line: number;
  column: number;
}

/** Counts from 1, as editors do. */
export function placeOf(text: string, offset: number): TextPosition {
  const lineBreak = /\r\n?|\n/g;
  const before = text.slice(0, offset);
  let line = 1;
  let lineStart = 0;
  while (lineBreak.test(before)) {
    line++;
    lineStart = lineBreak.lastIndex;
  }
  return { line, column: offset - lineStart + 1 };
}
