/** A shared game's id is the game itself, so that every screen's address is a whole link. */
export const LINK_PREFIX = 'link.';

export const isLinkId = (id: string): boolean => id.startsWith(LINK_PREFIX);

/** A link that cannot be opened. The message names the cause. */
export class LinkError extends Error {
  override name = 'LinkError';
}
