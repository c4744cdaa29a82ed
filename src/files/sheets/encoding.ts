/** What spreadsheets save text in, besides Unicode: by the detector's name, the decoder's and the designer's. */
export const ENCODINGS = [
  { detected: 'Windows-1252', id: 'windows-1252', label: 'Western European (Windows)' },
  { detected: 'Windows-1250', id: 'windows-1250', label: 'Central European (Windows)' },
  { detected: 'Windows-1251', id: 'windows-1251', label: 'Cyrillic (Windows)' },
  { detected: 'MacRoman', id: 'macintosh', label: 'Western European (Mac)' },
] as const;

export type Encoding = (typeof ENCODINGS)[number]['id'] | 'utf-8';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** Undefined for Unicode. */
export async function detectEncoding(bytes: Uint8Array): Promise<Encoding | undefined> {
  const { chardet } = await import('jschardet');
  const includeEncodings = [...UNICODE, ...ENCODINGS.map(({ detected }) => detected)];
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length || 1 });
  return ENCODINGS.find(({ detected }) => detected === encoding)?.id;
}
