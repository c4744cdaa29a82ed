import { LINK_PREFIX } from '../../files/links/link-id';
import { refuseOversized, type Refusal } from '../../files/refusal';

/** A file, or pasted text. */
export type FileOrText = File | string;

export const nameOf = (source: FileOrText): string =>
  typeof source === 'string' ? 'The pasted text' : `“${source.name}”`;

/** Throws for a file that cannot be read. One that is too large is refused unread. */
export async function contentOf(
  source: FileOrText,
  refuseSize: (bytes: number) => Refusal | null = refuseOversized,
): Promise<Uint8Array | string> {
  if (typeof source === 'string') return source;
  const oversized = refuseSize(source.size);
  if (oversized) throw new Error(oversized.message);
  const bytes = await source.arrayBuffer().catch(() => null);
  if (!bytes) throw new Error('It cannot be read. Is it a folder?');
  return new Uint8Array(bytes);
}

const OPENING_LENGTH = 2000;

/** The id in a pasted share link, whichever copy of the app made it. */
export function linkIdIn(source: FileOrText): string | undefined {
  if (typeof source !== 'string' || !/^\s*<?https?:/.test(source)) return undefined;
  const start = source.indexOf(`#/games/${LINK_PREFIX}`);
  return start < 0 ? undefined : source.slice(start).replace(/\s/g, '').split('/')[2];
}

export async function kindOf(source: FileOrText): Promise<'game' | 'backup' | 'sheet'> {
  const start = source.slice(0, OPENING_LENGTH);
  // Dropping the zero bytes makes UTF-16 readable enough.
  const opening = (typeof start === 'string' ? start : await start.text().catch(() => '')).replaceAll(
    '\0',
    '',
  );
  if (/"format"\s*:\s*"verb-forge-backup"/.test(opening)) return 'backup';
  if (typeof source !== 'string' && /\.(csv|tsv|xls[xm]?|ods)$/i.test(source.name)) return 'sheet';
  if (typeof source !== 'string' && !/\.txt$/i.test(source.name)) return 'game';
  return !/^[\s\uFFFD]*[{[/`]/.test(opening) && /\S\s*[\r\n]\s*\S/.test(opening) ? 'sheet' : 'game';
}
