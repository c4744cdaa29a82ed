import { decodeText } from '../text';

/** What a designer can choose when the guess is wrong. */
export const ENCODINGS = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western European (Windows)',
  'windows-1250': 'Central European (Windows)',
  'windows-1251': 'Cyrillic (Windows)',
  macintosh: 'Western European (Mac)',
} as const;

export type Encoding = keyof typeof ENCODINGS;

// As a stream, because some versions of Node otherwise read windows-1252 as Latin-1.
const decodeAs = (bytes: Uint8Array, encoding: Encoding): string =>
  new TextDecoder(encoding).decode(bytes, { stream: true });

const SAMPLE_BYTES = 200_000;
const countOf = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Counts what real words lack: symbols and capitals inside them, mixed alphabets, runs of accents. */
const oddities = (text: string): number =>
  countOf(
    text,
    /\p{L}[^\p{L}\s -~’‘“”–—…´°×«»](?=\p{L})|\p{Ll}(?=[^\P{Lu}A-Z])|[a-z](?=\p{sc=Cyrl})|\p{sc=Cyrl}(?=[a-z])|[À-ž]{3}|[\x80-\x9f]/gu,
  );

export interface SheetText {
  text: string;
  /** Set when the file is not Unicode, so that another choice may be right. */
  encoding?: Encoding;
  doubt?: string;
}

export function decodeSheet(input: Uint8Array | string, chosen?: Encoding): SheetText {
  if (chosen && typeof input !== 'string') return { text: decodeAs(input, chosen), encoding: chosen };
  const { text, invalidAt } = decodeText(input);
  if (invalidAt < 0 || typeof input === 'string') {
    const [garbled] = /Ã[\u00A0-\u00BF]|â€./.exec(text) ?? [];
    const doubt =
      garbled && `Letters such as “${garbled}” look garbled by an earlier save in a wrong encoding.`;
    return { text, doubt };
  }
  if (countOf(text, /[^\0-\x7F\uFFFD]/g) >= countOf(text, /\uFFFD/g)) {
    return { text, encoding: 'utf-8', doubt: 'Some characters are damaged, and show as “\uFFFD”.' };
  }
  const sample = input.subarray(0, SAMPLE_BYTES);
  const [{ encoding, odd }] = (Object.keys(ENCODINGS) as Encoding[])
    .filter((candidate) => candidate !== 'utf-8')
    .map((candidate) => ({ encoding: candidate, odd: oddities(decodeAs(sample, candidate)) }))
    .sort((a, b) => a.odd - b.odd);
  const sure = encoding === 'windows-1252' && odd === 0;
  const doubt = `The file is not UTF-8, and was read as ${ENCODINGS[encoding]}. Check the accented letters.`;
  return { text: decodeAs(input, encoding), encoding, doubt: sure ? undefined : doubt };
}
