export type Route =
  | { screen: 'library' }
  | { screen: 'new from sheet' }
  /** `tab` is empty for the overview; `path` is the tab's own. */
  | { screen: 'game'; id: string; tab: string; path: string[] }
  | { screen: 'unknown' };

export const LIBRARY_HREF = '#/';
export const NEW_FROM_SHEET_HREF = '#/sheet';

export function gameHref(id: string, tab = '', ...path: string[]): string {
  return `#/games/${(tab ? [id, tab, ...path] : [id]).map(encodeURIComponent).join('/')}`;
}

/** Opens Verify with a run already under way. */
export const verifyNowHref = (id: string): string => gameHref(id, 'verify', 'run');

function segmentsOf(hash: string): string[] | null {
  try {
    return hash.replace(/^#/, '').split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return null;
  }
}

export function parseRoute(hash: string): Route {
  const segments = segmentsOf(hash);
  if (segments?.length === 0) return { screen: 'library' };
  if (hash === NEW_FROM_SHEET_HREF) return { screen: 'new from sheet' };
  const [section, id, tab = '', ...path] = segments ?? [];
  return section === 'games' && id ? { screen: 'game', id, tab, path } : { screen: 'unknown' };
}
