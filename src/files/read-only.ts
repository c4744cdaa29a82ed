import type { Draft } from '../game/draft';
import { isLinkId, LinkError } from './links/link-id';
import { isShipped, loadShipped } from './shipped';

/** A shipped game, or one in a share link: it opens without the database, and an edit makes a copy. */
export const isReadOnly = (id: string): boolean => isShipped(id) || isLinkId(id);

export async function loadReadOnly(id: string): Promise<Draft> {
  if (!isLinkId(id)) return loadShipped(id);
  const read = await (await import('./links/link')).parseLinkId(id);
  if (!read.ok) throw new LinkError(read.message);
  return read.draft;
}
