const SIGNATURES: [start: string, kind: string][] = [
  ['PK\x03\x04', 'a zip archive, or a spreadsheet or document'],
  ['\xD0\xCF\x11\xE0', 'an Office document'],
  ['%PDF', 'a PDF'],
  ['\x89PNG', 'an image'],
  ['\xFF\xD8\xFF', 'an image'],
  ['GIF8', 'an image'],
  ['\x1F\x8B', 'a gzip archive'],
  ['{\\rtf', 'rich text (RTF)'],
  ['\xFF\xFE\0\0', 'UTF-32 text'],
  ['\0\0\xFE\xFF', 'UTF-32 text'],
];

/** Names the format of a file that is plainly not JSON. */
export function foreignFormat(input: Uint8Array | string, text: string): string | null {
  const start = typeof input === 'string' ? input.slice(0, 8) : String.fromCharCode(...input.subarray(0, 8));
  const known = SIGNATURES.find(([signature]) => start.startsWith(signature));
  if (known) return known[1];
  const opening = text.trimStart().slice(0, 1000);
  if (/^[{[/]/.test(opening)) return null;
  if (opening.includes('\0')) return 'binary data';
  if (opening.startsWith('<')) return 'a web page or XML';
  if (/^[^\n\r{]+[,;\t][^\n\r{]+[\r\n]+[^\n\r{]+[,;\t]/.test(opening)) return 'a table (CSV)';
  return null;
}
