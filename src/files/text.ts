type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const BYTE_ORDER_MARK = /^\uFEFF+/;

/** Without a byte order mark, UTF-16 shows in the zero byte beside its first (ASCII) character. */
function sniffEncoding([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  return 'utf-8';
}

export interface DecodedText {
  text: string;
  /** Where the first bytes that are not valid in the encoding stand in `text`, or -1. */
  invalidAt: number;
}

function isValid(bytes: Uint8Array, encoding: Encoding): boolean {
  try {
    // As a stream, so that a file cut off inside a character is reported as cut off.
    new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Reads UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(input: Uint8Array | string): DecodedText {
  if (typeof input === 'string') return { text: input.replace(BYTE_ORDER_MARK, ''), invalidAt: -1 };
  const encoding = sniffEncoding(input);
  const text = new TextDecoder(encoding).decode(input).replace(BYTE_ORDER_MARK, '');
  return { text, invalidAt: isValid(input, encoding) ? -1 : text.indexOf('\uFFFD') };
}

export interface Place {
  line: number;
  column: number;
}

/** Counts from 1, as editors do. */
export function placeOf(text: string, offset: number): Place {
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
